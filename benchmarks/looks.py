"""What cages and regions look like, in figures that compare one setter with another."""

from collections import Counter
from collections.abc import Collection, Sequence
from statistics import mean

from benchmarks.racing import share
from service.puzzles.sudoku.grid import CLASSIC, EMPTY, digits_of, rules_of


def of_cages(grids: Sequence[str]) -> str:
    layouts = [[cage.cells for cage in rules_of(grid).cages] for grid in grids]
    cages = [cage for layout in layouts for cage in layout]
    sizes = sorted(Counter(map(len, cages)).items())
    most_pairs = max(mean(len(cage) == 2 for cage in layout) for layout in layouts)
    givens = [len(digits_of(grid).replace(EMPTY, "")) for grid in grids]
    return (
        f"cages by size {', '.join(f'{size}: {count / len(cages):.1%}' for size, count in sizes)}; "
        f"at most {most_pairs:.0%} pairs in a puzzle; {min(givens)} to {max(givens)} givens; "
        f"connected {share([_is_connected(cage) for cage in cages])}"
    )


def of_regions(grids: Sequence[str]) -> str:
    layouts = [[set(region.cells) for region in rules_of(grid).regions] for grid in grids]
    regions = [region for layout in layouts for region in layout]
    strays = [sum(map(_outside_its_box, layout)) for layout in layouts]
    return (
        f"cells outside their region's main box: mean {mean(strays):.1f}, fewest {min(strays)}; "
        f"a region's outline: mean {mean(map(_outline, regions)):.1f} edges, where a box has 12; "
        f"rectangles {share([_is_rectangle(region) for region in regions])}; "
        f"connected {share([_is_connected(region) for region in regions])}"
    )


def _outside_its_box(region: set[int]) -> int:
    return min(len(region.difference(box.cells)) for box in CLASSIC.boxes)


def _outline(region: set[int]) -> int:
    return sum(4 - len(region.intersection(CLASSIC.neighbours[cell])) for cell in region)


def _is_rectangle(region: set[int]) -> bool:
    rows, columns = set(map(CLASSIC.row_of, region)), set(map(CLASSIC.column_of, region))
    return len(rows) * len(columns) == len(region)


def _is_connected(cells: Collection[int]) -> bool:
    reached = [min(cells)]
    for cell in reached:
        reached += [
            each for each in CLASSIC.neighbours[cell] if each in cells and each not in reached
        ]
    return len(reached) == len(cells)

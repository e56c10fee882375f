"""The pieces of a new jigsaw: connected, and far from being boxes."""

from random import Random

from service.puzzles.sudoku.rules import in_order
from service.puzzles.sudoku.shape import Shape

TRADES = 30


def random_regions(shape: Shape, random: Random) -> tuple[int, ...]:
    """Starting from the boxes, neighbours trade a cell for a cell."""
    regions = [shape.box_of(cell) for cell in shape.cells]
    for _ in range(TRADES):
        while not _trade(shape, regions, random):
            pass
    return in_order(regions)


def _trade(shape: Shape, regions: list[int], random: Random) -> bool:
    given = random.choice(shape.cells)
    one, other = regions[given], regions[random.choice(shape.neighbours[given])]
    if one == other:
        return False
    taken = random.choice([cell for cell in shape.cells if regions[cell] == other])
    regions[given], regions[taken] = other, one
    if _is_connected(shape, regions, given) and _is_connected(shape, regions, taken):
        return True
    regions[given], regions[taken] = one, other
    return False


def _is_connected(shape: Shape, regions: list[int], start: int) -> bool:
    reached = [start]
    for cell in reached:
        reached += [
            each
            for each in shape.neighbours[cell]
            if regions[each] == regions[start] and each not in reached
        ]
    return len(reached) == shape.side

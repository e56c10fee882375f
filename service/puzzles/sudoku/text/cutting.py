"""Cutting a line that holds several rows, or a whole grid, into its rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise

from service.puzzles.sudoku.text.runs import Run

_SENTENCE_ENDS = (".", "?", "...")


def is_long(run: Run, side: int) -> bool:
    return len(run) >= 2 * side


def cut_into_rows(runs: Sequence[Run], side: int) -> list[Run]:
    """Replace each long run by its rows. One that does not come apart cleanly stays as it is."""
    rows: list[Run] = []
    runs = _unwrapped(_unstacked(runs), side)
    # Beside rows that stand a line each, a long line of dots is an ornament.
    has_long_clues = any(run.has_clue and is_long(run, side) for run in runs)
    for run in runs:
        if not is_long(run, side) or not (has_long_clues or len(run) == side * side):
            rows.append(run)
            continue
        for part in _without_figures(run, side):
            part = without_full_stop(part, side * side)
            if len(part) >= side * side:
                part = replace(part, before="", after="")
            rows += _rows_of(part, side)
    return rows


def without_full_stop(run: Run, length: int) -> Run:
    """Drop the mark that ends a sentence from a run that has no other such cell."""
    cells, excess = run.cells[:length], run.cells[length:]
    if excess in _SENTENCE_ENDS and excess[0] not in cells and len(run.groups[-1]) > len(excess):
        return replace(run, groups=(*run.groups[:-1], run.groups[-1].removesuffix(excess)))
    return run


def _unstacked(runs: Sequence[Run]) -> Sequence[Run]:
    """Join cells that stand one to a line, as in indented JSON."""
    cells = [run for run in runs if run.is_bare]
    if not all(run.grouping == (1,) for run in cells):
        return runs
    stacks = (
        [run for _, run in stack]
        for _, stack in groupby(enumerate(cells), key=lambda pair: pair[1].line - pair[0])
    )
    joined = [
        Run(tuple(run.groups[0] for run in stack), ("",) * (len(stack) - 1), stack[0].line)
        for stack in stacks
    ]
    return sorted([*joined, *(run for run in runs if not run.is_bare)], key=lambda run: run.line)


def _unwrapped(runs: Sequence[Run], side: int) -> Sequence[Run]:
    """Join a one-line grid that a mail program or a terminal broke at a fixed width."""
    for start, first in enumerate(runs):
        width = len(first)
        if len(first.groups) > 1 or not 2 * side < width < side * side or width % side == 0:
            continue
        full, rest = divmod(side * side, width)
        lines = runs[start : start + full + 1]
        expected = [(first.line + index, (width,)) for index in range(full)]
        expected.append((first.line + full, (rest,)))
        if [(run.line, run.grouping) for run in lines if run.is_bare] == expected:
            joined = replace(first, groups=("".join(run.cells for run in lines),))
            return [*runs[:start], joined, *runs[start + len(lines) :]]
    return runs


def _without_figures(run: Run, side: int) -> list[Run]:
    """Drop the numbers that stand beside a grid on its line: a serial number, a rating."""
    area, sizes = side * side, run.grouping
    if max(sizes) >= area - 2:
        return [run.part(index, index + 1) for index, size in enumerate(sizes) if size > area // 2]
    usual = max(set(sizes), key=lambda size: (size * sizes.count(size), size))
    start, stop = sizes.index(usual), len(sizes) - sizes[::-1].index(usual)
    inner = run.part(start, stop)
    if len(inner) == area and all(size < 2 * side for size in sizes[:start] + sizes[stop:]):
        return [inner]
    return [run]


def _rows_of(run: Run, side: int) -> list[Run]:
    if rows := _joined_rows(run, side):
        return rows
    splits = list(_splits(run, side))
    for pieces in splits:
        if len(pieces) == side and all(abs(len(piece) - side) <= 3 for piece in pieces):
            return pieces
    if rows := _numbered_rows(run, side):
        return rows
    if len(run) % side == 0 and _groups_respect_rows(run, side):
        return _chunks(run, side)
    for pieces in splits:
        if 2 * sum(len(piece) == side for piece in pieces) > len(pieces):
            return pieces
    return [run]


def _splits(run: Run, side: int) -> Iterator[list[Run]]:
    """The run split at each kind of gap that might part its rows."""
    for kind, count in Counter(run.gaps).most_common(side):
        if count <= len(run) // 2:
            cuts = [index for index, gap in enumerate(run.gaps, 1) if gap == kind]
            yield [run.part(*bounds) for bounds in pairwise([0, *cuts, len(run.groups)])]


def _joined_rows(run: Run, side: int) -> list[Run]:
    """Rows joined by a mark that could be an empty cell, such as a dash."""
    joints = set(run.cells[side :: side + 1])
    if len(run) != side * (side + 1) - 1 or len(joints) > 1 or joints.pop().isdigit():
        return []
    return [replace(row, groups=(row.cells[:side],)) for row in _chunks(run, side + 1)]


def _numbered_rows(run: Run, side: int) -> list[Run]:
    width, rest = divmod(len(run), side)
    numbers = "".join(str(number + 1) for number in range(side))
    if rest or width <= side or run.cells[::width] != numbers:
        return []
    return _chunks(run, width)


def _groups_respect_rows(run: Run, side: int) -> bool:
    """Whether each group lies within a row, or is made of whole rows."""
    return all(
        start // side == (stop - 1) // side or start % side == stop % side == 0
        for start, stop in pairwise(accumulate(run.grouping, initial=0))
    )


def _chunks(run: Run, width: int) -> list[Run]:
    return [
        replace(run, groups=(run.cells[start : start + width],), gaps=())
        for start in range(0, len(run), width)
    ]

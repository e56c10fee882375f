"""Finding a puzzle's start board, or moves that solve it, anywhere in a text.

Nothing found here is played, so unlike an answer, the text may hold anything else as well.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from service.puzzles.kind import MAX_ANSWER_BYTES, Refusal
from service.puzzles.sliding.board import GAP, Tiles, goal, neighbours, side_of, spell
from service.puzzles.sliding.directions import DIRECTIONS, STEP, Direction, are_directions
from service.puzzles.sliding.replay import replay
from service.puzzles.sliding.text import GAP_MARKS, KEYCAP, plain, read_board
from service.puzzles.sliding.trimmings import LINE_NUMBER, NUMBERING, RIGHT_ARROW

BEYOND_CHANCE = 12
"""Fewer moves than this may solve a small board by chance, in the midst of a longer run."""
BUDGET = 30_000
"""The moves tried in one run, which could otherwise be legal to its end from many places."""
WORD = re.compile(r"(?:[a-z][a-z0-9]*|[^a-z0-9\s][0-9]*)(?: *[x×*] *[0-9]+)?")

Run = Sequence[int] | Sequence[Direction]


def shows(start: Tiles, text: str) -> bool:
    with suppress(Refusal):
        if replay(start, (), text).solved:
            return True
    text = plain(text[:MAX_ANSWER_BYTES]).replace(KEYCAP, "")
    return _holds_board(start, text) or any(
        _holds_solution(start, run) for run in runs(text, side_of(start))
    )


def _number(side: int) -> re.Pattern[str]:
    return re.compile("([0-9])" if side <= 3 else "([0-9]{1,4})")


def _holds_board(start: Tiles, text: str) -> bool:
    if side_of(start) == 2:
        # Three digits and a mark turn up in any Sudoku, so these need lines of their own.
        lines = text.splitlines()
        return any(_is_board(start, part) for part in {*lines, *map(" ".join, pairwise(lines))})
    parts = _number(side_of(start)).split(text)
    between, found = parts[::2], tuple(map(int, parts[1::2]))
    tiles, gap = tuple(tile for tile in start if tile != GAP), start.index(GAP)
    return f" {spell(start)} " in f" {spell(found)} " or any(
        found[first : first + len(tiles)] == tiles and GAP_MARKS.search(between[first + gap])
        for first in range(len(found))
    )


def _is_board(start: Tiles, text: str) -> bool:
    try:
        return read_board(text) == start
    except Refusal:
        return False


def runs(text: str, side: int) -> Iterator[Run]:
    """The text's tiles and its directions, with and without what may only number or link them."""
    for reading in {text, NUMBERING.sub(" ", text), LINE_NUMBER.sub(" ", text)}:
        yield tuple(map(int, _number(side).findall(reading)))
    for reading in {text, RIGHT_ARROW.sub(" ", text)}:
        ways = [
            DIRECTIONS[name]
            for word in filter(are_directions, WORD.findall(reading))
            for name, count in STEP.findall(word)
            for _ in range(min(int(count[:2] or 1), side))
        ]
        yield ways
        opposites = {way: way.opposite for way in Direction}
        yield [opposites[way] for way in ways]


def _holds_solution(start: Tiles, run: Run) -> bool:
    side, budget = side_of(start), BUDGET
    solved, beside = list(goal(side)), neighbours(side)
    strides = {way: way.value[0] * side + way.value[1] for way in Direction}
    for first in range(len(run)):
        board, gap = list(start), start.index(GAP)
        for at in range(first, len(run)):
            move = run[at]
            if isinstance(move, Direction):
                cell = gap - strides[move]
            else:
                cell = board.index(move) if move < len(board) else gap
            if cell not in beside[gap]:
                break
            if (budget := budget - 1) < 0:
                return False
            board[gap], board[cell], gap = board[cell], GAP, cell
            if board == solved and at + 1 - first >= min(BEYOND_CHANCE, len(run)):
                return True
    return False

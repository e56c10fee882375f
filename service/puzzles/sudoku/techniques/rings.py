"""Rings of cells in which two digits could change places, and no rule would tell.

Every unit and every cage must keep its digits, so each holds two cells of a ring or none.
"""

from collections.abc import Iterator

from service.puzzles.sudoku.bits import Cells, Digits, members
from service.puzzles.sudoku.board import Board
from service.puzzles.sudoku.position import Position


def loops(position: Position, longest: int) -> Iterator[tuple[Cells, Digits]]:
    """The sets of cells that a pair of digits could fill in two ways, with few ways out."""
    groups_of, options, tried = position.board.groups_of, position.options, 0
    for start in members(position.bivalue):
        x, y = members(options[start])
        pool = position.places[x] & position.places[y] & ~tried
        tried |= 1 << start
        for group in groups_of[start]:
            if pool & group == 1 << start:
                break
        else:
            for cells in close(position, pool, 1 << start, 0, longest):
                yield cells, options[start]


def close(position: Position, pool: Cells, have: Cells, lack: Cells, most: int) -> Iterator[Cells]:
    """Add cells until each unit or cage that has one of the digits has the other as well."""
    board, cells = position.board, have | lack
    exits = cells & ~position.bivalue
    if exits.bit_count() > 2 and position.digits_in(exits).bit_count() > 3:
        return
    if not (group := lopsided(board, have, lack)):
        have, lack = lack, have
        group = lopsided(board, have, lack)
    if not group:
        yield cells
    elif cells.bit_count() < most:
        for cell in members(pool & group & ~cells):
            if not board.peers[cell] & lack:
                yield from close(position, pool, lack | 1 << cell, have, most)


def lopsided(board: Board, have: Cells, lack: Cells) -> Cells:
    """A unit or cage that holds one of the first cells and none of the others, if there is one."""
    for cell in members(have):
        for group in board.groups_of[cell]:
            if not group & lack:
                return group
    return 0

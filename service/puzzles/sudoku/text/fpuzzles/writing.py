"""A puzzle as f-puzzles saves it. It has no solution in it, so it can be handed to a solver."""

import json

from service.puzzles.sudoku.grid import EMPTY, digits_of, rules_of
from service.puzzles.sudoku.rules import Cage, Rules
from service.puzzles.sudoku.text.fpuzzles.cages import KILLER
from service.puzzles.sudoku.text.fpuzzles.extras import KEY_OF
from service.puzzles.sudoku.text.fpuzzles.fields import Object
from service.puzzles.sudoku.wording import sentences


def as_json(grid: str, title: str) -> str:
    """On one line, in ASCII."""
    rules, clues = rules_of(grid), digits_of(grid)
    puzzle: Object = {
        "size": rules.side,
        "title": title,
        "author": "puzzleday",
        "ruleset": ruleset(rules),
        "grid": [[_cell(cell, clues[cell], rules) for cell in row.cells] for row in rules.rows],
        **{KEY_OF[each]: True for each in rules.diagonals},
    }
    if rules.cages:
        puzzle[KILLER] = [_cage(cage, rules) for cage in rules.cages]
    return json.dumps(puzzle, separators=(",", ":"))


def ruleset(rules: Rules) -> str:
    return " ".join(["Normal Sudoku rules apply.", *map(str, sentences(rules).values())])


def _cell(cell: int, clue: str, rules: Rules) -> Object:
    written: Object = {} if clue == EMPTY else {"value": int(clue), "given": True}
    if rules.jigsaw and rules.jigsaw[cell] != rules.box_of(cell):
        written["region"] = rules.jigsaw[cell]
    return written


def _cage(cage: Cage, rules: Rules) -> Object:
    written: Object = {"cells": [rules.name_of(cell).upper() for cell in cage.cells]}
    return written if cage.sum is None else written | {"value": str(cage.sum)}

"""A variant's rules for other programs to read: the API's answers, and a player's own data."""

from typing import Any

from service.puzzles.sudoku.grid import rules_of


def rules_as_data(grid: str) -> dict[str, Any]:
    rules = rules_of(grid)
    return {
        "regions": list(rules.jigsaw) if rules.jigsaw else None,
        "diagonals": [list(diagonal.cells) for diagonal in rules.extra_units],
        "cages": [{"sum": cage.sum, "cells": list(cage.cells)} for cage in rules.cages],
    }

"""Setters' files, built by hand and not by the writer that is under test."""

import json

from lzstring import LZString

from service.puzzles.sudoku.grid import digits_of, rules_of


def saved(grid, **more):
    """As f-puzzles has it, with the cages and their cells in no tidy order."""
    rules, side = rules_of(grid), rules_of(grid).side
    cells = [{} if each == "." else {"value": int(each), "given": True} for each in digits_of(grid)]
    for cell, region in enumerate(rules.jigsaw or ()):
        if side - 1 - region != rules.box_of(cell):
            cells[cell]["region"] = side - 1 - region
    puzzle = {"size": side, "grid": [cells[top : top + side] for top in range(0, side**2, side)]}
    for diagonal in rules.diagonals:
        puzzle["diagonal+" if diagonal == "rising" else "diagonal-"] = True
    if rules.cages:
        puzzle["killercage"] = [
            {
                "cells": [f"R{n // side + 1}C{n % side + 1}" for n in cells[::-1]],
                "value": str(total),
            }
            for cells, total in rules.cages[::-1]
        ]
    return puzzle | more


def as_json(puzzle, **more):
    return json.dumps(saved(puzzle.grid, **more))


def packed(text):
    return LZString.compressToBase64(text)


def as_link(puzzle, **more):
    return f"https://www.f-puzzles.com/?load={packed(as_json(puzzle, **more))}"

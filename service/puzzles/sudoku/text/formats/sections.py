"""A saved `.sdk` game: the clues under `[Puzzle]`, and the player's grid under `[State]`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from service.puzzles.sudoku.grid import EMPTY
from service.puzzles.sudoku.text import refusals
from service.puzzles.sudoku.text.formats.found import Found, Line
from service.puzzles.sudoku.text.formats.listing import read_listing

_HEADING = re.compile(r'[\s"]*+\[ ?([A-Za-z][A-Za-z ]{2,30})\][\s",;]*+')


def read_sections(lines: Sequence[Line]) -> list[Found] | None:
    """Notes, colours and other sections are passed over. None for any other file."""
    sections = _sections(lines)
    if len(sections) < 2 or all(name != "puzzle" for name, _ in sections):
        return None
    found: list[Found] = []
    for name, body in sections:
        if name == "puzzle":
            found += _grids_in(body)
        elif found and (name == "state" or (name == "solution" and not found[-1].filled)):
            found[-1] = _with_state(found[-1], body)
    return found


def _sections(lines: Sequence[Line]) -> list[tuple[str, list[Line]]]:
    """Each with a blank line in place of its heading, so that none is empty."""
    sections: list[tuple[str, list[Line]]] = []
    for line in lines:
        if heading := _HEADING.fullmatch(line.text):
            sections.append((heading[1].strip().lower(), [Line(line.number, "")]))
        elif sections:
            sections[-1][1].append(line)
    return sections


def _grids_in(body: Sequence[Line]) -> list[Found]:
    return read_listing(body) or [Found(body[0].number, refusal=refusals.no_grid().reason)]


def _with_state(puzzle: Found, body: Sequence[Line]) -> Found:
    states = read_listing(body)
    if puzzle.grid is None or not states:
        return puzzle
    state = states[0].grid
    if state is None:
        return states[0]
    if len(state) != len(puzzle.grid):
        return Found(states[0].line, refusal=refusals.several_grids().reason)
    cells = zip(puzzle.grid, state, strict=True)
    return replace(puzzle, filled="".join(clue if own == EMPTY else own for clue, own in cells))

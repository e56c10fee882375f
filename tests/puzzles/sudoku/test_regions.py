from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from service.puzzles.kind import Refusal
from service.puzzles.sudoku import solver
from service.puzzles.sudoku.cover import Cover
from service.puzzles.sudoku.filling import NoSolution, scarce_grid
from service.puzzles.sudoku.grid import CLASSIC, EMPTY, MINI, grid_with, rules_of
from service.puzzles.sudoku.regions import random_regions


def pieces(shape, count):
    random = Random(1)
    for _ in range(count):
        layout = random_regions(shape, random)
        for region in range(shape.side):
            yield {cell for cell in shape.cells if layout[cell] == region}


@pytest.mark.parametrize(("shape", "most_in_a_box"), [(CLASSIC, 6), (MINI, 4)])
def test_a_region_is_connected_and_neither_a_rectangle_nor_nearly_a_box(shape, most_in_a_box):
    for piece in pieces(shape, 100):
        reached = {min(piece)}
        for _ in piece:
            reached |= {near for cell in reached for near in shape.neighbours[cell]} & piece
        rows, columns = set(map(shape.row_of, piece)), set(map(shape.column_of, piece))
        assert reached == piece
        assert len(rows) * len(columns) > len(piece) == shape.side
        assert max(len(piece & set(box.cells)) for box in shape.boxes) <= most_in_a_box


def test_regions_are_ragged():
    """A box has 12 edges, and a row 20."""
    edges = [
        36 - sum(near in piece for cell in piece for near in CLASSIC.neighbours[cell])
        for piece in pieces(CLASSIC, 50)
    ]
    assert mean(edges) > 17


def test_a_layout_without_a_solution_is_given_up():
    """Row 1 leaves r2c1 the digit of r1c1, and they share a column."""
    rows = "100000" + "011111" + "".join(digit * 6 for digit in "2345")
    with pytest.raises(NoSolution):
        scarce_grid(Cover(rules_of(f"{EMPTY * 36};regions={rows}")), Random(1))


def test_a_search_that_regions_lead_astray_is_refused(monkeypatch):
    monkeypatch.setattr(solver, "MOST_BRANCHES", 10_000)
    regions = tuple({56: 7, 66: 6}.get(cell, CLASSIC.box_of(cell)) for cell in CLASSIC.cells)
    with pytest.raises(Refusal, match="gave up"):
        solver.solutions(grid_with(EMPTY * 81, replace(CLASSIC, jigsaw=regions)))

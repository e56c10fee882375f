"""A hint that speaks of candidates shows them on the board."""

import pytest
from playwright.sync_api import expect

from harness.club import solution
from service.club.play import hints
from service.puzzles.drawing import Look
from service.puzzles.kind import Puzzle
from tests.support.board import Board
from tests.support.browsing import PHONE


@pytest.fixture
def lineup():
    return ("hard",)


@pytest.fixture
def hint(club, ada):
    """Taken at the first position that needs more than a single."""
    attempt = ada.start("hard")
    puzzle = Puzzle("hard", attempt.grid, solution(club, attempt.puzzle.id), rating=0)
    harder = next(step for step in attempt.puzzle.kind.walkthrough(puzzle) if step.steps)
    ada.send(attempt, harder.position)
    return hints.hint(club, ada.id, attempt.id).hint


def test_candidates_lie_in_their_cells_and_give_way_to_notes(visit, club, ada, hint):
    board = Board.open(visit(PHONE, member=ada), club, ada.start("hard"))
    struck = [each.cell for each in hint.candidates if each.look is Look.STRUCK]
    discs = board.page.locator("#overlay .struck rect")
    expect(discs).to_have_count(len(struck))
    disc, cell = discs.first.bounding_box(), board.cell(struck[0]).bounding_box()
    for start, length in ("x", "width"), ("y", "height"):
        assert 0 <= disc[start] + disc[length] / 2 - cell[start] <= cell[length]

    board.press("n")
    expect(discs).to_have_count(0)
    board.press("n")
    expect(discs).to_have_count(len(struck))
    board.enter(*hint.targets)
    expect(discs).to_have_count(0)

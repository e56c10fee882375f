import pytest

from harness.club import Member, solution
from tests.puzzles.sudoku.text.saved import GAMES


@pytest.mark.parametrize("name", ["sdk", "HoDoKu", "OpenSudoku"])
def test_the_entries_of_a_saved_game_are_the_answer(ada, club, name):
    easy = Member(club, "Ada", ada.id).start("easy")
    ada.send_document("game", GAMES[name](easy.grid, solution(club, easy.puzzle.id)).encode())
    assert "Solved" in ada.receive().text

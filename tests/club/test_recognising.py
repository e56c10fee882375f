import pytest

from harness.club import puzzle_id, solution, with_digit
from service.club.core.errors import NotFound
from service.club.play import attempts
from service.club.play.recognising import attempt_meant


@pytest.fixture
def easy(ada, clock):
    attempt = ada.start("easy")
    clock.advance(seconds=1)
    return attempt


def test_a_grid_finds_its_attempt_by_its_clues(club, ada, easy):
    mini = ada.start("mini")
    solved = solution(club, easy.puzzle.id)
    clue = next(cell for cell, digit in enumerate(easy.grid) if digit != ".")
    assert attempt_meant(club, ada.id, solved) == easy.id
    assert attempt_meant(club, ada.id, with_digit(solved, clue, ".")) == easy.id
    assert attempt_meant(club, ada.id, "r1c1 3") == mini.id
    assert attempt_meant(club, ada.id, "r1c1 3", quoted_id=easy.id) == easy.id
    shifted = solved.translate(str.maketrans("123456789", "234567891"))
    with pytest.raises(NotFound, match="clues of any puzzle"):
        attempt_meant(club, ada.id, shifted)


def test_an_older_attempt_is_not_taken_up_unasked(club, ada, easy):
    ada.solve("mini")
    with pytest.raises(NotFound, match="Pick the one"):
        attempt_meant(club, ada.id, "r1c1 3")


@pytest.mark.parametrize(("hours", "still_on_easy"), [(0, True), (2, False)])
def test_a_delivered_grid_does_not_interrupt_a_game(club, ada, easy, clock, hours, still_on_easy):
    clock.advance(hours=hours)
    attempts.start(club, ada.id, puzzle_id(club, "mini"), unasked=True)
    assert (attempt_meant(club, ada.id, "r1c1 3") == easy.id) is still_on_easy

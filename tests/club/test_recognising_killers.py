"""Which attempt a grid is for, when some have no clues to tell by."""

import pytest

from harness.club import solution, with_digit
from service.club.core.errors import NotFound
from service.club.play import answers, attempts, uploading
from service.club.play.answers import ChatOrigin
from service.club.play.recognising import attempt_meant
from tests.support.set_puzzles import DIAGONAL, KILLER, relabelled, set_out, with_clues

FIRST, SECOND = with_clues(KILLER), relabelled(with_clues(KILLER))
A_BEGINNING = FIRST.solution[:4].ljust(81, ".")


@pytest.fixture
def engine_name():
    return "sqlite"


@pytest.fixture
def lineup():
    return ("mini", "easy", "3x3")


@pytest.fixture
def play(club, ada, clock):
    def play(*puzzles):
        """In this order, each a level or a puzzle. Returns the attempts' ids."""
        started = []
        for each in puzzles:
            clock.advance(seconds=1)
            if isinstance(each, str):
                started.append(ada.start(each).id)
            else:
                started.append(attempts.start(club, ada.id, *set_out(club, each)).attempt.id)
        return started

    return play


@pytest.fixture
def meant(club, ada):
    return lambda *clues, **more: attempt_meant(club, ada.id, *clues, **more)


def nearly(puzzle):
    return with_digit(puzzle.solution, 0, "5")


def test_of_two_killers_it_is_the_one_solved_or_replied_to_or_played_last(play, meant):
    first, second = play(FIRST, SECOND)
    assert meant(FIRST.solution) == meant(FIRST.solution, quoted_id=second) == first
    for unsure in (A_BEGINNING, DIAGONAL.solution, "r1c1 1"):
        assert (meant(unsure), meant(unsure, quoted_id=first)) == (second, first)


def test_a_grid_that_has_one_killers_sums_does_not_wipe_out_another(play, meant):
    first, second = play(FIRST, SECOND)
    assert meant(nearly(FIRST)) == meant(FIRST.solution[:45].ljust(81, ".")) == first
    assert meant(nearly(FIRST), quoted_id=second) == second


def test_a_classics_grid_passes_a_killer_by(club, ada, play, meant):
    easy, killer = play("easy", FIRST)
    classic = solution(club, attempts.look(club, ada.id, easy).puzzle.id)
    assert meant(classic) == meant(classic[:-9] + "." * 9) == easy
    assert meant(attempts.look(club, ada.id, easy).grid, quoted_id=killer) == easy


def test_a_killers_grid_passes_a_classic_by(play, meant):
    first, second, _ = play(FIRST, SECOND, "easy")
    assert (meant(FIRST.solution), meant(nearly(FIRST))) == (first, first)
    assert meant(A_BEGINNING, quoted_id=second) == second


@pytest.mark.parametrize("stray", [A_BEGINNING, DIAGONAL.solution])
def test_a_grid_that_the_last_puzzle_rejects_wipes_out_no_older_killer(play, meant, stray):
    play(FIRST, "easy")
    with pytest.raises(NotFound, match="send it as a reply"):
        meant(stray)


def test_a_solution_finds_its_killer_behind_a_sliding_puzzle(play, meant):
    first, _ = play(FIRST, "3x3")
    assert meant(FIRST.solution) == first


def test_a_clue_or_two_that_match_by_chance_claim_nothing(play, meant):
    _, second = play(with_clues(KILLER, 0, 1), SECOND)
    assert meant(A_BEGINNING) == second


def test_a_dozen_clues_claim_a_grid_whatever_its_sums(play, meant):
    first, _ = play(with_clues(KILLER, *range(12)), SECOND)
    assert meant(KILLER.solution[:12].ljust(81, "1")) == first


def test_a_finished_killer_takes_its_own_grids_and_no_others(club, ada, play, meant):
    [first] = play(FIRST)
    answers.submit(club, ada.id, first, FIRST.solution)
    play("easy")
    with pytest.raises(NotFound, match="clues of any puzzle"):
        meant(A_BEGINNING)
    [second] = play(SECOND)
    assert meant(FIRST.solution) == meant(nearly(FIRST)) == first
    assert meant(A_BEGINNING) == second


def test_a_grid_of_another_size_is_not_for_a_killer(play, meant):
    play(FIRST)
    with pytest.raises(NotFound, match="clues of any puzzle"):
        meant("25" + "." * 34)


def test_an_edit_and_a_second_delivery_stay_with_the_killer_that_took_the_message(
    club, ada, clock, play, meant
):
    [first] = play(FIRST)
    sent = ChatOrigin(clock(), "update 1", message_id=7)
    answers.submit(club, ada.id, first, A_BEGINNING, sent)
    [second] = play(SECOND)
    assert meant(A_BEGINNING, origin=sent) == first
    for message_id, attempt_id in ((6, first), (7, first), (8, second)):
        edit = ChatOrigin(clock(), "update 2", message_id, is_edit=True)
        assert meant(with_digit(A_BEGINNING, 4, "4"), origin=edit) == attempt_id


def test_a_list_of_grids_gives_each_killer_its_own(club, ada, play):
    first, second = play(FIRST, SECOND)
    half = SECOND.solution[:54].ljust(81, ".")
    listed = "\n".join([DIAGONAL.solution, half, FIRST.solution, A_BEGINNING])
    assert uploading.read(club, ada.id, listed.encode()) == {first: FIRST.solution, second: half}

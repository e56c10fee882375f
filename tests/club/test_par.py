import pytest

from harness.club import codes, solution
from service.club.play import answers, hints, practice
from service.club.play.answers import ChatOrigin
from service.club.progress.standing import Standing
from service.puzzles.sliding.board import tiles_after


@pytest.fixture
def lineup():
    return ("3x3",)


@pytest.fixture
def attempt(ada, clock):
    attempt = ada.start("3x3")
    clock.advance(seconds=20)
    return attempt


@pytest.fixture
def moves(club, attempt):
    return solution(club, attempt.puzzle.id).split()


def round_trip(attempt):
    # Four times round a square of cells leaves its three tiles where they were.
    tiles = tiles_after(attempt.grid)
    gap = tiles.index(0)
    across, down = (1 if gap % 3 < 2 else -1), (3 if gap < 6 else -3)
    return [str(tiles[gap + step]) for step in (across, across + down, down)] * 4


def test_undone_moves_do_not_count(ada, attempt, moves):
    result = ada.send(attempt, " ".join([*moves[:2], *moves[1::-1], *moves])).attempt.result
    assert (result.score_ms, codes(result.achievements)) == (
        20_000,
        ["first_win", "perfect", "par", "full_day"],
    )


def test_each_move_beyond_par_adds_a_second(ada, attempt, moves):
    solved = ada.send(attempt, " ".join(round_trip(attempt) + moves)).attempt
    assert solved.moves > solved.par == len(moves)
    assert solved.result.penalty_ms == (solved.moves - solved.par) * 1000
    assert "par" not in codes(solved.result.achievements)


def test_an_api_answer_is_the_whole_path_and_a_chats_goes_on_once(club, ada, attempt, moves, clock):
    ada.send(attempt, " ".join(moves[:4]))
    assert ada.send(attempt, " ".join(moves[:2])).attempt.moves == 2
    for _ in range(2):
        outcome = answers.submit(
            club, ada.id, attempt.id, moves[2], ChatOrigin(clock(), "update 1")
        )
        assert outcome.attempt.moves == 3


def test_under_a_twentieth_of_a_second_a_move_is_held(ada):
    assert ada.solve("3x3", ada.start("3x3").par * 0.05 - 0.001).standing is Standing.HELD


def test_the_smallest_board_never_runs_out(club, ada):
    started = [practice.start(club, ada.id, "2x2").attempt for _ in range(15)]
    assert len({each.id for each in started}) == 15 > len({each.grid for each in started})


def test_a_hint_on_a_board_seen_before_is_free(club, ada, attempt):
    paid = hints.hint(club, ada.id, attempt.id)
    ada.send(attempt, " ".join(round_trip(attempt)))
    assert (paid.charged, hints.hint(club, ada.id, attempt.id).charged) == (True, False)


def test_a_longer_solution_sent_later_is_told_the_first_result(ada, attempt, moves):
    first = ada.send(attempt, " ".join(moves))
    assert ada.send(attempt, " ".join(round_trip(attempt) + moves)).judgement == first.judgement

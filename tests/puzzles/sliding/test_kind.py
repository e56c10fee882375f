from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.puzzles.kind import MAX_ANSWER_BYTES, Puzzle, Refusal, Verdict
from service.puzzles.sliding.board import MAX_MOVES, goal, progress_of
from service.puzzles.sliding.kind import Sliding

KIND = Sliding()
GRID = "1 2 3 0 4 6 7 5 8"
PUZZLE = Puzzle("3x3", GRID, "4 5 8", 3, par=3)
PIECES = [*"0123456789udlrx→↑上.:/ \n", "up", " x2", "1. ", GRID, "Moves", "\ud800", "²", "٣"]


def judge(answer, after="", going_on=True):
    progress = f"{GRID} / {after}" if after else GRID
    return KIND.judge(PUZZLE, progress, answer, going_on)


def refusal(answer, after=""):
    with pytest.raises(Refusal) as raised:
        judge(answer, after)
    return str(raised.value.reason)


@pytest.mark.parametrize("answer", ["4 5 8", "LUL", "1 1 4 5 8", f"{GRID} / 4 5 8"])
def test_a_shortest_answer_is_par(answer):
    judgement = judge(answer)
    assert (judgement.verdict, judgement.progress) == (Verdict.SOLVED, f"{GRID} / 4 5 8")
    assert str(judgement.message) == "Solved in 3 moves! That is par: there is no shorter way."
    assert KIND.likeness(PUZZLE, answer) == 1


def test_moves_that_stop_short_are_saved():
    judgement = judge("4")
    assert (judgement.verdict, judgement.progress) == (Verdict.INCOMPLETE, f"{GRID} / 4")
    assert str(judgement.message) == "Saved. 1 move so far. Par is 3."
    assert KIND.moves_made(judgement.progress) == 1
    assert KIND.as_text(GRID, judgement.progress) == "1 2 3\n4 · 6\n7 5 8"
    assert KIND.likeness(PUZZLE, "4") is None


def test_without_a_par_none_is_given():
    puzzle = Puzzle("3x3", GRID, "4 5 8", 3)
    assert str(KIND.judge(puzzle, GRID, "4 5 8").message) == "Solved in 3 moves!"
    assert KIND.fastest_human(puzzle) == timedelta(seconds=0.15)


def test_chat_goes_on_from_the_progress_and_the_api_from_the_start():
    assert judge("5", after="4").progress == f"{GRID} / 4 5"
    assert judge("4", after="4").progress == GRID
    assert judge("1", after="4", going_on=False).progress == f"{GRID} / 1"


def test_progress_replaces_the_whole_state_but_only_on_its_own_grid():
    assert judge(f"{GRID} / 1 2", after="4").progress == f"{GRID} / 1 2"
    assert judge(GRID, after="4").progress == GRID
    assert "not this puzzle's start" in refusal("1 2 3 4 5 6 7 0 8 / 8")
    assert "not this puzzle's start" in refusal("1 2 3\n4 5 6\n7 8 0")


@pytest.mark.parametrize(
    ("answer", "after", "from_start", "as_gap"),
    [
        ("4 5 8", "1", True, False),
        ("RDR", "", False, True),
        ("DR", "4", False, True),
        ("RDR", "1", True, True),
    ],
)
def test_another_reading_that_solves_it_is_accepted_and_named(answer, after, from_start, as_gap):
    judgement = judge(answer, after)
    assert (judgement.verdict, judgement.progress) == (Verdict.SOLVED, f"{GRID} / 4 5 8")
    assert ("from the start" in str(judgement.message)) == from_start
    assert ("the gap's moves" in str(judgement.message)) == as_gap


def test_another_reading_must_end_on_the_solved_board():
    assert (
        refusal("RD")
        == refusal("RDRU")
        == (
            "Move 1 is not possible: no tile can slide right. "
            "A direction is the way the tile moves, not the gap."
        )
    )


def test_an_illegal_move_is_refused_with_its_position():
    assert refusal("4 5 1") == (
        "Move 3 is not possible: 1 is not next to the gap. At that point you can move 5, 7 or 8."
    )
    assert refusal("L3").startswith("Move 3 is not possible: no tile can slide left.")


def test_moves_after_the_board_is_solved_are_ignored():
    judgement = judge("4 5 8 6 1")
    assert (judgement.verdict, judgement.progress) == (Verdict.SOLVED, f"{GRID} / 4 5 8")
    assert str(judgement.message).endswith("2 moves after the board was solved are ignored.")


def test_the_limit_holds_for_the_whole_path():
    circling = " ".join(("4 2 1 " * MAX_MOVES).split()[:MAX_MOVES])
    full = judge(circling).progress
    assert KIND.moves_made(full) == MAX_MOVES
    assert judge(full).progress == full
    assert "limit of 5000 moves" in refusal("1", after=circling)
    assert KIND.moves_made(judge("2", after=circling).progress) == MAX_MOVES - 1


def test_the_longest_progress_fits_in_an_answer():
    assert len(progress_of(goal(5), (24,) * MAX_MOVES)) <= MAX_ANSWER_BYTES
    assert "too long" in refusal("4" + " " * MAX_ANSWER_BYTES)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_judged_or_refused(answer):
    assert KIND.likeness(PUZZLE, answer) in (1, None)
    with suppress(Refusal):
        progress = judge(answer, after="4").progress
        assert judge(progress).progress == progress


@pytest.mark.parametrize(
    "answer",
    ["Slide 4 left. Slide 5 up. Slide 8 left.", "1 4\n2 5\n3 8", "4. 5. 8.", "4.5.8", "4️⃣5️⃣8️⃣ 🎉"],
)
def test_the_one_reading_that_solves_it_is_accepted(answer):
    assert judge(answer).progress == f"{GRID} / 4 5 8"


def test_wrapped_lines_may_start_with_tiles_one_and_two():
    puzzle = Puzzle("3x3", "5 2 6 4 3 0 8 7 1", "", 0)
    answer = "1 7 3 1 6\n2 1 3 7 6\n3 7 8 4 5\n1 2 3 6 8\n7 5 4 7 8"
    assert KIND.judge(puzzle, puzzle.grid, answer).verdict is Verdict.SOLVED


def test_nothing_else_is_guessed():
    assert "not clear" in refusal("1 4\n2 5")
    assert "a tile or a count" in refusal("4 up")
    assert judge(str(KIND.hint(PUZZLE, GRID).text)).progress == f"{GRID} / 4"


@pytest.mark.parametrize("level", ["3x3", "4x4", "5x5"])
def test_a_board_or_a_solution_is_recognised_in_any_text(level):
    puzzle, other = (KIND.generate(level, Random(seed)) for seed in (1, 2))
    moves = puzzle.solution.split()
    for text in (
        f"look: {puzzle.grid}!",
        f"Slide 3×3 · day 12\n{KIND.as_text(puzzle.grid, puzzle.grid)}\nPar is 22 moves.",
        f"took 2 tries, my moves {puzzle.solution} 🎉 100%",
        "Got it\n" + "\n".join(f"{n}. {tile}" for n, tile in enumerate(moves, 1)) + "\nyay",
    ):
        assert (KIND.likeness(puzzle, text), KIND.likeness(other, text)) == (1, None)
    assert KIND.likeness(puzzle, f"my moves {' '.join(moves[:-1])} 🎉") is None
    assert KIND.likeness(puzzle, KIND.as_text(puzzle.grid, f"{puzzle.grid} / {moves[0]}")) is None


@pytest.mark.parametrize("text", ["easy: LUL 🎉", "it was left → up → left lol", "try RDR ok"])
def test_directions_are_recognised_among_prose(text):
    assert KIND.likeness(PUZZLE, text) == 1


def test_a_tiny_puzzle_is_not_recognised_by_chance():
    puzzle = Puzzle("2x2", "0 1 3 2", "1 2", 2, par=2)
    assert KIND.likeness(puzzle, "Slide 2×2\n· 1\n3 2\nPar is 2 moves.") == 1
    assert KIND.likeness(puzzle, "5 . 1 3 2 . . 9 .") is None
    assert KIND.likeness(puzzle, "7 1 2 5") is None

import pytest
from click.testing import CliRunner

from service.cli.commands import puzzleday
from service.puzzles.sliding.board import goal, slide, spell
from service.puzzles.sliding.solver import LARGEST_SIDE


def solve(text):
    return CliRunner().invoke(
        puzzleday, ["sliding", "solve", "-"], input=text, catch_exceptions=False
    )


def test_each_line_gets_its_moves_or_none():
    result = solve("1 2 3 4 0 6 7 5 8\n2 1 3 0\n1 2 3 0\n0 1 3 2\n")
    assert (result.exit_code, result.stdout, result.stderr) == (0, "5 8\nnone\n\n1 2\n", "")


def test_rows_are_one_board():
    assert solve("1 2 3 4\n5 6 7 8\n9 10 0 11\n13 14 15 12\n").stdout == "11 12\n"


def test_a_large_board_near_its_goal_is_solved():
    assert solve(" ".join(map(str, [*range(1, 98), 0, 98, 99]))).stdout == "98 99\n"


def test_a_board_past_the_limit_keeps_its_place_and_stops_no_other():
    too_large, unsolvable = (slide(goal(51), 2600), (2, 1, *goal(51)[2:]))
    result = solve("\n".join(map(spell, [too_large, unsolvable, slide(goal(50), 2499)])))
    assert (result.exit_code, result.stdout) == (1, "unknown\nnone\n2499\n")
    assert result.stderr == (
        "Error: 1 of 3 not solved. A board can be up to 50×50, and one is 51×51.\n"
    )


def test_the_help_states_the_limit():
    told = CliRunner().invoke(puzzleday, ["sliding", "solve", "--help"]).stdout
    assert f"{LARGEST_SIDE}×{LARGEST_SIDE}" in told


def test_a_solution_too_long_to_search_for_is_refused():
    """The gap snakes through every cell, so that the search never has to turn back."""
    side, tiles = 34, goal(34)
    rows = [range(row * side, (row + 1) * side)[:: (-1) ** row] for row in reversed(range(side))]
    for cell in [cell for row in rows for cell in row][1:]:
        tiles = slide(tiles, tiles[cell])
    result = solve(spell(tiles))
    assert (result.stdout, "over 900 moves" in result.stderr) == ("unknown\n", True)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("1 2 3 0\n1 2 2 0", "Line 2: This board needs each number from 0 to 3 once, but 3 is"),
        (b"\0" * 9, "That file is not plain text."),
        ("\n", "There is no board here."),
    ],
)
def test_bad_input_is_one_line_and_nothing_is_solved(text, error):
    result = solve(text)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"Error: {error}")
    assert result.stderr.count("\n") == 1


def test_digits_run_together_up_to_three_by_three():
    assert solve("123406758\n0132\n").stdout == "5 8\n1 2\n"

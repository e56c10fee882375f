import pytest
from click.testing import CliRunner

from service.cli import main


def solve(text):
    return CliRunner().invoke(main, ["sliding", "solve", "-"], input=text, catch_exceptions=False)


def test_each_line_gets_its_moves_or_none():
    result = solve("1 2 3 4 0 6 7 5 8\n2 1 3 0\n1 2 3 0\n0 1 3 2\n")
    assert (result.exit_code, result.stdout, result.stderr) == (0, "5 8\nnone\n\n1 2\n", "")


def test_rows_are_one_board():
    assert solve("1 2 3 4\n5 6 7 8\n9 10 0 11\n13 14 15 12\n").stdout == "11 12\n"


def test_a_large_board_near_its_goal_is_solved():
    assert solve(" ".join(map(str, [*range(1, 98), 0, 98, 99]))).stdout == "98 99\n"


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

import pytest

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.grid import CLASSIC, MINI
from service.puzzles.sudoku.text import read_grids
from tests.puzzles.sudoku.text.forms import solved

SOLUTION = solved(CLASSIC, "582973614")
FIRST, SECOND = "." * 9 + SOLUTION[9:], SOLUTION[:70] + "." * 11
SMALL = ".." + solved(MINI, "251463")[2:]


def test_titles_comments_and_ratings_are_passed_over():
    text = (
        f"\ufeffPuzzles of 3 May 2031\r\nid,puzzle,rating\r\n1,{FIRST},2.5\r\n# {SOLUTION}\r\n"
        f"{SECOND.replace('.', '0')} # like {FIRST}\r\n\r\nSmall ones\r\n{SMALL}\tED=1.2/1.2\r\n"
    )
    assert read_grids(text) == [FIRST, SECOND, SMALL]


def test_a_solution_beside_its_puzzle_is_passed_over():
    assert read_grids(f"{FIRST},{SOLUTION}\n{SOLUTION},{SECOND}") == [FIRST, SECOND]


def test_a_player_means_the_solution_beside_the_puzzle():
    assert read_grids(f"{FIRST},{SOLUTION}\n{SECOND}", solved=True) == [SOLUTION, SECOND]


def test_a_single_puzzle_may_have_prose_around_it():
    assert read_grids(f"Try this\n{FIRST}\nNumber of Givens: 72") == [FIRST]


def test_the_size_limit_holds_for_each_line():
    assert read_grids(f"{FIRST}\n" * 1000) == [FIRST] * 1000


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (FIRST[1:], "there are 80 cells"),
        (FIRST.replace("7", "k", 1), "row 2 holds k"),
        (f"{FIRST} {SECOND}", "different grids"),
        ("12345", "no Sudoku grid"),
        ("oops", "no Sudoku grid"),
        (FIRST + " " * 20_000, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_line_is_refused_by_its_number(line, cause):
    with pytest.raises(Refusal) as caught:
        read_grids(f"# Three\n{FIRST}\n{line}\n{SECOND}")
    assert str(caught.value.reason).startswith("On line 3: ")
    assert cause in str(caught.value.reason)

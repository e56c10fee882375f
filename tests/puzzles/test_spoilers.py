"""What gives a puzzle away in a group, and what is only talk."""

from functools import cache
from random import Random

import pytest

from service.puzzles.catalogue import KIND_OF
from service.puzzles.sliding import spoiling
from service.puzzles.sudoku import spotting

TALK = (
    "good morning, 4:32 on the easy one!",
    "Call +44 20 7946 0958 or 0161 496 0123 before 2027-01-15 18:30",
    "3.14159265358979323846264338327950288419716939937510582097494459230781640628620899",
    "123456789" * 9,
    "up, down, left or right? Hurry up dudr",
    "r1c1 is a 5, I think... " + "." * 90,
)


@cache
def made(level, seed=1):
    return KIND_OF[level].generate(level, Random(seed))


def gives_away(puzzle, text):
    return (spoiling if "x" in puzzle.level else spotting).gives_away(puzzle, text)


def rows(grid):
    side = int(len(grid) ** 0.5)
    return [grid[first : first + side] for first in range(0, len(grid), side)]


def entries(puzzle, form="r{}c{}={}"):
    side = len(rows(puzzle.grid))
    for cell, clue in enumerate(puzzle.grid):
        if clue == ".":
            yield form.format(cell // side + 1, cell % side + 1, puzzle.solution[cell])


WRITINGS = {
    "a digit missing": lambda p: p.solution[:20] + p.solution[21:],
    "a digit too many": lambda p: p.solution[:20] + "3" + p.solution[20:],
    "amid talk": lambda p: f"Done in 4:32!! {p.solution[:-1]} beat that, 2027",
    "numbered rows": lambda p: "\n".join(f"{n}: {r}" for n, r in enumerate(rows(p.solution), 1)),
    "most rows, last first": lambda p: " and ".join(rows(p.solution)[:1:-1]),
    "columns": lambda p: "\n".join(map("".join, zip(*rows(p.solution), strict=True))),
    "with gaps": lambda p: "".join(d if n % 4 else "_" for n, d in enumerate(p.solution)),
    "only what was empty": lambda p: " ".join(entry[-1] for entry in entries(p)),
    "cell by cell": lambda p: ", ".join(entries(p)),
    "in threes": lambda p: " ".join(entries(p, "{}{}{}")),
    "digit first": lambda p: ", ".join(entries(p, "{2} in r{0}c{1}")),
    "keycaps": lambda p: "".join(f"{digit}\ufe0f\u20e3" for digit in p.solution[1:]),
    "Chinese": lambda p: p.solution.translate(str.maketrans("123456789", "一二三四五六七八九")),
    "the clues": lambda p: "Help? " + "\n".join(rows(p.grid))[1:],
}


@pytest.mark.parametrize("level", ["mini", "easy"])
@pytest.mark.parametrize("writing", WRITINGS)
def test_most_of_a_sudoku_is_spotted_and_not_taken_for_another(level, writing):
    text = WRITINGS[writing](made(level))
    assert gives_away(made(level), text)
    assert not any(gives_away(made(level, seed), text) for seed in (2, 3, 4))


def test_a_row_or_two_give_away_too_little():
    assert not gives_away(made("easy"), made("easy").solution[:18])


def test_a_sliding_solution_is_spotted_with_a_move_missing():
    moves = made("3x3").solution.split()
    for text in (" ".join(moves[1:]), f"try {''.join(moves[:9] + moves[10:])}!"):
        assert gives_away(made("3x3"), text)
        assert not gives_away(made("3x3", 2), text)
    assert not gives_away(made("3x3"), " ".join(moves[:6]))


@pytest.mark.parametrize("level", ["mini", "easy", "3x3"])
def test_talk_and_numbers_give_nothing_away(level):
    assert [text for text in TALK if gives_away(made(level), text)] == []


def test_long_lists_of_marks_seldom_pass_for_a_mini():
    random = Random(1)

    def marks(pupils):
        return "\n".join("Pupil: " + " ".join(random.choices("123456", k=6)) for _ in range(pupils))

    lists = [marks(pupils) for pupils in (10, 30, 60, 200) for _ in range(25)]
    assert sum(gives_away(made("mini"), each) for each in lists) <= 2

from collections import Counter
from random import Random

import pytest

from service.club.two_players.rules import TURN_LEVELS, Position
from service.puzzles.catalogue import KIND_OF
from service.puzzles.kind import Puzzle

SOLUTION = "123456456123231564564231312645645312"


def after(empty, *moves):
    """A move is a cell and a digit."""
    grid = "".join("." if cell in empty else digit for cell, digit in enumerate(SOLUTION))
    puzzle, position = Puzzle("mini", grid, SOLUTION, 1.0), Position(grid, 0)
    for move in moves:
        position = position.after(puzzle, *move)
    return position


def test_every_sudoku_can_be_played_and_nothing_else():
    assert list(TURN_LEVELS) == [level.name for level in KIND_OF["mini"].levels]


def test_a_right_digit_scores_and_passes_the_turn():
    position = after({0, 1, 6}, (0, 1))
    assert (position.progress[0], position.points(0), position.turn) == ("1", 1, 1)


def test_a_wrong_digit_is_not_kept_and_loses_the_turn():
    position = after({0}, (0, 2))
    assert (position.progress[0], position.points(0), position.turn) == (".", 0, 1)


@pytest.mark.parametrize("others", [{6}, {1}, {3, 12}], ids=["row", "column", "box"])
def test_completing_earns_another_go(others):
    position = after({0, *others}, (0, 1))
    assert (position.turn, position.winner) == (0, None)


def test_the_higher_score_wins_and_equal_ones_draw():
    won, drawn = after({0}, (0, 2), (0, 1)), after({0, 1}, (0, 1), (1, 3), (1, 2))
    assert (won.turn, won.winner) == (None, 1)
    assert (drawn.turn, drawn.winner) == (None, None)


def test_faultless_play_favours_neither_seat_and_is_seldom_drawn():
    random, winners = Random(1), Counter()
    for _ in range(20):
        puzzle = KIND_OF["mini"].generate("mini", random)
        empty = [cell for cell, clue in enumerate(puzzle.grid) if clue == "."]
        for _ in range(50):
            position = Position(puzzle.grid, 0)
            for cell in random.sample(empty, len(empty)):
                position = position.after(puzzle, cell, int(puzzle.solution[cell]))
            winners[position.winner] += 1
    assert min(winners[0], winners[1]) > 380
    assert winners[None] < 120

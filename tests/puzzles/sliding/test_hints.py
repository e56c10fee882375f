from random import Random

import pytest

from service.puzzles.kind import Puzzle, Refusal, Verdict
from service.puzzles.sliding import hints
from service.puzzles.sliding.board import (
    MAX_MOVES,
    home,
    movable,
    numbers,
    path_of,
    play,
    progress_of,
    spell,
    tiles_after,
)
from service.puzzles.sliding.generator import SIDES, shuffled
from service.puzzles.sliding.kind import Sliding
from service.puzzles.sliding.method import stages, stages_to_goal

KIND = Sliding()
PUZZLE = Puzzle("3x3", "1 2 3 4 0 6 7 5 8", "5 8", 2, par=2)


def wander(puzzle, moves, random):
    tiles, path = numbers(puzzle.grid), [0]
    for _ in range(moves):
        path.append(random.choice([tile for tile in movable(tiles) if tile != path[-1]]))
        tiles = play(tiles, path[-1:])
    return f"{puzzle.grid} / {spell(path[1:])}"


def follow(puzzle, progress):
    """The techniques of the hints that lead to the goal."""
    techniques = []
    for _ in range(200):
        hint = KIND.hint(puzzle, progress)
        assert hint.position == progress
        techniques.append(hint.technique)
        judgement = KIND.judge(puzzle, progress, hint.moves, going_on=True)
        if judgement.verdict is Verdict.SOLVED:
            return techniques
        progress = judgement.progress
    pytest.fail("The hints go round in circles.")


def test_a_best_move_names_the_tile_its_way_and_the_moves_left():
    hint = KIND.hint(PUZZLE, f"{PUZZLE.grid} / 4")
    assert (hint.technique, hint.moves, hint.targets) == ("best-move", "4", (4,))
    assert str(hint.text) == "Slide 4 left. The shortest way from here takes 3 moves."


def test_a_stage_names_its_tiles_and_their_homes(monkeypatch):
    monkeypatch.setattr(hints, "BUDGET", 0)
    puzzle = Puzzle("3x3", "1 0 2 4 5 3 7 8 6", "2 3 6", 3)
    hint = KIND.hint(puzzle, puzzle.grid)
    assert (hint.technique, hint.targets, hint.area) == ("first-row", (2, 5), (1, 2))
    assert str(hint.text).endswith("bring 2 and 3 home together. Move these tiles in turn: 2 3.")


def test_the_method_takes_rows_then_columns_then_the_corner():
    assert [(stage.part, *stage.tiles) for stage in stages(4)] == [
        ("first-row", 1),
        ("first-row", 2),
        ("first-row", 3, 4),
        ("next-row", 5),
        ("next-row", 6),
        ("next-row", 7, 8),
        ("last-two-rows", 9, 13),
        ("last-two-rows", 10, 14),
        ("last-corner", 11, 12, 15),
    ]


@pytest.mark.parametrize("side", [2, 3, 4, 5])
def test_a_stage_brings_its_tiles_home_and_no_later_stage_moves_them(side):
    random = Random(side)
    for tiles in (shuffled(side, random) for _ in range(10)):
        finished = set()
        for stage, moves in stages_to_goal(tiles):
            assert finished.isdisjoint(moves)
            tiles = play(tiles, moves)
            finished.update(stage.tiles)
            assert all(tiles[home(tile)] == tile for tile in finished)


@pytest.mark.parametrize("budget", [0, 30, 1000])
@pytest.mark.parametrize("level", ["3x3", "4x4", "5x5"])
def test_following_hints_solves_the_board_and_best_moves_never_stop(level, budget, monkeypatch):
    monkeypatch.setattr(hints, "BUDGET", budget)
    puzzle, random = KIND.generate(level, Random(1)), Random(budget)
    for moves in (1, 5, 30, 200):
        best = [name == "best-move" for name in follow(puzzle, wander(puzzle, moves, random))]
        assert best == sorted(best)


@pytest.mark.parametrize("level", SIDES)
def test_the_walkthrough_plays_the_stored_solution(level):
    puzzle = KIND.generate(level, Random(3))
    steps, progress = KIND.walkthrough(puzzle), puzzle.grid
    assert steps[0] == KIND.hint(puzzle, puzzle.grid)
    for step in steps:
        assert step.position == progress
        progress = KIND.judge(puzzle, progress, step.moves, going_on=True).progress
    assert progress == f"{puzzle.grid} / {puzzle.solution}"


def test_at_the_move_limit_hints_lead_back_to_the_start_and_on_to_the_goal():
    puzzle = KIND.generate("4x4", Random(1))
    techniques = follow(puzzle, wander(puzzle, MAX_MOVES, Random(1)))
    assert techniques[techniques.index("start-again") + 1 :] == ["best-move"] * puzzle.par


def test_a_solved_board_has_no_hint():
    with pytest.raises(Refusal, match="already solved"):
        KIND.hint(PUZZLE, f"{PUZZLE.grid} / 5 8")


@pytest.mark.parametrize("strayed", [1, 3, hints.MOST_TAKEN_BACK])
def test_a_short_stray_is_taken_back_and_ends_at_par(strayed, monkeypatch):
    monkeypatch.setattr(hints, "BUDGET", 0)
    puzzle = KIND.generate("4x4", Random(1))
    solution = numbers(puzzle.solution)
    path = list(solution[:5])
    for _ in range(strayed):
        path.append(min(set(movable(play(numbers(puzzle.grid), path))) - {path[-1], solution[5]}))
    progress = f"{puzzle.grid} / {spell(path)}"
    assert KIND.hint(puzzle, progress).moves == spell([*path[:4:-1], solution[5]])
    assert follow(puzzle, progress) == ["take-back"] + ["best-move"] * (puzzle.par - 6)


def test_a_stage_that_is_half_done_gives_the_moves_that_are_left():
    puzzle = KIND.generate("5x5", Random(1))
    stage = max(KIND.walkthrough(puzzle), key=lambda each: len(numbers(each.moves)))
    moves, then = numbers(stage.moves), tiles_after(stage.position)
    progress = progress_of(numbers(puzzle.grid), path_of(stage.position) + moves[:2])
    rest = KIND.rest_of(puzzle, stage, progress)
    assert (numbers(rest.moves), rest.position) == (moves[2:], progress)
    assert str(rest.text) == f"Move these tiles in turn: {rest.moves}."
    assert [tiles_after(progress)[cell] for cell in rest.targets] == [
        then[cell] for cell in stage.targets
    ]

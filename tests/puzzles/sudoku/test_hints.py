from random import Random

import pytest

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.bits import union
from service.puzzles.sudoku.generator import LEVELS, generate
from service.puzzles.sudoku.grid import EMPTY, digits_of
from service.puzzles.sudoku.hints import check, hint, walkthrough
from service.puzzles.sudoku.lessons import lesson
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.solver import solutions

MINI = "4.2......1..5..34..34..6..1......6.5"
MINI_SOLUTION = "412563365124526341134256651432243615"
BEYOND = "...58....1.8.......2..34.6.7.3.2.1...8.....2...5.6.8.9.9.64..1.......9.4....78..."


def first_hint(grid):
    return hint(grid, *solutions(grid), grid)


def filled(progress, solution, cells):
    return "".join(solution[cell] if cell in cells else old for cell, old in enumerate(progress))


def test_a_single_names_the_digits_that_force_it():
    given = first_hint(MINI)
    assert str(given.text) == (
        "Look at box 1. The 1 in r2c4 blocks all but one of its empty cells, so 1 goes in r1c2."
    )
    assert (given.technique, str(given.title)) == ("hidden-single", "Hidden single")
    assert (given.targets, given.pattern, given.area) == ((1,), (9,), (0, 1, 2, 6, 7, 8))


@pytest.mark.parametrize(
    ("grid", "technique", "text"),
    [
        (
            "4.31..85.51.8.432.86....1.468.5...1.7.4.81635135..6..8.76..8.41.416...8..5841276.",
            "x-wing",
            "X-wing: In column 4 and column 8, every place left for 7 lies in row 3 and row 6, "
            "which therefore have no 7 to spare for any other cell. That rules out 7 in r3c3.\n"
            "Hidden single: In box 1, the only place left for 7 is r2c3.",
        ),
        (
            "57641293831..9...6.9263...12..783..99352614877..954..36.712.394129346875..3.79612",
            "skyscraper",
            "Look at row 3 and row 7.\n"
            "Skyscraper: If 8 is not in r3c1, row 3 has it in r3c6. Then 8 is not in r7c6, "
            "so row 7 has it in r7c2. So 8 is in r3c1 or r7c2. That rules out 8 in r9c1.\n"
            "Hidden single: In column 1, the only place left for 8 is r3c1.",
        ),
        (
            "2751834969.3564.7.6.42793.579245..3.5.1.9...78.67.195.128945763457...8.93698.75..",
            "xy-wing",
            "Look at r5c4, r5c7 and r6c5.\n"
            "XY-wing: The candidates of r5c4 are 3 and 6. If it is 6, r5c7 (6 or 2) must be 2; "
            "if it is 3, r6c5 (3 or 2) must be 2. So 2 is in r5c7 or r6c5. "
            "That rules out 2 in r5c6.\n"
            "Hidden single: In box 5, the only place left for 2 is r6c5.",
        ),
        (
            "261.7.3843.781462....32617.1.629.543.35.6.2979...3.861643752918...64.7327...83456",
            "unique-rectangle",
            "Unique rectangle: If r2c2, r2c9, r3c2 and r3c9 held only 5 and 9, the two digits "
            "could be swapped, and the puzzle would have two solutions. Only r3c2 can prevent "
            "that, by being something other than 5 and 9. That rules out 5 and 9 in r3c2.\n"
            "Naked single: The only digit left for r3c2 is 8.",
        ),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_hint_carries_through_to_a_digit(grid, technique, text):
    given = first_hint(grid)
    assert (given.technique, str(given.text)) == (technique, text)


def test_a_hint_of_one_step_is_one_line_that_does_not_repeat_its_title():
    singles = [
        given
        for given in walkthrough(generate("medium", Random(0)).grid)
        if given.technique in ("full-house", "hidden-single", "naked-single")
    ]
    assert singles
    for given in singles:
        assert str(given.title) not in str(given.text)
        assert "\n" not in str(given.text)


def test_a_wrong_entry_comes_first_and_gives_no_digit_away():
    progress = "46" + MINI[2:]
    given = hint(MINI, MINI_SOLUTION, progress)
    assert given == check(MINI, MINI_SOLUTION, progress)
    assert given.targets == (1,)
    assert str(given.text) == "Your entry in r1c2 is wrong. Clear it before you go on."


def test_check_names_every_wrong_entry():
    checked = check(MINI, MINI_SOLUTION, "462513" + MINI[6:])
    assert checked.targets == (1, 4)
    assert "entries in r1c2 and r1c5 are wrong" in str(checked.text)


def test_check_says_so_when_nothing_is_wrong():
    checked = check(MINI, MINI_SOLUTION, "41" + MINI[2:])
    assert (checked.targets, str(checked.text)) == ((), "Every digit you have entered is right.")


def test_a_solved_grid_gets_no_hint():
    with pytest.raises(Refusal, match="already solved"):
        hint(MINI, MINI_SOLUTION, MINI_SOLUTION)


def test_a_hint_recalls_a_uniqueness_pattern_that_an_entry_has_hidden():
    grid = "3....4....46...15...21...7..796.....4..239..1.....194..9...54...31...59....3....7"
    progress = "31...4..9.469..15.9.21...74179648..54..2397.1..357194..9..154...314..59.5.439..17"
    given = hint(grid, *solutions(grid), progress)
    assert (given.technique, given.targets) == ("unique-rectangle", (53,))
    assert "Think back to when fewer cells were filled." in str(given.text)


@pytest.mark.parametrize("level", LEVELS)
def test_any_correct_position_gets_the_right_digit(level):
    random = Random(level)
    for _ in range(2 if level.startswith("killer") else 8):
        puzzle = generate(level, random)
        holes = [cell for cell, digit in enumerate(puzzle.grid) if digit == EMPTY]
        for count in range(0, len(holes), 3):
            progress = filled(digits_of(puzzle.grid), puzzle.solution, random.sample(holes, count))
            given = hint(puzzle.grid, puzzle.solution, progress)
            (cell,) = given.targets
            assert (given.position, progress[cell]) == (progress, EMPTY)
            assert lesson(puzzle.grid, progress).placement.after.digits == filled(
                progress, puzzle.solution, [cell]
            )


@pytest.mark.parametrize("seed", range(6))
def test_a_lesson_tells_all_it_relies_on_and_nothing_else(seed):
    grid = generate("expert", Random(seed)).grid
    for given in walkthrough(grid):
        told, position = lesson(grid, given.position).steps, Position.of(given.position)
        for index, step in enumerate(told):
            relied_on_later = union(later.deduction.relies_on for later in told[index + 1 :])
            assert not step.deduction.relies_on & position.marks
            assert not step.deduction.removes & ~relied_on_later
            position = position.remove(step.deduction.removes)


@pytest.mark.parametrize("level", LEVELS)
def test_a_walkthrough_places_each_digit_in_turn(level):
    puzzle = generate(level, Random(5))
    progress = digits_of(puzzle.grid)
    hints = walkthrough(puzzle.grid)
    for given in hints:
        assert given.position == progress
        progress = filled(progress, puzzle.solution, given.targets)
    assert (progress, len(hints)) == (puzzle.solution, puzzle.grid.count(EMPTY))


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ("11" + EMPTY * 79, "no solution"),
        (EMPTY * 36, "more than one solution"),
        (BEYOND, "beyond"),
    ],
)
def test_a_walkthrough_is_refused_with_its_cause(grid, cause):
    with pytest.raises(Refusal, match=cause):
        walkthrough(grid)

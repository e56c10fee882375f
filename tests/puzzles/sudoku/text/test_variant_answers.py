"""Answers to a Killer, a jigsaw and a diagonal Sudoku."""

from dataclasses import replace
from random import Random

import pytest

from harness.club import with_digit
from service.puzzles.kind import Refusal, Verdict
from service.puzzles.readings import Unclear
from service.puzzles.sudoku.cages.combinations_left import combinations_left
from service.puzzles.sudoku.grid import digits_of, rules_of
from service.puzzles.sudoku.kind import Sudoku
from service.puzzles.sudoku.rules import Cage
from tests.support.chatting import as_rows
from tests.support.set_puzzles import DIAGONAL, JIGSAW, KILLER, relabelled, with_clues

KIND = Sudoku()
BARE = with_clues(KILLER)
BLANK = "." * 81


def judge(puzzle, answer, progress=None):
    return KIND.judge(puzzle, progress or digits_of(puzzle.grid), answer)


def renamed(puzzle, first_digits):
    """With other digits, so that these cells of its solution count up from 1."""
    table = str.maketrans(puzzle.solution[first_digits], "123456789")
    clues = digits_of(puzzle.grid).translate(table)
    return replace(puzzle, grid=clues + puzzle.grid[81:], solution=puzzle.solution.translate(table))


@pytest.mark.parametrize("counting", [slice(0, 9), slice(72, 81), slice(0, 81, 9), slice(8, 81, 9)])
@pytest.mark.parametrize(
    "template", ["{row}", "{number} {row}", "{number}{row}", "{number}: {row}"]
)
def test_a_jigsaws_edge_that_counts_up_is_told_from_labels(counting, template):
    puzzle = renamed(JIGSAW, counting)
    rows = enumerate(as_rows(puzzle.solution).split(), 1)
    text = "\n".join(template.format(number=number, row=row) for number, row in rows)
    assert judge(puzzle, text).verdict is Verdict.SOLVED
    assert KIND.likeness(puzzle, text) == 1


def test_labels_on_the_right_are_told_by_the_regions():
    puzzle = renamed(JIGSAW, slice(0, 81, 9))
    text = "\n".join(f"{row}{n}" for n, row in enumerate(as_rows(puzzle.solution).split(), 1))
    assert judge(puzzle, text).verdict is Verdict.SOLVED


@pytest.mark.parametrize("puzzle", [BARE, with_clues(JIGSAW), DIAGONAL])
@pytest.mark.parametrize("entries", [0, 1, 2, 9, 40])
def test_a_copied_grid_comes_back_however_empty(puzzle, entries):
    progress = puzzle.solution[:entries] + digits_of(puzzle.grid)[entries:]
    text = KIND.as_text(puzzle.grid, progress)
    assert judge(puzzle, text).progress == judge(puzzle, progress).progress == progress
    assert ("|" in text) is (rules_of(puzzle.grid).jigsaw is None)


@pytest.mark.parametrize(
    ("answer", "news", "cells"),
    [
        ("r1c3 7, r2c3 3", "The 11 cage at r1c3 adds up to 10.", (2, 11)),
        ("r1c1 9, r1c2 6", "The 15 cage at r1c1 has reached 15 before it is full.", (0, 1)),
        ("r1c4 2, r2c5 2", "These cells clash: r1c4 and r2c5.", (3, 13)),
        ("r3c3 4, r4c4 4", "These cells clash: r3c3 and r4c4.", (20, 30)),
        (
            "r1c3 5, r2c3 5",
            "These cells clash: r1c3 and r2c3. The 11 cage at r1c3 adds up to 10.",
            (2, 11),
        ),
    ],
)
def test_a_wrong_sum_is_told_apart_from_a_repeat(answer, news, cells):
    judgement = judge(BARE, answer)
    assert (str(judgement.message), judgement.cells) == (f"Saved. 79 cells to go. {news}", cells)


def test_many_wrong_sums_are_told_briefly():
    judgement = judge(BARE, relabelled(BARE).solution)
    assert judgement.verdict is Verdict.WRONG
    assert str(judgement.message).count("adds up to") == 3
    assert "Other sums are wrong too, at r1c5, r1c7" in str(judgement.message)


def test_digits_clash_by_the_puzzles_own_units():
    jigsaw, diagonal = with_clues(JIGSAW), with_clues(DIAGONAL)
    assert judge(jigsaw, "r1c4 5, r3c1 5").cells == (3, 18)
    assert judge(jigsaw, "r1c1 5, r3c3 5").cells == ()
    assert judge(diagonal, "r1c9 5, r9c1 5").cells == (8, 72)


@pytest.mark.parametrize("answer", ["box 1: 163824597", "erase box 3", "第1宫 163824597"])
def test_a_jigsaw_has_no_box_to_name(answer):
    with pytest.raises(Refusal, match="A jigsaw has no boxes"):
        judge(JIGSAW, answer)


def test_a_bare_line_goes_to_a_jigsaws_row_or_column_and_never_to_a_region():
    assert "Read as: row 5." in str(judge(JIGSAW, JIGSAW.solution[36:45]).message)
    assert "Read as: column 5." in str(judge(JIGSAW, JIGSAW.solution[4::9]).message)
    region = "".join(JIGSAW.solution[cell] for cell in rules_of(JIGSAW.grid).regions[3].cells)
    with pytest.raises(Refusal):
        judge(JIGSAW, region)


@pytest.mark.parametrize("row", range(9))
def test_with_no_clues_a_bare_row_is_asked_about(row):
    digits = BARE.solution[9 * row :][:9]
    with pytest.raises(Unclear) as asked:
        judge(BARE, digits)
    offered = {str(each.label): each.answer for each in asked.value.readings}
    assert (
        judge(BARE, offered[f"row {row + 1}"]).progress == (BLANK[: 9 * row] + digits + BLANK)[:81]
    )


def test_a_bare_row_that_goes_on_from_entries_needs_no_question():
    progress = BLANK[:27] + BARE.solution[27:30] + BLANK[30:]
    progress = BARE.solution[:27] + progress[27:]
    assert judge(BARE, BARE.solution[27:36], progress).progress == BARE.solution[:36] + BLANK[36:]


def test_bare_rows_that_fit_anywhere_have_to_be_named():
    with pytest.raises(Refusal, match="Name each row, as in “row 2: 163792485”"):
        judge(with_clues(JIGSAW), as_rows(JIGSAW.solution)[:19])


def test_a_region_and_a_diagonal_can_be_completed():
    for puzzle, unit in ((JIGSAW, 0), (DIAGONAL, -1)):
        *others, last = rules_of(puzzle.grid).units[unit].cells
        progress = digits_of(with_clues(puzzle, *others).grid)
        assert KIND.place(puzzle, progress, last, int(puzzle.solution[last])).completes


def test_likeness_owes_nothing_to_the_solution_but_for_the_whole_of_it():
    random = Random(1)
    disguised = replace(BARE, solution=DIAGONAL.solution)
    for _ in range(50):
        emptied = random.sample(range(81), random.randrange(1, 81))
        digits = "".join("." if n in emptied else each for n, each in enumerate(BARE.solution))
        assert KIND.likeness(BARE, digits) == KIND.likeness(disguised, digits)


@pytest.mark.parametrize("clues", [(), (0,), (0, 40), (0, 20, 40, 60, 80)])
def test_a_few_clues_claim_no_strangers_grid_and_spoil_no_talk(clues):
    puzzle, random = with_clues(KILLER, *clues), Random(2)
    for _ in range(100):
        stranger = "".join(random.choices("123456789..", k=81))
        for cell in clues:
            stranger = with_digit(stranger, cell, puzzle.solution[cell])
        assert KIND.likeness(puzzle, stranger) is None
        assert not KIND.gives_away(puzzle, stranger)
    assert not KIND.gives_away(puzzle, "1 down in 15:53... " + BLANK)


@pytest.mark.parametrize("puzzle", [BARE, JIGSAW])
def test_a_solution_is_spotted_by_rows_and_by_its_cages_or_regions(puzzle):
    rules = rules_of(puzzle.grid)
    for parts in (rules.rows, rules.cages or rules.regions):
        text = ", ".join("".join(puzzle.solution[cell] for cell in part.cells) for part in parts)
        assert KIND.gives_away(puzzle, f"Done! {text[1:]}")
        assert not KIND.gives_away(relabelled(puzzle), text)


@pytest.mark.parametrize(
    ("entries", "left"),
    [
        ({}, ["159", "168", "249", "258", "267", "348", "357", "456"]),
        ({0: "9"}, ["159", "249"]),
        ({0: "9", 8: "4"}, ["159"]),
        ({27: "1", 28: "1"}, ["159", "168", "249", "258", "267", "348", "357", "456"]),
        # Only r1c3 is left for a 1 or a 5, and it cannot hold both.
        ({27: "1", 37: "1", 54: "5", 64: "5"}, ["168", "249", "258", "267", "348", "357", "456"]),
        ({0: "9", 1: "9"}, []),
    ],
)
def test_a_cages_combinations_follow_the_digits_on_the_grid(entries, left):
    cage = Cage((0, 1, 2), 15)
    rules = replace(rules_of(BLANK), cages=(cage,))
    progress = "".join(entries.get(cell, ".") for cell in range(81))
    assert combinations_left(rules, cage, progress) == left

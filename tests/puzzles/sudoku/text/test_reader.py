import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from service.puzzles.kind import MAX_ANSWER_BYTES, Refusal
from service.puzzles.readings import NoAnswer
from service.puzzles.sudoku.grid import CLASSIC, EMPTY, MINI, SHAPES, rules_of
from service.puzzles.sudoku.text import read_answer, read_grid, read_grids, write_grid
from tests.puzzles.sudoku.text import forms
from tests.puzzles.sudoku.text.forms import FORMS, PLAIN, SPACED, TABS, lines, rows, solved

SOLUTION, MINI_SOLUTION = solved(CLASSIC, "582973614"), solved(MINI, "251463")
COUNTING = solved(CLASSIC, "123456789")
ROWS = rows(SOLUTION)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def puzzle_of(solution):
    return "".join(digit if cell % 7 in (1, 3, 4) else EMPTY for cell, digit in enumerate(solution))


PUZZLE, MINI_PUZZLE = puzzle_of(SOLUTION), puzzle_of(MINI_SOLUTION)


def with_row(number, row, template="{row}"):
    changed = [*ROWS[: number - 1], row, *ROWS[number:]]
    return "\n".join(template.format(number=n, row=r) for n, r in enumerate(changed, 1))


def refusal_of(text, shape=None):
    with pytest.raises(Refusal) as caught:
        read_grid(text, shape)
    assert not isinstance(caught.value, NoAnswer)
    return str(caught.value.reason)


@st.composite
def grids(draw):
    """Solutions with any cells emptied, short of those whose edges read like numbering."""
    shape = draw(st.sampled_from(SHAPES))
    solution = solved(shape, draw(st.permutations(shape.digits)))
    assume(shape.digits not in (rows(solution)[0], rows(solution)[-1]))
    emptied = draw(st.sets(st.sampled_from(shape.cells), max_size=len(shape.cells) * 3 // 4))
    return "".join(EMPTY if cell in emptied else digit for cell, digit in enumerate(solution))


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_grid(form):
    for grid in (PUZZLE, SOLUTION, MINI_PUZZLE, MINI_SOLUTION):
        text = FORMS[form](grid)
        assert read_grid(text) == read_grid(text, rules_of(grid)) == grid
        assert read_answer(text, grid, grid) == (grid, None)


@seeded
@given(grids(), st.sampled_from(sorted(forms.BY_ROWS | forms.ON_ONE_LINE)))
def test_any_grid_in_any_form_comes_back(grid, form):
    text = FORMS[form](grid)
    assert [read_grid(text)] == read_grids(text) == [grid]


@seeded
@given(st.sampled_from(sorted(forms.BY_ROWS)), st.data())
def test_a_lost_or_repeated_line_never_gives_another_grid(form, data):
    text = FORMS[form](data.draw(st.sampled_from([PUZZLE, MINI_PUZZLE]))).split("\n")
    index = data.draw(st.integers(0, len(text) - 1))
    damaged = text[:index] + [text[index]] * data.draw(st.sampled_from([0, 2])) + text[index + 1 :]
    try:
        outcome = read_grid("\n".join(damaged))
    except Refusal:
        outcome = None
    assert outcome in (None, PUZZLE, MINI_PUZZLE)


PIECES = [*'1234567890.-_*x|+,;:[]"#>\t\n\n  rcA=…\0\ud800', *ROWS, *rows(MINI_PUZZLE), PUZZLE]


@seeded
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=80).map("".join))
def test_any_text_gives_a_grid_or_a_printable_refusal(text):
    try:
        grid = read_grid(text)
    except Refusal as refusal:
        is_sound = str(refusal.reason).isprintable()
    else:
        is_sound = set(grid) <= {EMPTY, *rules_of(grid).digits}
    assert is_sound


BROKEN = {
    "row 3 has 8 cells.": with_row(3, ROWS[2][1:]),
    "row 1 has 8 cells.": with_row(1, ROWS[0][1:], "Row {number}: {row}"),
    "row 5 has 8 cells.": with_row(5, ROWS[4][1:], "{number}. {row}"),
    "row 6 has 2 cells.": with_row(6, "14"),
    "row 9 has 10 cells.": with_row(9, ROWS[8] + "1"),
    "row 1 has 10 cells.": "my answer 5 " + SPACED(SOLUTION),
    "row 9 has 10 cells": PLAIN(PUZZLE[:72] + ROWS[8]) + ".",
    "row 6 has 5 cells.": PLAIN(MINI_SOLUTION)[:-1],
    "row 1 has 10 cells, though there are 81 in all": " ".join(
        [SOLUTION[:10], SOLUTION[10:18], *ROWS[2:]]
    ),
    "row 1 has 8 cells, though there are 81 in all": json.dumps(
        [list(map(int, row)) for row in [SOLUTION[:8], SOLUTION[8:18], *ROWS[2:]]]
    ),
    "there are 8 rows": "\n".join([*ROWS[:8], "call 555123456"]),
    "there are 4 rows": "\n".join(ROWS[:4]),
    "there are 10 rows": "\n".join([*ROWS, ROWS[0]]),
    "needs 9 rows, but there are 10": "\n".join([ROWS[0], *ROWS]) + " thanks",
    "there is 1 row.": ROWS[0],
    "there are 80 cells": "Day 3 " + SOLUTION[1:],
    "there are 82 cells": PUZZLE + ".",
    "there are 35 cells": MINI_PUZZLE[1:],
    "The 26 cells that begin": "\n".join(forms.chunks(SOLUTION[:80], 27)),
    "row 4 holds k": with_row(4, "8297k6145"),
    "row 2 holds k": with_row(2, "k73614582"),
    "row 7 holds k": with_row(7, "2 9 7 3 k 1 4 5 8"),
    "row 1 holds ²": with_row(1, "58²973614"),
    "row 1 holds 55": forms.CSV(PUZZLE).replace(",", "55,", 1),
    "row 1 holds #": "#DIV/0!" + forms.CSV(PUZZLE),
    "1 to 6, or a dot if empty, but row 1 holds 7": "7" + MINI_SOLUTION[1:],
    "row 5 holds U+0007": with_row(5, "7361\a5829"),
    "row 5 holds U+D800": with_row(5, "7361\ud8005829"),
}

AMBIGUOUS = [
    ("different grids", f"{write_grid(PUZZLE)}\n\n{write_grid(SOLUTION)}"),
    ("different grids", f"{PUZZLE} {SOLUTION}"),
    ("different grids", f"{PLAIN(PUZZLE)}\n\n{PLAIN(MINI_PUZZLE)}"),
    ("a row or a header", "\n".join(["123456789", *ROWS[:8]])),
    ("a row or a header", f"{PLAIN(COUNTING)}\n{ROWS[0]}"),
    ("out of order", "\n".join(f"R{9 - index} {row}" for index, row in enumerate(ROWS))),
    ("columns are labelled B A C", "B,A,C,D,E,F\n" + forms.CSV(MINI_PUZZLE)),
    ("columns are labelled 2 1 3", "c2 c1 c3 c4 c5 c6\n" + SPACED(MINI_PUZZLE)),
    ("row numbers or cells", "1\t4\t\t\t6\n2\t6\t5\t2\n3\t1\t\t\t\t2\n4\t\t2\n5\t3\n6\t\t\t1"),
    ("row 1 has", "\n".join(line.strip() for line in TABS(PUZZLE).split("\n"))),
]


@pytest.mark.parametrize(("cause", "text"), [*BROKEN.items(), *AMBIGUOUS])
def test_a_refusal_names_its_cause(cause, text):
    assert cause in refusal_of(text)


def test_a_first_row_that_counts_is_read_where_the_text_proves_it_a_row():
    unfinished = COUNTING[:70] + EMPTY * 11
    assert read_grid(PLAIN(COUNTING)) == COUNTING
    for form in (write_grid, str, lines("{letter}: {cells}"), forms.headed(PLAIN, "", "")):
        assert read_grid(form(unfinished)) == unfinished


@pytest.mark.parametrize("template", ["{row}", "- {row}", "{row}.", "{n}. {row}", "{n} - {row}"])
@pytest.mark.parametrize("solution", [SOLUTION, MINI_SOLUTION], ids=["9x9", "6x6"])
def test_a_solution_is_read_whichever_of_its_lines_counts_up(template, solution):
    shape = rules_of(solution)
    for unit in shape.rows + shape.columns:
        digits = "".join(solution[cell] for cell in unit.cells)
        grid = solution.translate(str.maketrans(digits, shape.digits))
        text = "\n".join(template.format(n=n, row=row) for n, row in enumerate(rows(grid), 1))
        assert read_grid(text) == grid


@pytest.mark.parametrize(
    "text",
    [
        f"*{PUZZLE}*",
        f"_{PUZZLE}_",
        f"is it {PUZZLE}?",
        f"{PLAIN(PUZZLE)} :-)",
        ". ".join(rows(PUZZLE.replace(EMPTY, "0"))),
        " ".join(f"**C{number}**" for number in range(1, 10)) + "\n" + SPACED(PUZZLE),
        "\n".join(
            f"{number}{ending} row {row}"
            for number, ending, row in zip(
                range(1, 10), ["st", "nd", "rd", *["th"] * 6], rows(PUZZLE), strict=True
            )
        ),
    ],
    ids=["bold", "italic", "question", "smiley", "double space", "bold header", "ordinals"],
)
def test_the_habits_of_chat_add_no_cells(text):
    assert read_grid(text) == PUZZLE


@pytest.mark.parametrize("form", [str, PLAIN])
def test_a_broken_grid_of_the_other_shape_is_told_its_size(form):
    assert "looks like a 9×9 grid" in refusal_of(form(PUZZLE)[1:], MINI)
    assert "looks like a 6×6 grid" in refusal_of(form(MINI_PUZZLE)[1:], CLASSIC)


def test_a_full_stop_after_a_solution_is_no_cell():
    assert read_grid(f"It is {SOLUTION}.") == read_grid(f"{PLAIN(SOLUTION)}.") == SOLUTION


def test_a_grid_of_the_other_shape_is_called_that():
    assert refusal_of(PLAIN(MINI_PUZZLE), CLASSIC) == "That is a 6×6 grid, but this puzzle is 9×9."
    assert refusal_of(PUZZLE, MINI) == "That is a 9×9 grid, but this puzzle is 6×6."


@pytest.mark.parametrize("chat", ["", "hello", "see you at 10", "...", "call 555 123 4567", "2031"])
def test_chat_is_no_grid(chat):
    with pytest.raises(NoAnswer):
        read_grid(chat, CLASSIC)


def test_the_limit_counts_bytes():
    assert read_grid(PUZZLE.ljust(MAX_ANSWER_BYTES)) == PUZZLE
    assert "16 KB" in refusal_of(PUZZLE.ljust(MAX_ANSWER_BYTES - 1) + "é")

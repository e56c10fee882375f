from dataclasses import replace

import pytest

from service.puzzles.kind import Puzzle, Refusal, Verdict
from service.puzzles.readings import NoAnswer, Unclear
from service.puzzles.sudoku.grid import CLASSIC, MINI, rules_of
from service.puzzles.sudoku.kind import Sudoku
from tests.puzzles.sudoku.text.forms import rows, solved


def puzzle_of(solution, is_clue):
    grid = "".join(digit if is_clue(cell) else "." for cell, digit in enumerate(solution))
    return Puzzle("easy", grid, solution, rating=1.0)


BIG = puzzle_of(solved(CLASSIC, "582973614"), lambda cell: cell % 7 in (2, 3, 5))
SMALL = puzzle_of(solved(MINI, "251463"), lambda cell: cell % 7 in (2, 3, 5))
OPEN = puzzle_of(SMALL.solution, lambda cell: cell >= 12)
ROW = rows(BIG.solution)[1]
COLUMN = BIG.solution[1::9]
BOX = "".join(BIG.solution[cell] for cell in CLASSIC.boxes[1].cells)


def judge(text, puzzle=BIG, progress=None):
    return Sudoku().judge(puzzle, progress or puzzle.grid, text)


def changes(text, puzzle=BIG, progress=None):
    before, name_of = progress or puzzle.grid, rules_of(puzzle.grid).name_of
    after = judge(text, puzzle, progress).progress
    return {name_of(cell): digit for cell, digit in enumerate(after) if digit != before[cell]}


def filling(unit, puzzle=BIG):
    name_of = rules_of(puzzle.grid).name_of
    return {name_of(c): puzzle.solution[c] for c in unit.cells if puzzle.grid[c] == "."}


def readings(text, puzzle=BIG, progress=None):
    with pytest.raises(Unclear) as caught:
        judge(text, puzzle, progress)
    for each in caught.value.readings:
        assert f"{each.label} (send “{each.answer}”)" in str(caught.value.reason)
    return {str(each.label): changes(each.answer, puzzle) for each in caught.value.readings}


@pytest.mark.parametrize(
    "text",
    [
        *("r1c2 8", "R1C2=8", "A2=8", "a2 8", "r1 c2: 8.", "row 1 column 2 is 8", "r١c٢ → ٨"),
        *("a2-8...", "r1c2\n8", "r1c2-8", "c2r1 8", "column 2, row 1: 8", "(1,2) 8", "(1, 2)=8"),
        *("128", "1 2 8", "1,2,8", "1, 2, 8", "1-2-8", "1.2.8", "1/2/8", "12 8", "12=8", "1,2=8"),
        *("１２８", "１，２，８", "1️⃣2️⃣8️⃣", "128!", "1\t2\t8"),
        *("8 in r1c2", "8 AT A2", "put 8 into row 1, col 2 please", "8@r1c2", "8 → r1c2"),
        *("第1行第2列填8", "第一行第二列是八", "1行2列 8", "在r1c2填8", "把8填在第1行第2列"),
        *("第 1 橫列第 2 直行：8", "第2直行第1橫列 8"),
    ],
)
def test_one_cell_is_named_in_many_ways(text):
    assert changes(text) == {"r1c2": "8"}


@pytest.mark.parametrize(
    "text",
    [
        *("r1c1 4, A2=5 and a5: 1\nr1c1=4", "114 125 151", "114,125,151", "1 1 4\n1 2 5\n1 5 1"),
        *("1 1 4, 1 2 5; 1 5 1", "4 in r1c1, 125 then r1c5 1", "erase r1c1, 114、125、151"),
    ],
)
@pytest.mark.parametrize("puzzle", [BIG, SMALL], ids=["9x9", "mini"])
def test_several_cells_come_in_one_message(text, puzzle):
    assert changes(text, puzzle) == {"r1c1": "4", "r1c2": "5", "r1c5": "1"}


@pytest.mark.parametrize(
    "text",
    [
        *("r1c2 0", "r1c2 .", "A2=_", "A2=-", "r1c2 x", "r1c2 clear", "120", "1 2 0", "12x"),
        *("erase r1c2", "Delete A2", "clear row 1", "erase box 1", "删除第1行第2列", "r1c2 清除"),
    ],
)
def test_a_cell_is_erased(text):
    assert changes(text, progress=judge("128").progress) == {"r1c2": "."}


@pytest.mark.parametrize(
    "form",
    [
        *("row 2: {}", "ROW 2 {}", "r2={}", "R2 {}.", "2: {}", "B: {}", "2nd row is {}"),
        *(
            "row 2 - {}",
            "row 2:\n{}",
            "第2行：{}",
            "第二行{}",
            "第2橫列 {}",
            "第2列 {}",
            "{}",
            "{}.",
        ),
    ],
)
@pytest.mark.parametrize("gap", ["", " ", ",", " | "])
def test_a_row_is_written_in_many_ways(form, gap):
    for puzzle in (BIG, SMALL):
        row = gap.join(rows(puzzle.solution)[1])
        assert changes(form.format(row), puzzle) == filling(rules_of(puzzle.grid).rows[1], puzzle)


@pytest.mark.parametrize(
    ("text", "units"),
    [
        *((f"{name}{COLUMN}", CLASSIC.columns[1:2]) for name in ("col 2: ", "c2 ", "第2列", "")),
        *((f"{name}{BOX}", CLASSIC.boxes[1:2]) for name in ("box 2: ", "b2 ", "第2宮")),
        (f"row 2: {ROW}, column 2: {COLUMN}", (CLASSIC.rows[1], CLASSIC.columns[1])),
        (f"{BOX[:3]}\n{BOX[3:6]}\n{BOX[6:]}", CLASSIC.boxes[1:2]),
        ("\n".join(rows(BIG.solution)[3:6]), CLASSIC.rows[3:6]),
    ],
)
def test_columns_boxes_and_several_rows(text, units):
    assert changes(text) == {cell: digit for unit in units for cell, digit in filling(unit).items()}


def test_nine_columns_are_not_taken_for_nine_rows():
    text = "\n".join(f"column {at + 1}: {BIG.solution[at::9]}" for at in range(9))
    assert (judge(text).verdict, Sudoku().likeness(BIG, text)) == (Verdict.SOLVED, None)


def test_a_line_with_gaps_is_no_column():
    puzzle = puzzle_of(SMALL.solution, lambda cell: cell == 0)
    assert "row 1" in str(judge("25....", puzzle).message)


def test_a_gap_in_a_row_leaves_its_cell_alone():
    assert changes("row 1: 5........", progress=judge("128").progress) == {"r1c1": "5"}
    assert changes("5" + BIG.grid[1:9]) == {"r1c1": "5"}


@pytest.mark.parametrize(
    ("text", "news"),
    [
        ("128", "Read as: 8 in r1c2. Saved."),
        ("115 120", "Read as: 5 in r1c1 and erase r1c2. Saved."),
        (ROW, "Read as: row 2. Saved."),
        ("r1c2 8", "Saved."),
        (f"row 2: {ROW}", "Saved."),
    ],
)
def test_what_was_worked_out_is_said_back(text, news):
    assert str(judge(text).message).startswith(news)


def test_a_row_that_fits_two_places_is_asked_about_whatever_the_solution():
    puzzle = puzzle_of(SMALL.solution, lambda cell: cell >= 12 and cell % 6 == 0)
    found = readings(SMALL.solution[:6], puzzle)
    assert list(found) == ["row 1", "row 2"]
    assert found["row 1"] == filling(MINI.rows[0], puzzle)
    assert readings(SMALL.solution[:6], replace(puzzle, solution="")) == found


def test_entries_tell_two_places_apart():
    row = SMALL.solution[:6]
    progress = judge(f"r1c1 {SMALL.solution[6]}", OPEN).progress
    assert "row 2" in str(judge(row, OPEN, progress).message)


def test_a_wrong_row_is_placed_like_a_right_one():
    wrong = ROW[-1] + ROW[1:-1] + ROW[0]
    placed = judge(wrong, puzzle_of(BIG.solution, lambda cell: 0 < cell % 9 < 8))
    assert rows(placed.progress)[1] == wrong


def test_six_digits_on_a_mini_may_be_a_row_or_two_entries():
    puzzle = puzzle_of(SMALL.solution, lambda cell: cell in (0, 1))
    assert readings("251 463", puzzle) == {
        "row 1": filling(MINI.rows[0], puzzle),
        "1 in r2c5 and 3 in r4c6": {"r2c5": "1", "r4c6": "3"},
    }


def test_a_row_with_a_slip_is_not_taken_for_entries():
    puzzle = puzzle_of(BIG.solution, lambda cell: cell in range(0, 81, 9))
    assert next(iter(readings("582 973 611", puzzle))) == "row 1"


def test_a_cell_with_dots_after_it_is_no_column():
    assert changes("B3 - 8...") == {"r2c3": "8"}


@pytest.mark.parametrize("text", ["115128", "1 1 5 1 2 8"])
def test_entries_run_together_may_be_a_short_row(text):
    assert readings(text) == {"5 in r1c1 and 8 in r1c2": {"r1c1": "5", "r1c2": "8"}}


def test_taiwan_and_the_mainland_name_rows_and_columns_the_other_way_round():
    assert list(readings("第1列第2行填3", OPEN)) == ["3 in r1c2", "3 in r2c1"]


@pytest.mark.parametrize("text", ["", "hello", "is r3c5 right?", "v2 3", "see you at 8:30", "100"])
def test_other_text_is_no_answer(text):
    with pytest.raises(NoAnswer):
        judge(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("r7c1 5", "no cell r7c1 in a 6×6 grid"),
        ("715", "no cell r7c1"),
        ("G1=5", "no cell G1"),
        ("A0=5", "no cell A0"),
        ("r1c1 7", "cannot hold 7"),
        ("r1c1 12", "cannot hold 12"),
        ("134", "r1c3 is the clue 1, but you put 4"),
        ("r3c5 1 C5=2", "r3c5 is given both 1 and 2"),
        ("r3c5 1 r4c", "“r4c” is not an entry"),
        ("A1=5 B2=", "“B2=” is not an entry"),
        ("r3c5 1 2", "“2” is not an entry"),
        ("r3c5", "“r3c5” is not an entry"),
        ("r3c5 1 \0", "“U+0000” is not an entry"),
        ("r1c1 1 " * 3000, "too long"),
        ("row 7: 123456", "no “row 7” in a 6×6 grid"),
        ("row 1: 25146", "row 1 has 5 cells, but it needs 6"),
        ("row 1: 2514633", "row 1 has 7 cells"),
        ("row 1: 751463", "r1c1 cannot hold 7"),
        ("row 1: 254163", "r1c3 is the clue 1"),
        ("133333", "fits the clues of no row"),
        ("\n".join(rows(SMALL.solution)[:5]), "there are 5 rows"),
        ("\n".join(f"{row[:3]} {row[3:]}" for row in rows(SMALL.solution))[:-4], "row 6 has 3"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Refusal) as caught:
        judge(text, SMALL)
    assert cause in str(caught.value.reason)

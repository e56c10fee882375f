import pytest

from service.puzzles.kind import Refusal
from service.puzzles.sliding.board import goal
from service.puzzles.sliding.text import read_boards, write_board


def test_columns_line_up():
    assert write_board(goal(4)) == " 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n13 14 15  ·"


@pytest.mark.parametrize("side", [2, 3, 4, 5, 9])
def test_a_written_board_reads_back(side):
    assert read_boards(write_board(goal(side))) == [goal(side)]


@pytest.mark.parametrize(
    "text", ["1 2 3 0", "[[1, 2], [3, 0]]", "1 2 / 3 _", "|1|2|\n\n|3|.| # one"]
)
def test_forms_of_a_board(text):
    assert read_boards(text) == [goal(2)]


def test_four_small_boards_are_not_one_board_of_four_rows():
    assert read_boards("1 2 3 0\n" * 4) == [goal(2)] * 4


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1 2 3 0\n\n1 2 0", "Line 3: A board has 4, 9, 16, 25 … numbers"),
        ("1 2 3 4", "from 0 to 3 once, but 0 is missing"),
        ("1 2 3\n4 5 5\n7 8 0", "from 0 to 8 once, but 6 is missing"),
        ("1 2 three 0", "“three” is not a tile number"),
    ],
)
def test_refusals(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_boards(text)


@pytest.mark.parametrize("text", ["123406758", "1234_6758", "123/406/758", "123\n4.6\n758"])
def test_a_small_board_needs_no_spaces(text):
    assert read_boards(text) == [(1, 2, 3, 4, 0, 6, 7, 5, 8)]


BOARD, LARGE = (1, 2, 3, 4, 0, 6, 7, 5, 8), (*range(1, 15), 0, 15)
ROWS, LINE = write_board(BOARD), "1 2 3 4 0 6 7 5 8"


@pytest.mark.parametrize(
    "text",
    [
        *(f"{size}\n{ROWS}" for size in ("3", "3 3", "3x3", "3×3", "Size: 3", "3,,", "Board 12")),
        f"3\n{LINE}",
        "3\n123\n406\n758",
        *(f"{number}{LINE}" for number in ("8 ", "12 ", "1. ", "1) ", "No 7: ", "3\t", "100,")),
        *(f"{LINE}{figures}" for figures in ("\t2", " 57", "\t41\t57\t276361933")),
        f"8 {LINE} 41 57",
        f"1;{LINE};2",
        f"1 {LINE}\t2",
        "1\t" + LINE.replace(" ", "\t"),
        "7\t123406758\t2",
    ],
)
def test_sizes_and_numbers_beside_a_board_are_passed_over(text):
    assert read_boards(text) == [BOARD]
    assert read_boards(f"{text}\n{text}") == [BOARD] * 2


def test_a_table_may_have_a_header():
    assert read_boards(f"id,board,length\n1,{LINE},2") == [BOARD]


def test_boards_as_rows_may_follow_each_other():
    text = f"{ROWS}\n\n4\n{write_board(LARGE)}\n{LINE}\n2\n1 2\n3 0"
    assert read_boards(text) == [BOARD, LARGE, BOARD, goal(2)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"{LINE} 5", "Line 1: .* this has 10"),
        ("1 2 3 0 4 5 6 7", "Line 1: .* this has 8"),
        (f"{LINE}\n3", "Line 2: "),
        (f"3\n3\n{LINE}", "Line 2: "),
        ("3\n1 2 3\n4 0 6\n7 5 5", "Line 2: .* 8 is missing"),
        (f"1234\n{LINE}", "Line 1: "),
    ],
)
def test_a_slip_is_not_taken_for_numbering(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_boards(text)

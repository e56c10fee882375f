import pytest

from service.puzzles.files import decode
from service.puzzles.sliding.text import read_boards
from service.puzzles.sudoku.text import read_grids

GRID = ".51.6346.2.1514..263.514.4632.3251.6"
ROWS = "\r\n".join(GRID[start : start + 6] for start in range(0, 36, 6))
FULL_WIDTH = {ord(mark): ord(mark) + 0xFEE0 for mark in ".123456"}
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
WESTERN = (f"Grille très facile\r\n{ROWS}", ROWS.replace(".", "·"), ROWS.replace("..", "••"))
CHINESE = (f"數獨\r\n{ROWS}", ROWS.translate(FULL_WIDTH), ROWS.replace(".", "□"))


@pytest.mark.parametrize(
    ("texts", "encodings"),
    [
        ((GRID, ROWS), UNICODE),
        (WESTERN, (*UNICODE, "cp1252")),
        (CHINESE, (*UNICODE, "gbk", "big5")),
    ],
)
def test_a_small_grid_is_read_however_it_was_saved(texts, encodings):
    for text in texts:
        for encoding in encodings:
            assert read_grids(decode(text.encode(encoding))) == [GRID], (text, encoding)


@pytest.mark.parametrize(
    "saved", ['"1","2"\r\n"0","3"\r\n', "sep=;\r\n1;2\r\n0;3", "1,2\r\n,3\r\n", "1,2,0,3,", "1203,"]
)
def test_a_sliding_board_from_a_spreadsheet(saved):
    assert read_boards(saved) == [(1, 2, 0, 3)]

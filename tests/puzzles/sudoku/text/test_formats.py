import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.puzzles.files import answers_in
from service.puzzles.kind import Refusal
from service.puzzles.sudoku.grid import EMPTY, rules_of
from service.puzzles.sudoku.solver import solutions
from service.puzzles.sudoku.tall_boxes import turned
from service.puzzles.sudoku.text import Found, find_grids, read_grids, write_grid
from tests.puzzles.sudoku.text import saved
from tests.puzzles.sudoku.text.forms import CSV, PLAIN, headed, lines
from tests.puzzles.sudoku.text.saved import FIRST, GAMES, LISTS, SECOND, SMALL, SPARSE, solution

STATE = solution(FIRST)[:12] + FIRST[12:]
TALL = "36.....2.31...24....42...35.2.....56"


def outcomes(text):
    return [(each.line, each.grid or str(each.refusal)) for each in find_grids(text)]


@pytest.mark.parametrize("name", LISTS)
@pytest.mark.parametrize("grids", [[FIRST, SECOND], [SECOND, SPARSE, FIRST], [SMALL, turned(TALL)]])
def test_every_list_gives_its_puzzles(name, grids):
    text = LISTS[name](grids)
    assert read_grids(text) == read_grids("\ufeff" + text.replace("\n", "\r\n")) == grids


@pytest.mark.parametrize("name", GAMES)
def test_a_saved_game_is_its_clues_to_solve_and_its_entries_to_answer(name):
    text = GAMES[name](FIRST, STATE)
    assert read_grids(text) == [FIRST]
    [answer] = answers_in(text)
    assert read_grids(answer, solved=True) == [STATE]


def test_sizes_and_layouts_may_be_mixed():
    text = f"{SECOND}\n\n{PLAIN(SMALL)}\n\n{PLAIN(FIRST)}\n{SMALL}"
    assert outcomes(text) == [(1, SECOND), (3, SMALL), (10, FIRST), (19, SMALL)]


def test_a_grid_in_two_layouts_counts_once():
    assert read_grids(f"{write_grid(FIRST)}\nor on one line:\n{FIRST}") == [FIRST]


def test_a_sheet_may_part_its_grids_by_an_empty_row():
    assert read_grids(f"{CSV(FIRST)}\n,,,,,,,,\n{CSV(SECOND)}") == [FIRST, SECOND]


def test_pencil_marks_may_stand_on_one_line():
    assert read_grids(" ".join(saved.candidates(FIRST))) == [FIRST]


def test_a_plus_between_rows_marks_no_entry():
    assert read_grids(lines(end="+")(solution(FIRST))) == [solution(FIRST)]


def test_one_solution_in_a_bare_list_is_a_grid_like_the_others():
    grids = [FIRST, solution(FIRST), SECOND]
    assert read_grids("\n".join(grids)) == grids


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (PLAIN(SECOND)[:-1], "row 9 has 8 cells"),
        (PLAIN(SECOND)[:-10], "there are 8 rows"),
        (PLAIN(SECOND).replace("7", "k", 1), "row 2 holds k"),
        (write_grid(SECOND).rsplit("\n", 4)[0], "6 rows"),
        (saved.pencilled(SECOND).replace("6", "66", 1), "Row 1 of these pencil marks"),
        (SECOND[1:], "80 cells"),
        (SECOND[:25], "25 cells"),
        ("2,6.10004E+80,easy", "A spreadsheet has rounded"),
    ],
    ids=range(8),
)
def test_a_broken_entry_is_named_and_stops_no_other(broken, cause):
    text = f"{write_grid(FIRST)}\n\n{broken}\n\n{write_grid(SPARSE)}"
    first, (line, reason), last = outcomes(text)
    assert (first, line, last[1]) == ((1, FIRST), 13, SPARSE)
    assert cause in reason
    with pytest.raises(Refusal, match="On line 13: "):
        read_grids(text)


@pytest.mark.parametrize("row", ["2,,easy", f"2,{SECOND[1:]},{solution(SECOND)}"])
def test_a_row_of_a_table_without_its_puzzle_is_refused(row):
    found = find_grids(f"id,puzzle,level\n1,{FIRST},easy\n{row}\n3,{SECOND},hard")
    assert [(each.line, each.grid) for each in found] == [(2, FIRST), (3, None), (4, SECOND)]


def test_columns_out_of_order_are_refused_in_a_list_too():
    shuffled = headed(CSV, "", ",", "BACDEFGHI")
    assert "out of order" in outcomes(f"{CSV(FIRST)}\n{shuffled(SECOND)}")[1][1]


def test_a_broken_state_is_not_taken_for_no_entries():
    with pytest.raises(Refusal, match=r"On line 13: .*row 1 has 8 cells"):
        read_grids(saved.sdk(FIRST, STATE).replace(STATE[:9], STATE[:8]), solved=True)


def test_xml_is_read_as_far_as_it_is_sound():
    text = LISTS["OpenSudoku"]([FIRST, SECOND]).replace('69"/>', '69"/>\n<game data="1')
    first, second, (line, reason) = outcomes(f'<?xml version="1.0"?>\n{text}')
    assert (first, second, line) == ((4, FIRST), (5, SECOND), 6)
    assert "XML is broken" in reason


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<!DOCTYPE a [<!ENTITY b "1">]><opensudoku><game data="&b;"/></opensudoku>', "DOCTYPE"),
        ("<opensudoku></opensudoku>", "no Sudoku grid"),
        ("Dear diary", "no Sudoku grid"),
        ("", "no Sudoku grid"),
    ],
)
def test_a_text_with_no_puzzle_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        find_grids(text)


def test_tall_boxes_are_turned_to_be_played():
    tall, wide, broken = find_grids(f"{TALL}\n{SMALL}\n11{'.' * 34}")
    assert (tall.grid, tall.is_turned, len(solutions(tall.grid))) == (turned(TALL), True, 1)
    assert (wide.grid, wide.is_turned, broken.is_turned) == (SMALL, False, False)


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(sorted(LISTS)), st.data())
def test_a_damaged_file_gives_grids_or_printable_refusals(name, data):
    text = LISTS[name]([FIRST, SECOND])
    start = data.draw(st.integers(0, len(text)))
    text = (
        text[:start]
        + data.draw(st.text(max_size=3))
        + text[start + data.draw(st.integers(0, 30)) :]
    )
    try:
        found = find_grids(text)
    except Refusal as refusal:
        found = [Found(1, refusal=refusal.reason)]
    for each in found:
        if each.grid:
            assert set(each.grid) <= {EMPTY, *rules_of(each.grid).digits}
        else:
            assert str(each.refusal).isprintable()

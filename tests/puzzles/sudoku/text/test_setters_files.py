"""Setters' JSON and links, as people save, paste and forward them."""

import json
from textwrap import wrap
from urllib.parse import quote

import pytest

from service.puzzles import files
from service.puzzles.kind import Refusal
from service.puzzles.sudoku.text import find_grids
from service.puzzles.sudoku.text.formats.found import MOST_BROKEN
from service.puzzles.sudoku.text.fpuzzles.packing import LONGEST_PAYLOAD
from service.puzzles.sudoku.text.messages import words_and_grids
from tests.support.own_puzzles import EASY, HARD_MINI
from tests.support.set_puzzles import DIAGONAL, JIGSAW, KILLER
from tests.support.setters import as_json, as_link, packed, saved

PAYLOAD = packed(as_json(KILLER))
LINK = f"https://f-puzzles.com/?load={PAYLOAD}"
PRETTY = json.dumps(saved(KILLER.grid), indent=4)
SHORT = "https://sudokupad.app/abc123"
ROWS = "\n".join(wrap(EASY.replace(".", "0"), 9))


def read(text):
    return [(each.line, each.grid or str(each.refusal)) for each in find_grids(text)]


def test_the_payload_has_what_gets_mangled():
    assert set("+/") <= set(PAYLOAD)


@pytest.mark.parametrize(
    "text",
    [
        PRETTY,
        PRETTY.replace("\n", "\r\n"),
        "\ufeff" + as_json(KILLER),
        f"Week 12, 2027-03-01\n\n```json\n{PRETTY}\n```\nEnjoy!",
        f"[{as_json(KILLER)}]",
        LINK,
        LINK.rstrip("="),
        LINK.replace("+", " "),
        f"Try <{LINK}>, it is good.",
        f"[Monday]({LINK})",
        json.dumps([LINK]),
        f'1,Monday,"{LINK}"',
        "\r\n".join(wrap(LINK, 76, break_on_hyphens=False)),
        "> " + "\n> ".join(wrap(LINK, 72, break_on_hyphens=False)),
        f"www.f-puzzles.com/?load={quote(PAYLOAD, safe='')}",
        f"https://sudokupad.app/fpuzzles{PAYLOAD}",
        f"https://beta.sudokupad.app/fpuz{quote(PAYLOAD)}?setting-nogrid=1&setting-x=0",
        f"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{PAYLOAD}&setting-x=1",
        f"https://sudokupad.svencodes.com/sudoku/fpuzzles{PAYLOAD}#top",
        f"https://a.example/?u={quote('https://f-puzzles.com/?load=' + quote(PAYLOAD), '')}&a=1",
        f"fpuzzles{PAYLOAD}",
    ],
    ids=lambda text: ascii(text[:40]),
)
def test_every_form_gives_the_same_puzzle(text):
    assert [grid for _, grid in read(text)] == [KILLER.grid]


def test_a_link_from_the_javascript_library_keeps_its_emoji():
    [found] = find_grids(
        "https://f-puzzles.com/?load=N4IgzglgXgpiBcA2ANCATgVwDYzDALgiIDzeABILwbgQnsioDmaEAJg"
        "gNougBuAhlhnPAFY6EDjAB2CfJhgBfZMDkL5ilQF1k7Fcu1KF6zTq26Z+44cOmjV5ZfNm9qmUA==="
    )
    assert (found.grid, found.rules_text) == ("5" + "." * 35, "笼 🙂")


def test_a_list_may_mix_all_of_them_and_keeps_its_lines():
    lines = ["Our week", EASY, f"Tuesday: {LINK}", "", as_json(JIGSAW), f"# {LINK}", HARD_MINI]
    lines += [as_link(DIAGONAL), "Sunday", ROWS, PRETTY]
    expected = {2: EASY, 3: KILLER.grid, 5: JIGSAW.grid, 7: HARD_MINI, 8: DIAGONAL.grid, 10: EASY}
    assert read("\n".join(lines)) == [*expected.items(), (19, KILLER.grid)]


@pytest.mark.parametrize("layout", [{}, {"indent": 2}])
def test_an_array_holds_many(layout):
    grids = [KILLER.grid, EASY, JIGSAW.grid]
    assert [grid for _, grid in read(json.dumps(list(map(saved, grids)), **layout))] == grids


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (SHORT, "short link"),
        ("https://f-puzzles.com/?id=yxabc123", "short link"),
        ("Friday: tinyurl.com/abc123", "short link"),
        (f"https://sudokupad.app/scl{PAYLOAD}", "format “scl”"),
        (f"https://app.crackingthecryptic.com/sudoku/?puzzleid=ctc{PAYLOAD}", "format “ctc”"),
        ("https://puzzles.example/12", "not to f-puzzles or SudokuPad"),
        (LINK[:700], "cut short or damaged"),
        ("https://f-puzzles.com/?load=", "cut short or damaged"),
        ("https://f-puzzles.com/?load=////", "cut short or damaged"),
        (f"https://f-puzzles.com/?load={packed('hello')}", "cut short or damaged"),
        (f"https://f-puzzles.com/?load={packed('{' + ' ' * 70_000)}", "too large"),
        (LINK.rstrip("=") + "A" * LONGEST_PAYLOAD, "too large"),
        (as_json(KILLER)[:700], "JSON"),
        (as_json(KILLER)[:-1] + ",}", '"15"}], }'),
        (as_json(KILLER).replace('"', "“"), "JSON is broken"),
        (as_json(KILLER)[:-1] + ', "killercage": []}', "“killercage” twice"),
        (as_json(KILLER, title="a" * 70_000), "too large"),
        ('{"size": ' + "9" * 5000 + "}", "too large"),
        ('{"grid": ' + "[" * 5000, "nested too deeply"),
        ('{"grid": ' + "[" * 16 + "]" * 16 + "}", "nested too deeply"),
        (EASY[1:], "80"),
    ],
    ids=lambda text: ascii(text[:40]),
)
def test_a_broken_one_is_refused_by_its_cause_and_stops_no_other(broken, cause):
    first, (line, reason), last = read(f"{LINK}\n{broken}\n{as_json(JIGSAW)}")
    assert (first, line, last) == ((1, KILLER.grid), 2, (3, JIGSAW.grid))
    assert cause in reason


def test_a_broken_object_of_many_lines_is_one_refusal():
    (_, reason), (_, grid) = read(PRETTY.replace("true", "yes", 1) + "\n" + EASY)
    assert ('"given": yes' in reason, grid) == (True, EASY)


@pytest.mark.parametrize("end", ["tr", '"giv', "{}, "])
def test_json_that_is_cut_off_says_so(end):
    text = as_json(KILLER)
    [(_, reason)] = read(text[: text.index(end) + len(end)])
    assert "stops before its end" in reason


def test_a_short_link_by_itself_says_what_to_give():
    [(_, reason)] = read(f"Have a look: {SHORT}")
    assert "Give the long link" in reason


@pytest.mark.parametrize(
    "text",
    [
        f"Source: {SHORT}\n{EASY}",
        f"# {SHORT}\n{EASY}",
        f"{EASY},{SHORT}",
        f"{EASY} # {LINK}",
        json.dumps({"grid": [list(map(int, row)) for row in ROWS.split()]}),
    ],
    ids=lambda text: ascii(text[:40]),
)
def test_a_classic_with_its_source_beside_it_is_only_that(text):
    assert [grid for _, grid in read(text)] == [EASY]


def test_a_short_link_on_a_line_of_its_own_is_not_dropped_silently():
    first, (line, reason) = read(f"{EASY}\n{SHORT}")
    assert (first, line, "short link" in reason) == ((1, EASY), 2, True)


def test_a_setters_file_is_no_answer_that_could_wipe_a_board():
    assert files.answers_in(as_json(KILLER)) == [as_json(KILLER)]


@pytest.mark.parametrize(
    "text",
    [
        f"Cup 2027 {LINK}\n3 days",
        f"Cup 2027 <{LINK}> 3 days",
        f"Cup 2027\n```json\n[{PRETTY}]\n```\n3 days",
        f"Cup 2027\n3 days\n{LINK.rstrip('=')}",
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_the_words_of_a_message_are_parted_from_its_puzzle(text):
    words, grids = words_and_grids(text)
    assert [line.strip() for line in words.split("\n")] == ["Cup 2027", "3 days"]
    assert read(grids) == read(text)


@pytest.mark.parametrize(
    ("head", "ruin"),
    [("", '{"grid": [[{\n'), (f"{SHORT}\n", '{"ruleset": 1}'), ("<opensudoku>", "<game/>")],
)
def test_reading_stops_once_too_many_puzzles_are_broken(head, ruin):
    assert len(find_grids(head + ruin * (MOST_BROKEN - 1))) >= MOST_BROKEN - 1
    with pytest.raises(Refusal) as refused:
        find_grids(head + ruin * 100_000)
    reason = str(refused.value.reason)
    assert reason.startswith("More than 2000 of those puzzles cannot be read. On line 1: ")

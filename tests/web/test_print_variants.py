"""A variant on paper and in its walk-through: with its rules, and all of it on the page."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from harness.club import puzzle_id
from service.app import create_app
from service.club.calendar.tables import PuzzleRow
from service.club.play import printing
from service.painting import fonts
from service.paper import pages as page_size
from service.puzzles.sudoku.grid import rules_of
from service.puzzles.sudoku.rules import Variant
from service.puzzles.sudoku.wording import RULE_OF
from tests.support.administering import let_in
from tests.support.odd_puzzle import ODD

SMALLEST_SUM = 6
"""In points."""


@pytest.fixture
def engine_name():
    return "sqlite"


def practice(club, level, **changes):
    (found,) = printing.take_fresh(club, level, 1)
    with club.database.write() as session:
        row = session.get(PuzzleRow, found)
        for name, value in changes.items():
            setattr(row, name, value)
        return row.id, row.grid


def set_in(pdf):
    """For each page, each run of text with where it starts and its size."""
    found = []

    def note(text, outer, inner, _, size):
        if text.strip():
            x, y = (outer[0] * inner[n] + outer[n] for n in (4, 5))
            found[-1].append((text.strip(), x, y, size * outer[0]))

    for page in PdfReader(BytesIO(pdf)).pages:
        found.append([])
        page.extract_text(visitor_text=note)
    return found


def letters(*pages):
    return "".join(text for page in pages for text, *_ in page).replace(" ", "")


@pytest.mark.parametrize("copies", [1, 2])
def test_each_rule_and_the_setters_words_stand_beside_the_grid(client, club, copies):
    found, _ = practice(club, "easy", grid=ODD, rules_text="Good <b>luck</b>!\r\n\r\n(By Ada)")
    first, _ = set_in(client.get("/print/puzzles", query_string={"id": [found] * copies}).data)
    for words in *map(str, RULE_OF.values()), "Good <b>luck</b>! (By Ada)":
        assert letters(first).count(words.replace(" ", "")) == copies


@pytest.mark.parametrize(
    "text", ["big " * 500, "W" * 2000, "x\n" * 300, "笼内不重复。" * 333], ids=len
)
def test_long_rules_follow_the_grid_in_full_and_inside_the_margins(client, club, text):
    if not fonts.font_of(text[0]):
        pytest.skip("needs a Chinese font: install fonts-wqy-microhei")
    found, _ = practice(club, "easy", rules_text=text)
    first, *further, _ = set_in(client.get(f"/print/puzzle/{found}").data)
    lines = [line for page in further for line in page if set(line[0]) <= set(text)]
    assert "printedfurtheron" in letters(first)
    assert letters(lines) == "".join(text.split())
    for words, x, y, size in lines:
        right = x + page_size.stringWidth(words, fonts.font_of(words[0]), size)
        assert right <= page_size.RIGHT
        assert page_size.MARGIN - 1 <= y <= page_size.BODY_TOP


@pytest.mark.parametrize("path", ["puzzle/{0}", "puzzles?id={0}&id={0}", "walkthrough/{0}"])
def test_sums_are_large_enough_to_read_on_every_page(client, club, path):
    found, grid = practice(club, "killer-easy")
    pdf = client.get(f"/print/{path.format(found)}").data
    highest = str(max(cage.sum for cage in rules_of(grid).cages))
    for page in set_in(pdf)[:3]:
        assert min(size for text, *_, size in page if highest in text.split()) >= SMALLEST_SUM


def test_a_walkthrough_gives_the_rules_on_the_web_and_on_paper(client, club):
    found, _ = practice(club, "diagonal-easy", rules_text="Mind the <i>X</i>")
    rule, page = str(RULE_OF[Variant.DIAGONAL]), client.get(f"/walkthrough/{found}").text
    first, *_ = set_in(client.get(f"/print/walkthrough/{found}").data)
    assert rule in page
    assert "Mind the &lt;i&gt;X&lt;/i&gt;" in page
    assert f"{rule}The setter's rulesMind the <i>X</i>".replace(" ", "") in letters(first)


@pytest.mark.parametrize("lineup", [("killer-easy",)])
def test_an_admins_preview_has_the_cages(club, settings):
    root = let_in(create_app(club, settings), club)
    page = root.post(f"/admin/puzzles/{puzzle_id(club, 'killer-easy')}/preview").text
    assert "Cage of " in page
    assert 'class="cage"' in page

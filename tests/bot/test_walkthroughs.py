import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from harness.club import puzzle_id
from service.club.play import hints
from service.puzzles.frames import frames
from tests.support.chatting import labels, press, touch


@pytest.fixture
def lineup():
    return ("hard", "3x3")


@pytest.fixture(autouse=True)
def closed(telegram, club, clock):
    """The steps of each level, on a day that has closed."""
    ids = {level: puzzle_id(club, level) for level in club.lineup}
    clock.advance(days=2)
    return {level: frames(hints.walkthrough(club, None, each).steps) for level, each in ids.items()}


@pytest.mark.parametrize("level", ["hard", "3x3"])
def test_one_message_turns_through_every_step_with_a_picture_a_page(ada, closed, level):
    page = ada.ask(f"/explain {level} 2027-01-15")
    seen = [(page.text, page.photo)]
    while "Next steps ›" in labels(page):
        touch(ada, page, "Next steps")
        seen.append((page.text, page.photo))
    numbers = [[*map(int, re.findall(r"^(\d+)\. ", text, re.MULTILINE))] for text, _ in seen]
    assert [number for each in numbers for number in each] == [
        each.number for each in closed[level]
    ]
    assert all([frame.number] in numbers for frame in closed[level] if not frame.routine)
    assert len({photo for _, photo in seen} - {None}) == len(seen)
    touch(ada, page, "Back")
    assert ((page.text, page.photo), ada.unread) == (seen[-2], [])


def test_a_hard_step_is_a_tap_away_and_has_a_key(ada, closed):
    page = ada.ask("/explain hard 2027-01-15")
    while "❌ Ruled out" not in page.text:
        touch(ada, page, "Next hard step" if "Next hard step" in labels(page) else "Next steps")
    assert str(next(frame for frame in closed["hard"] if frame.leads_on).step.text) in page.text


def test_it_prints_with_its_hard_steps(ada, closed):
    file = press(ada, ada.ask("/explain hard 2027-01-15"), "Print").document
    text = "".join(page.extract_text() for page in PdfReader(BytesIO(file.content)).pages)
    assert text.count("Ruled out") == sum(frame.leads_on for frame in closed["hard"]) > 0

"""A board fits a phone, also with big text, and is small to fetch."""

import gzip

import httpx
import pytest
from playwright.sync_api import expect

from service.club.play import hints
from service.club.time_attack import time_attack
from tests.support.browsing import PHONE
from tests.support.modes import MODES
from tests.support.turns import Table

# For the page and all its files: as they are, if each is compressed, and as they are sent.
MOST_BYTES, MOST_COMPRESSED, MOST_SENT = 82_000, 33_000, 50_000
# The texts that run into another, or out of the screen.
CRAMPED = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), lines = [];
  while (texts.nextNode()) {
    const text = texts.currentNode, range = new Range();
    const skipped = text.parentElement.closest(".unseen, .messages, #path, bdi");
    if (skipped || !text.data.trim() || !text.parentElement.checkVisibility()) continue;
    range.selectNode(text);
    for (const box of range.getClientRects()) lines.push({ text, box });
  }
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
    && Math.abs(a.top + a.bottom - b.top - b.bottom) < (a.height + b.height) * 0.7;
  return lines.filter(({ text, box }) => box.top < -2 || box.right > screen.width
    || lines.some((other) => other.text !== text && meet(box, other.box)))
    .map(({ text }) => text.data);
}"""


@pytest.fixture
def lineup():
    return ("easy", "3x3")


@pytest.mark.parametrize("locale", ["en", "zh-TW"])
def test_with_big_text_no_label_runs_into_another(visit, club, ada, locale):
    daily = ada.start("easy")
    hints.hint(club, ada.id, daily.id)
    others = [MODES["practice"](ada, "3x3"), MODES["duel"](ada, "mini")]
    time_attack.start(club, ada.id)
    paths = [f"/play/{attempt.puzzle.id}" for attempt in (daily, *others)]
    page, cramped = visit(PHONE, member=ada, locale=locale).page, {}
    for path in [*paths, "/time-attack", f"/two-players/{Table.of(ada).id}"]:
        page.goto(path)
        expect(page.get_by_role("grid")).to_be_visible()
        for size in ("100%", "150%", "200%"):
            page.evaluate("size => document.documentElement.style.fontSize = size", size)
            cramped[path, size] = page.evaluate(CRAMPED)
    assert {where: found for where, found in cramped.items() if found} == {}
    page.evaluate("document.querySelector('.bar').style.fontSize = '1rem'")
    page.evaluate("document.querySelector('.seats').style.fontSize = '2rem'")
    assert page.evaluate(CRAMPED)


@pytest.mark.parametrize("level", ["easy", "3x3"])
def test_the_board_stays_within_its_size(visit, site, ada, level):
    page = visit(PHONE, member=ada).page
    page.goto(f"/play/{ada.start(level).puzzle.id}")
    loaded = page.evaluate("performance.getEntries().map(each => each.name)")
    with httpx.Client(cookies={"puzzleday": ada.token}, timeout=60) as client:
        files = [client.get(url) for url in set(loaded) if site in url and "/api/" not in url]
    assert len(files) > 30
    assert sum(len(each.content) for each in files) < MOST_BYTES
    assert sum(len(gzip.compress(each.content)) for each in files) < MOST_COMPRESSED
    assert sum(each.num_bytes_downloaded for each in files) < MOST_SENT

import pytest
from playwright.sync_api import expect

from harness.club import next_day
from tests.support.browsing import PHONE
from tests.support.standings import CASES, marks_in, solve_every_way


@pytest.fixture
def lineup():
    return tuple(CASES)


def test_a_result_stands_the_same_on_every_page(visit, club, ada):
    started = solve_every_way(ada)
    visitor = visit(PHONE, member=ada)
    page = visitor.page

    def check(places, levels=CASES):
        for level in levels:
            time, mark = CASES[level]
            text = page.locator(places).filter(has_text=time).inner_text()
            assert marks_in(text) == ([mark] if mark else []), (page.url, places, level)

    def open_and_check(path, *where):
        page.goto(path)
        check(*where)

    open_and_check("/", ".slot")
    expect(page.locator(".slot.solved", has_text="✓")).to_have_count(4)
    expect(page.locator(".slot:not(.solved)")).to_have_text("Medium 5:00 void")
    expect(page.get_by_text("4 of 5 solved")).to_be_visible()
    assert visitor.flaws() == []
    open_and_check("/me", ".history tr")
    open_and_check("/leaderboard", ".cards > section", ["mini", "easy", "hard"])
    expect(page.locator(".standings tbody tr")).to_have_count(3)
    for level in ("easy", "hard"):
        page.goto(f"/leaderboard/{started[level].puzzle.id}")
        check("main", [level])
    for level, attempt in started.items():
        page.goto(f"/play/{attempt.puzzle.id}")
        check(".verdict", [level])
        check("#share-line", [level])
        expect(page.locator("#verdict")).to_have_text(
            "Struck out" if level == "medium" else "Solved!"
        )

    next_day(club), next_day(club)
    open_and_check("/archive/2027-01-15", ".archived")
    expect(page.locator(".tag.solved")).to_have_count(4)
    page.goto("/archive")
    expect(page.get_by_role("link", name="Jan 15: 4 of 5 solved")).to_be_visible()


def test_whoever_solved_a_replaced_puzzle_is_told_and_offered_the_new_one(visit, ada):
    solve_every_way(ada)
    page = visit(PHONE, member=ada).page
    page.goto("/")
    new_one = page.locator(".slot", has_text="Play the new one").get_attribute("href")
    page.get_by_role("link", name="An admin has replaced this puzzle").click()
    expect(page.locator("#outcome")).to_contain_text("your better points count")
    page.locator("#outcome").get_by_role("link", name="Play the new one").click()
    expect(page).to_have_url(new_one)
    expect(page.get_by_role("button", name="Start")).to_be_visible()

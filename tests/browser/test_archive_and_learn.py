from dataclasses import replace

import pytest
from playwright.sync_api import expect

from harness.club import open_today, puzzle_id
from service.club.play import printing, walkthroughs
from tests.support.browsing import DESKTOP, PHONE


@pytest.fixture
def hard(club, clock, ada):
    """The id of a hard puzzle on a day that has closed, of which Ada solved the mini."""
    open_today(replace(club, lineup=("hard",)))
    found = puzzle_id(club, "hard")
    ada.solve("mini")
    clock.advance(days=2)
    return found


@pytest.fixture
def outline(club, hard):
    found = walkthroughs.walkthrough(club, None, hard)
    return found.outline(found.end)


def expect_step(page, frame):
    expect(page.locator("section:visible")).to_contain_text(f"Step {frame.label} of ")
    words = frame.singles[-1].entry if frame.singles else str(frame.step.text)
    expect(page.locator("section:visible")).to_contain_text(words)
    expect(page.locator(f"[data-step='{frame.label}'] .diagram")).to_be_visible()


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_no_page_has_a_flaw(visit, ada, hard, device, scheme):
    visitor = visit(device, member=ada, color_scheme=scheme)
    for path in (
        "/archive",
        "/archive/2027-01-15",
        f"/walkthrough/{hard}",
        f"/walkthrough/{hard}?at=crux",
        "/print",
        "/learn",
        "/learn/alternating-chain",
    ):
        visitor.page.goto(path)
        assert (path, visitor.flaws()) == (path, [])


def test_the_empty_archive_has_no_flaw(visit):
    visitor = visit(PHONE, color_scheme="dark")
    visitor.page.goto("/archive")
    assert visitor.flaws() == []


def test_stepping_by_keys_and_buttons_and_back_from_a_technique(visit, hard, outline):
    page = visit().page
    page.goto(f"/walkthrough/{hard}")
    for key in "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft":
        page.keyboard.press(key)
    expect_step(page, outline.at(2))

    page.get_by_role("button", name="Back").click()
    page.get_by_role("button", name="To the crux").click()
    expect(page.get_by_text("This is the crux")).to_be_visible()
    title = str(outline.crux.step.title)
    page.get_by_role("link", name=title).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    page.go_back()
    expect_step(page, outline.crux)

    page.get_by_role("slider").press("End")
    expect_step(page, outline.steps[-1])
    expect(page.get_by_role("button", name="Next", exact=True)).to_be_disabled()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_run_unfolds_at_any_single_and_folds_again(visit, hard, outline, scripts):
    run, end = outline.steps[-2:]
    page = visit(PHONE, java_script_enabled=scripts).page
    page.goto(f"/walkthrough/{hard}?at={run.label}")
    page.get_by_role("button", name=run.singles[-2].entry).click()
    expect_step(page, run.singles[-2])
    expect(page.locator(".diagram:visible")).to_be_in_viewport(ratio=0.9)
    page.reload()
    page.get_by_role("button", name="Fold the singles").click()
    expect_step(page, run)
    page.get_by_role("button", name=run.singles[-2].entry).click()
    for frame in run.singles[-1], end:
        page.get_by_role("button", name="Next", exact=True).click()
        expect_step(page, frame)


def test_from_the_calendar_through_a_walkthrough_without_javascript(visit, outline):
    page = visit(PHONE, java_script_enabled=False).page
    page.goto("/archive")
    page.get_by_role("link", name="Jan 15").click()
    page.get_by_role("region", name="Hard").get_by_role("link", name="Walk-through").click()
    page.get_by_role("button", name="To the crux").click()
    expect_step(page, outline.crux)
    page.get_by_role("button", name="Next", exact=True).click()
    expect_step(page, outline.after(outline.crux))


def test_the_print_form_ends_in_a_pdf(visit):
    visitor = visit()
    visitor.forgive("404 (NOT FOUND)")  # A PDF names no icon, so its tab soon tries /favicon.ico.
    page = visitor.page
    page.goto("/print")
    page.get_by_label("Level").select_option("mini")
    page.get_by_label("Number of puzzles").select_option(str(printing.MOST_AT_ONCE))
    with page.expect_response("**/print/puzzles?*") as answered:
        page.get_by_role("button", name="Make the PDF").click()
    assert answered.value.headers["content-type"] == "application/pdf"
    assert answered.value.url.count("id=") == printing.MOST_AT_ONCE

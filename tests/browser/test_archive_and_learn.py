from dataclasses import replace

import pytest
from playwright.sync_api import expect

from harness.club import open_today, puzzle_id
from service.club.play import hints, printing
from service.puzzles.frames import frames as frames_of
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
def frames(club, hard):
    found = hints.walkthrough(club, None, hard)
    return frames_of([*found.steps, found.puzzle.kind.solved(found.grid, found.solution)])


def expect_step(page, number, frames):
    expect(page.locator("section:visible")).to_contain_text(f"Step {number} of {len(frames)}")
    expect(page.locator("section:visible")).to_contain_text(str(frames[number - 1].step.text))
    expect(page.locator(f"[data-step='{number}'] .diagram")).to_be_visible()


def first_harder(frames):
    return next(number for number, frame in enumerate(frames, 1) if frame.leads_on and number > 1)


@pytest.mark.parametrize(("device", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
def test_no_page_has_a_flaw(visit, ada, hard, device, scheme):
    visitor = visit(device, member=ada, color_scheme=scheme)
    for path in (
        "/archive",
        "/archive/2027-01-15",
        f"/walkthrough/{hard}",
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


def test_stepping_by_keys_and_buttons_and_back_from_a_technique(visit, hard, frames):
    page = visit().page
    page.goto(f"/walkthrough/{hard}")
    for key in "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft":
        page.keyboard.press(key)
    expect_step(page, 2, frames)

    page.get_by_role("button", name="Back").click()
    page.get_by_role("button", name="Next hard step").click()
    harder = first_harder(frames)
    title = str(frames[harder - 1].step.title)
    page.get_by_role("link", name=title).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    page.go_back()
    expect_step(page, harder, frames)

    page.get_by_role("slider").press("End")
    expect_step(page, len(frames), frames)
    expect(page.get_by_role("button", name="Next", exact=True)).to_be_disabled()


def test_from_the_calendar_through_a_walkthrough_without_javascript(visit, frames):
    page = visit(PHONE, java_script_enabled=False).page
    page.goto("/archive")
    page.get_by_role("link", name="Jan 15").click()
    page.get_by_role("region", name="Hard").get_by_role("link", name="Walk-through").click()
    page.get_by_role("button", name="Next hard step").click()
    expect_step(page, first_harder(frames), frames)
    page.get_by_role("button", name="Next", exact=True).click()
    expect_step(page, first_harder(frames) + 1, frames)


def test_the_print_form_ends_in_a_pdf(visit):
    page = visit().page
    page.goto("/print")
    page.get_by_label("Level").select_option("mini")
    page.get_by_label("Number of puzzles").select_option(str(printing.MOST_AT_ONCE))
    with page.expect_response("**/print/puzzles?*") as answered:
        page.get_by_role("button", name="Make the PDF").click()
    assert answered.value.headers["content-type"] == "application/pdf"
    assert answered.value.url.count("id=") == printing.MOST_AT_ONCE

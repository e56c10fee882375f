import re

from playwright.sync_api import expect

from harness.serving import eventually
from service.club.time_attack import time_attack
from tests.support.attacking import play, solution_of
from tests.support.board import DIGITS_SHOWN
from tests.support.browsing import PHONE


def cells(page):
    found = page.get_by_role("gridcell")
    expect(found).to_have_count(36)
    return found


def shown(page):
    return cells(page).evaluate_all(DIGITS_SHOWN)


def fill(page, solution, by_touch=False, leave=0):
    empty = [cell for cell, digit in enumerate(shown(page)) if digit == "."]
    for cell in empty[leave:]:
        if by_touch:
            page.get_by_role("gridcell").nth(cell).tap()
            page.locator(f"#pad [value='{solution[cell]}']").tap()
        else:
            page.get_by_role("gridcell").nth(cell).focus()
            page.keyboard.press(solution[cell])


def test_a_guest_starts_with_one_tap_and_ends_on_the_board(visit, clock, bo):
    play(bo, 20, 20)
    phone = visit(PHONE)
    page = phone.page
    page.goto("/time-attack")
    assert phone.flaws() == []
    page.get_by_role("button", name="Start").tap()
    first = shown(page)
    clock.advance(seconds=45)
    fill(page, solution_of(first), by_touch=True)
    expect(page.locator("#solved")).to_have_text("1")
    assert shown(page) not in (first, solution_of(first))
    assert phone.flaws() == []

    clock.advance(seconds=254.5)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.get_by_role("timer")).to_have_text(re.compile("00:0[01]"))
    clock.advance(seconds=1)
    expect(page.locator("#share-line")).to_have_text("puzzleday time attack: 1 mini in 0:45")
    expect(page.locator("tr.mine")).to_contain_text(re.compile(r"2\s+Guest \d+\s+1 mini\s+0:45"))
    expect(page.get_by_role("button", name="Play again")).to_be_enabled()  # The script has run.
    page.get_by_label("Choose your name").fill("Cy")
    page.get_by_role("button", name="Save").tap()
    expect(page.get_by_text("You play as Cy now.")).to_be_visible()
    assert phone.flaws() == []
    page.goto("/time-attack/best")
    expect(page.locator("tr.mine")).to_contain_text("Cy")


def test_a_run_goes_on_after_a_reload_and_on_another_device(visit, club, clock, ada):
    solution = solution_of(time_attack.start(club, ada.id).sheet.grid)
    desk, phone = visit(member=ada).page, visit(PHONE, member=ada).page
    desk.goto("/time-attack")
    fill(desk, solution, leave=2)
    nearly = shown(desk)
    desk.reload()
    assert shown(desk) == nearly
    eventually(lambda: time_attack.latest(club, ada.id).sheet.progress == nearly)

    clock.advance(seconds=60)
    phone.goto("/time-attack")
    assert shown(phone) == nearly
    fill(phone, solution, by_touch=True)
    expect(phone.locator("#solved")).to_have_text("1")
    desk.evaluate("dispatchEvent(new Event('focus'))")
    expect(desk.locator("#solved")).to_have_text("1")
    assert shown(desk) == shown(phone)

    desk.get_by_role("button", name="End the run").click()
    desk.get_by_role("dialog").get_by_role("button", name="End the run").click()
    expect(desk.get_by_role("heading", name="Your last run")).to_be_focused()


def test_a_grid_finished_offline_is_sent_when_the_connection_is_back(visit, club, clock, ada):
    solution = solution_of(time_attack.start(club, ada.id).sheet.grid)
    visitor = visit(member=ada)
    page = visitor.page
    page.goto("/time-attack")
    cells(page)
    page.context.set_offline(True)
    fill(page, solution)
    expect(page.get_by_text("Not sent yet")).to_be_visible()
    clock.advance(seconds=60)
    page.context.set_offline(False)
    expect(page.locator("#solved")).to_have_text("1")
    visitor.forgive("ERR_INTERNET_DISCONNECTED")

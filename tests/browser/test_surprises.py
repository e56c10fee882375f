"""A page that is a moment behind does only what its player meant."""

from playwright.sync_api import expect

from harness.club import Member
from harness.serving import eventually
from service.club.duels import challenges
from service.club.play import answers
from service.club.players import players
from service.club.time_attack import time_attack
from tests.support import duelling
from tests.support.attacking import solution_of
from tests.support.board import DIGITS_SHOWN, Board
from tests.support.browsing import PHONE


def test_calling_off_a_challenge_that_was_just_accepted_forfeits_nothing(visit, club, ada, bo):
    duel, page = duelling.challenge(ada), visit(member=ada).page
    page.route("**/parts", lambda route: route.fulfill(body=""))
    page.goto(f"/duels/{duel.id}")
    challenges.accept(club, bo.id, duel.secret)
    page.get_by_role("button", name="Call it off").click()
    expect(page.get_by_role("status")).to_contain_text("The duel is on")


def test_a_button_waits_for_its_script(visit, ada):
    page = visit(member=ada).page
    page.route("**/duels/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto("/duels")
    expect(page.get_by_role("button", name="Mini")).to_have_css("pointer-events", "none")


def test_old_settings_change_only_what_was_changed_on_them(visit, club, ada):
    page = visit(member=ada).page
    page.goto("/settings")
    players.change(club, ada.id, hidden=True)
    page.get_by_label("Your name").fill("Cy")
    page.get_by_role("button", name="Save name").click()
    expect(page.get_by_label("Hide me")).to_be_checked()

    players.change(club, ada.id, name="Di")
    page.get_by_label("Hide me").uncheck()
    page.get_by_role("button", name="Save name").click()
    expect(page.get_by_label("Your name")).to_have_value("Di")
    assert not ada.profile.player.hidden


def test_a_name_that_is_typed_is_kept_on_the_way_to_the_next_puzzle(visit, club):
    guest = Member(club, None)
    guest.solve("mini")
    page = visit(PHONE, member=guest).page
    page.goto(f"/play/{guest.start('mini').puzzle.id}")
    page.get_by_label("Choose your name").press_sequentially("Cy")
    page.get_by_role("link", name="Next").tap()
    expect(page.get_by_role("button", name="Start")).to_be_enabled()
    eventually(lambda: guest.profile.player.name == "Cy")


def test_a_reset_elsewhere_is_told_and_can_be_undone_here(visit, club, ada):
    attempt = ada.start("mini")
    board = Board.open(visit(member=ada), club, attempt)
    with board.saved():
        board.enter(board.empty[0])
    before = board.shown
    answers.save(club, ada.id, attempt.id, attempt.grid)
    board.come_back()
    expect(board.message).to_contain_text("The board is reset")
    board.press("u")
    assert board.shown == before != board.grid


def test_a_second_tap_on_a_runs_last_digit_stays_out_of_the_next_grid(visit, club, clock, ada):
    run = time_attack.start(club, ada.id)
    solution, last = solution_of(run.sheet.grid), run.sheet.grid.index(".")
    time_attack.answer(club, ada.id, run.id, 1, f"{solution[:last]}.{solution[last + 1 :]}")
    clock.advance(seconds=30)
    page = visit(PHONE, member=ada).page
    page.clock.install()
    page.goto("/time-attack")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 30"))
    key = page.locator(f"#pad [value='{solution[last]}']")
    key.tap()
    expect(page.locator("#solved")).to_have_text("1")
    box = key.bounding_box()
    page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    shown = page.get_by_role("gridcell").evaluate_all(DIGITS_SHOWN)
    assert shown == time_attack.latest(club, ada.id).sheet.grid

import re

from playwright.sync_api import expect

from service.club.account import history
from service.club.play import attempts, hints
from tests.support.board import Board
from tests.support.browsing import PHONE
from tests.support.duelling import accepted_duel, start
from tests.support.helping import follow


def click(page, name, role="button"):
    target = page.get_by_role(role, name=name)
    target.wait_for()
    page.wait_for_load_state()  # Or the click may come before the page's script.
    target.click()


def begin(visitor):
    click(visitor.page, "Go to the puzzle", "link")
    expect(visitor.page.get_by_role("heading", name="Duel · Mini", level=2)).to_be_visible()
    click(visitor.page, "Start")
    expect(visitor.page.get_by_role("timer")).to_be_visible()


def test_two_browsers_duel_and_agree_on_a_rematch(visit, club, clock, ada):
    host, guest = visit(member=ada), visit(PHONE, color_scheme="dark")
    host.page.goto("/duels")
    assert host.flaws() == []
    click(host.page, "Mini")
    link = host.page.get_by_label("On the web")
    guest.page.goto(link.input_value())
    assert host.flaws() == guest.flaws() == []
    guest.page.get_by_label("Your name").fill("<i>Cy</i> with a rather long ")
    click(guest.page, "Accept")
    expect(host.page.get_by_role("status")).to_contain_text("The duel is on")
    expect(link).to_have_count(0)

    begin(host)
    begin(guest)
    puzzle_id = history.history(club, ada.id).played[0].puzzle.id
    attempt = attempts.visit(club, ada.id, puzzle_id).attempt
    adas, cys = Board(host, club, attempt), Board(guest, club, attempt)
    expect(adas.button("Pause")).to_have_count(0)
    cys.enter(cys.empty.pop())
    expect(host.page.get_by_role("banner")).to_contain_text(re.compile(r"<i>Cy</i>.* 1 of \d+"))
    assert adas.shown == attempt.grid
    clock.advance(seconds=60)
    adas.finish()
    expect(adas.outcome).to_contain_text("Your rival has 24 hours to finish")
    clock.advance(seconds=30)
    cys.finish()
    expect(cys.outcome).to_contain_text("You lost this one")
    expect(adas.outcome).to_contain_text("You won!")
    expect(adas.outcome).to_contain_text("1 won, 0 lost")
    assert guest.flaws() == []

    click(guest.page, "Rematch")
    click(host.page, "Go to the rematch", "link")
    click(host.page, "Accept")
    expect(guest.page.get_by_role("status")).to_contain_text("The duel is on")
    host.page.get_by_text("Forfeit").click()
    click(host.page, "Yes, my rival wins")
    expect(guest.page.get_by_role("status")).to_contain_text("your rival forfeited")


def test_with_no_hints_left_a_duel_offers_no_way_off_the_clock(visit, club, ada, bo):
    attempt = start(ada, accepted_duel(ada, bo))
    for _ in range(3):
        follow(ada, hints.hint(club, ada.id, attempt.id))
    board = Board.open(visit(member=ada), club, attempt)
    board.press("h")
    expect(board.message).to_contain_text("You have had all 3")
    board.visitor.forgive("409")


def test_a_countdown_survives_a_reload_and_running_out_loses_nothing(visit, club, clock, ada):
    visitor = visit(PHONE, member=ada)
    page = visitor.page
    page.goto("/practice")
    page.get_by_label("Countdown").select_option("20")
    click(page, "Mini")
    expect(page.get_by_text("Time left")).to_be_visible()
    puzzle_id = history.history(club, ada.id).played[0].puzzle.id
    board = Board(visitor, club, attempts.visit(club, ada.id, puzzle_id).attempt)
    clock.advance(minutes=15)
    page.reload()
    expect(board.clock).to_have_text(re.compile("^04:"))
    clock.advance(minutes=4, seconds=59)
    board.come_back()
    expect(page.get_by_text("Time is up!")).to_be_visible()
    clock.advance(seconds=31)
    board.finish()
    expect(board.outcome).to_contain_text("0:30 after the countdown")
    click(page, "New game")
    expect(page.get_by_text("Time left")).to_be_visible()

"""Two clubs on one host, behind a proxy that strips their sub-paths and serves nothing else."""

import re
import threading
from urllib.parse import quote

import pytest
from playwright.sync_api import expect
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server

from harness.club import Member, solution, with_digit
from harness.serving import eventually
from service.app import create_app
from service.club.account import linking
from service.club.drills import drills
from tests.support.attacking import solution_of
from tests.support.board import DIGITS_SHOWN, KEPT_FOR_OFFLINE, Board, Tray
from tests.support.chatting import bot_settings
from tests.support.drilling import right

OURS, THEIRS = "/clubs/%E6%95%B0", "/chess"
STORED = "async () => [...Object.keys(localStorage), ...(await caches.keys())]"


@pytest.fixture
def lineup():
    return ("mini", "easy", "3x3")


@pytest.fixture
def site(club, telegram):
    """Both clubs have the same data, so only the browser can keep them apart."""
    server, strays = make_server("127.0.0.1", 0, None, threaded=True), []
    host = f"http://127.0.0.1:{server.port}"

    def elsewhere(environ, start_response):
        strays.append(environ["PATH_INFO"])
        return NotFound()(environ, start_response)

    def club_at(root):
        return create_app(
            club, bot_settings(telegram).model_copy(update={"public_url": host + root})
        )

    mounts = {"/clubs/数".encode().decode("latin-1"): club_at(OURS), THEIRS: club_at(THEIRS)}
    server.app = DispatcherMiddleware(elsewhere, mounts)
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    yield host
    server.shutdown()
    assert strays == []


def click(page, name, role="button"):
    target = page.get_by_role(role, name=name).first
    target.wait_for()
    page.wait_for_load_state()  # Or the click may come before the page's script.
    target.click()


def sign_in(page, member, root=OURS):
    page.goto(f"{root}/sign-in/{linking.new_link(member.club, member.id)}")
    page.locator("form button").first.click()
    page.wait_for_url(lambda url: "/sign-in" not in url)


def opened(kind, visitor, club, attempt, root=OURS):
    board = kind(visitor, club, attempt)
    with board.answered(rf"/attempts/{attempt.id}"):
        visitor.page.goto(f"{root}/play/{attempt.puzzle.id}")
    return board


@pytest.fixture
def adas(visit, ada):
    visitor = visit()
    sign_in(visitor.page, ada)
    return visitor


def test_a_sudoku_is_played_offline_and_shared_and_then_a_sliding_puzzle(adas, site, club, ada):
    attempt = ada.start("mini")
    board, page = opened(Board, adas, club, attempt), adas.page
    page.evaluate(KEPT_FOR_OFFLINE)
    adas.go_offline()
    first, *rest = board.empty
    board.enter(first)
    page.reload()
    expect(board.cell(first)).to_have_text(board.solution[first])
    page.context.set_offline(False)
    with board.saved():
        page.goto(OURS)

    board = opened(Board, adas, club, attempt)
    for cell in rest:
        board.enter(cell)
    expect(board.outcome).to_contain_text("Solved!")
    assert f"{site}{OURS}/play/{attempt.puzzle.id}" in board.outcome.inner_html()

    tray = opened(Tray, adas, club, ada.start("3x3"))
    tray.move(*tray.path)
    expect(tray.outcome).to_contain_text("Solved!")


def test_the_experts_board_and_a_drill(adas, club, ada):
    board, page = opened(Board, adas, club, ada.start("easy")), adas.page
    click(page, "More")
    click(page, "Expert's board", "switch")
    board.press("Escape")
    expect(page.locator("#modes")).to_be_visible()

    page.goto(f"{OURS}/learn/naked-pair")
    click(page, "Find one yourself")
    expect(page.locator("#send")).to_be_disabled()
    drill = drills.look(club, ada.id, int(page.url.rpartition("/")[2]))
    row, column, digit = filter(str.isdigit, right(drill))
    page.locator(f'[data-row="{row}"][data-column="{column}"]').click()
    page.keyboard.press(digit)
    page.locator("#send").click()
    expect(page.locator("#verdict")).to_contain_text("Right!")


def test_a_guest_accepts_a_duel_and_tries_the_other_games(adas, visit, club):
    host, page = adas.page, visit().page
    host.goto(f"{OURS}/duels")
    click(host, "Mini")
    page.goto(host.get_by_label("On the web").input_value())
    page.get_by_label("Your name").fill("Cy")
    click(page, "Accept")
    expect(host.get_by_role("status")).to_contain_text("The duel is on")
    click(page, "Go to the puzzle", "link")
    click(page, "Start")
    cells = page.get_by_role("gridcell")
    fill(page, cells)
    expect(page.locator("#outcome")).to_contain_text("Solved!")

    page.goto(f"{OURS}/time-attack")
    click(page, "Start")
    fill(page, cells)
    expect(page.locator("#solved")).to_have_text("1")

    page.goto(f"{OURS}/two-players")
    click(page, "Start")
    expect(page.locator("#message")).to_contain_text("starts.")
    cells.filter(has_not_text=re.compile(r"\d")).first.click()
    page.keyboard.press("1")
    expect(page.locator(".seat[aria-current=true] bdi")).to_have_text("Player 2")


def fill(page, cells):
    expect(cells).to_have_count(36)
    grid = cells.evaluate_all(DIGITS_SHOWN)
    for cell, (shown, digit) in enumerate(zip(grid, solution_of(grid), strict=True)):
        if shown == ".":
            cells.nth(cell).focus()
            page.keyboard.press(digit)


def test_two_clubs_share_neither_a_sign_in_nor_what_is_stored(adas, club, ada, bo):
    page = adas.page
    page.goto(THEIRS)
    expect(page.locator(".who")).to_have_text("Settings")
    sign_in(page, bo, THEIRS)
    for member, root in [(bo, THEIRS), (ada, OURS)]:
        board = opened(Board, adas, club, member.start("mini"), root)
        with board.saved():
            board.enter(board.empty[0])
        page.evaluate(KEPT_FOR_OFFLINE)
    stored = page.evaluate(STORED)
    theirs = {name for name in stored if name.startswith("chess/")}
    assert len(stored) == 2 * len(theirs) >= 4

    page.goto(f"{OURS}/settings")
    page.locator("form[action$='/sign-out']").evaluate("form => form.submit()")
    expect(page.get_by_role("heading", name="You are signed out")).to_be_visible()
    assert eventually(lambda: set(page.evaluate(STORED)) == theirs)
    page.goto(THEIRS)
    expect(page.locator(".who")).to_have_text("Bo")


def test_a_board_that_is_signed_out_leads_back_to_itself(adas, site, club, ada):
    board, page = opened(Board, adas, club, ada.start("mini")), adas.page
    address = page.url
    adas.forgive("401")
    with board.saved():
        board.enter(board.empty[0])
    page.context.clear_cookies()
    board.press("Backspace")
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    sign_in(page, ada)
    assert page.url == address


def test_the_mini_app(visit, site, club, telegram):
    cy, page = telegram.user("Cy"), visit().page
    member = Member(club, "Cy", cy.id)
    attempt = member.start("mini")
    solved, last = solution(club, attempt.puzzle.id), attempt.grid.index(".")
    member.send(attempt, with_digit(solved, last, "."))
    init_data = quote(cy.init_data(), "")
    page.goto(f"{OURS}/telegram/app?puzzle={attempt.puzzle.id}#tgWebAppData={init_data}")
    expect(page.get_by_role("gridcell")).to_have_count(36)
    assert page.url == f"{site}{OURS}/play/{attempt.puzzle.id}"

    page.context.clear_cookies()
    with page.expect_navigation(url="**/telegram/app/**", wait_until="commit"):
        page.evaluate("location.reload()")
    page.get_by_role("gridcell").nth(last).click()
    page.keyboard.press(solved[last])
    click(page, "Your profile", "link")
    click(page, "Settings", "link")
    page.get_by_label("Your name", exact=True).fill("Cyrus")
    click(page, "Save name")
    expect(page.locator(".who")).to_have_text("Cyrus")
    click(page, "Practice", "link")
    click(page, "Mini")
    expect(page.get_by_role("gridcell")).to_have_count(36)

"""No page goes on showing what is no longer true."""

import pytest
from playwright.sync_api import expect

from harness.club import Member, puzzle_id
from service.club.admin import rulings
from service.club.leagues import league_members, leagues
from service.club.play import hints
from service.club.players import players
from service.club.time_attack import time_attack
from tests.support import attacking, duelling
from tests.support.board import Board, Game, Tray
from tests.support.browsing import PHONE
from tests.support.helping import follow
from tests.support.turns import Table


@pytest.fixture
def lineup():
    return ("mini", "3x3")


def two_players(ada):
    table = Table.of(ada)
    return f"/two-players/{table.id}", lambda: table.place(table.empty[0]), ".seat-0 b:text('1')"


def a_run(ada):
    attacking.play(ada)
    return "/time-attack", lambda: time_attack.start(ada.club, ada.id), "[role=grid]"


def duels(ada):
    return "/duels", lambda: duelling.challenge(ada), ".duel-list"


def home(ada):
    return "/", lambda: ada.solve("mini", 61), "text=1:01"


def profile(ada):
    return "/me", lambda: ada.solve("mini", 61), ".history"


def a_board(ada):
    return f"/play/{puzzle_id(ada.club, 'mini')}", lambda: ada.solve("mini"), "#verdict"


def league_list(ada):
    return "/leagues", lambda: leagues.create(ada.club, ada.id, "Kin"), "text=Kin"


@pytest.mark.parametrize("scene", [two_players, a_run, duels, home, profile, a_board, league_list])
def test_back_shows_the_page_as_it_is_now(visit, ada, scene):
    path, change, sign = scene(ada)
    page = visit(PHONE, member=ada).page
    page.goto(path)
    expect(page.locator(sign).filter(visible=True)).to_have_count(0)
    page.goto("/learn")
    change()
    page.go_back()
    expect(page.locator(sign).filter(visible=True).first).to_be_visible()


def test_a_page_that_the_browser_kept_alive_is_loaded_again(visit, ada):
    path, change, sign = league_list(ada)
    page = visit(member=ada).page
    page.goto(path)
    change()
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.locator(sign)).to_be_visible()


def test_back_to_a_refused_form_shows_the_form(visit, ada):
    visitor = visit(member=ada)
    visitor.forgive("422")
    page = visitor.page
    page.goto("/leagues")
    page.get_by_label("The league's name").fill("x" * 40)
    page.get_by_role("button", name="Create the league").click()
    expect(page.get_by_role("alert")).to_be_visible()
    page.wait_for_load_state()
    page.goto("/learn")
    page.go_back()
    expect(page.get_by_role("button", name="Create the league")).to_be_visible()


@pytest.mark.parametrize("scene", [two_players, duels, home, profile])
def test_an_open_page_follows_when_it_is_looked_at_again(visit, ada, scene):
    path, change, sign = scene(ada)
    page = visit(member=ada).page
    page.goto(path)
    change()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(sign).first).to_be_visible()


@pytest.mark.parametrize("part", ["", "/week", "/members"])
def test_a_removed_member_no_longer_sees_the_league(visit, club, ada, bo, part):
    league = leagues.create(club, ada.id, "Kin")
    league_members.join(club, league.secret, bo.id)
    visitor = visit(member=bo)
    visitor.forgive("404")
    visitor.page.clock.install()
    visitor.page.goto(f"/leagues/{league.id}{part}")
    league_members.remove(club, league.id, ada.id, bo.id)
    visitor.page.clock.run_for(15_000)
    expect(visitor.page.get_by_text("You are not in that league.")).to_be_visible()


def test_a_run_that_ends_offline_says_so(visit, club, clock, ada):
    attacking.play(ada, 30)
    run = attacking.solve(ada, attacking.solve(ada, time_attack.start(club, ada.id)))
    visitor = visit(PHONE, member=ada)
    page = visitor.page
    page.clock.install()
    page.goto("/time-attack")
    expect(page.locator("#message")).to_contain_text("Keep going!")
    visitor.go_offline()
    clock.advance(milliseconds=run.left_ms)
    page.clock.fast_forward(run.left_ms + 1000)
    expect(page.locator("#messages p:visible")).to_have_text(
        ["Time is up! Your score appears as soon as the server answers."]
    )
    page.context.set_offline(False)
    expect(page.locator("#share-line")).to_contain_text("2 minis")


@pytest.mark.parametrize("key", ["h", "c", "p", "m"])
def test_a_second_device_offers_nothing_on_a_puzzle_that_is_solved(visit, club, ada, key):
    attempt = ada.start("mini")
    for _ in range(3):
        follow(ada, hints.hint(club, ada.id, attempt.id))
    game = Game(visit(member=ada), club, attempt)
    with game.answered("/help"):
        game.page.goto(f"/play/{attempt.puzzle.id}")
    ada.finish(attempt)
    game.press(key)
    expect(game.outcome).to_contain_text("Solved!")
    expect(game.page.get_by_role("button", name="Take it off the clock")).to_have_count(0)


def test_a_board_that_is_left_in_view_learns_of_the_solve(visit, club, ada):
    visitor = visit(member=ada)
    visitor.page.clock.install()
    game = Game.open(visitor, club, ada.start("mini"))
    ada.solve("mini")
    game.page.clock.run_for(15_000)
    expect(game.outcome).to_contain_text("Solved!")


def test_undo_takes_back_a_sudokus_reset_after_a_reload(visit, club, ada):
    board = Board.open(visit(member=ada), club, ada.start("mini"))
    for cell in board.empty[:3]:
        board.enter(cell)
    before = board.shown
    board.choose("Reset the board")
    expect(board.message).to_contain_text("Undo brings")
    for path in ("/", f"/play/{ada.start('mini').puzzle.id}"):
        board.page.goto(path)
    assert board.shown == board.grid
    board.press("u")
    assert board.shown == before


def test_undo_takes_back_a_trays_reset_after_a_move_and_a_reload(visit, club, ada):
    tray = Tray.open(visit(member=ada, reduced_motion="reduce"), club, ada.start("3x3"))
    tray.move(*tray.path[:4])
    tray.button("Reset").click()
    tray.move(tray.path[0])
    tray.page.reload()
    tray.press("u", "u")
    tray.expect_path(*tray.path[:4])


def test_a_board_whose_sign_in_has_ended_leads_to_signing_in(visit, club, ada):
    board = Board.open(visit(member=ada), club, ada.start("mini"))
    board.visitor.forgive("401")
    path = f"/play/{puzzle_id(club, 'mini')}"
    players.sign_out(club, ada.token)
    board.press("1")
    board.page.wait_for_url(f"**/sign-in?next={path}")
    board.page.goto(path)
    expect(board.page.get_by_role("link", name="Sign in")).to_have_attribute(
        "href", f"/sign-in?next={path}"
    )


def test_a_new_name_reaches_the_board_on_the_same_page(visit, club):
    guest = Member(club, None)
    attacking.play(guest, 30)
    page = visit(PHONE, member=guest).page
    page.goto("/time-attack")
    page.get_by_label("Choose your name").fill("Cy")
    page.get_by_role("button", name="Save").tap()
    expect(page.locator("tr.mine")).to_contain_text("Cy")


def test_the_owners_page_follows_the_link_and_the_members(visit, club, ada, bo):
    league = leagues.create(club, ada.id, "Kin")
    page = visit(member=ada).page
    page.goto(f"/leagues/{league.id}/members")
    league_members.join(club, league.secret, bo.id)
    renewed = league_members.renew_link(club, league.id, ada.id)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("select")).to_contain_text("Bo")
    assert page.get_by_label("Invite link").input_value().endswith(renewed.secret)


def test_an_open_finishing_panel_learns_of_a_ruling(visit, club, ada):
    ada.solve("mini")
    attempt, page = ada.start("mini"), visit(member=ada).page
    page.goto(f"/play/{attempt.puzzle.id}")
    rulings.void(club, attempt.id, "root")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#outcome")).to_contain_text("struck out")

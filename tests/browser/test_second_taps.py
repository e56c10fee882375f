"""A second tap confirms nothing, and a request that it repeats acts once."""

import httpx
import pytest
from playwright.sync_api import expect

from harness.club import Member, count
from service.club.account import linking
from service.club.attempts.tables import AttemptRow
from service.club.duels.tables import DuelRow
from service.club.leagues import leagues
from service.club.leagues.tables import LeagueRow, MemberRow
from service.club.membership import invitations
from service.club.play import hints
from service.club.players.tables import PlayerRow
from service.club.time_attack import time_attack
from tests.support import duelling, members_only
from tests.support.board import Board, Game
from tests.support.browsing import PHONE, PHONE_SIZES
from tests.support.helping import follow


@pytest.fixture
def lineup():
    return ("mini", "3x3")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_on_and_on(page, opener):
    """With the timers stopped, so that each tap comes 180 ms after the last on any machine."""
    page.clock.run_for(1000)
    spot = middle(opener)
    page.touchscreen.tap(*spot)
    dialog = page.locator("dialog[open]")
    dialog.wait_for()
    for next_spot in (spot, middle(dialog.locator("button").last), (5, 5), spot):
        page.clock.run_for(180)
        page.touchscreen.tap(*next_spot)
    dialog.locator("button").last.focus()
    page.keyboard.press("Enter")
    expect(dialog).to_be_visible()
    page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)


def phone_with_a_clock(visit, member):
    visitor = visit(PHONE, member=member)
    visitor.page.clock.install()
    return visitor


@pytest.mark.parametrize(
    ("level", "hints_taken", "buttons"),
    [
        ("mini", 1, ["hint", "check", "pause", "menu"]),
        ("mini", 3, ["hint", "check"]),
        ("3x3", 0, ["hint", "give-up"]),
    ],
)
def test_every_dialog_of_a_board_waits_to_be_read(visit, club, ada, level, hints_taken, buttons):
    attempt = ada.start(level)
    for _ in range(hints_taken):
        follow(ada, hints.hint(club, ada.id, attempt.id))
    before = ada.start(level)
    game = Game.open(phone_with_a_clock(visit, ada), club, attempt)
    game.stop_timers()
    for width, height in PHONE_SIZES:
        game.page.set_viewport_size({"width": width, "height": height})
        for button in buttons:
            tap_on_and_on(game.page, game.page.locator(f"#{button}"))
    assert ada.start(level) == before


def test_the_end_of_a_run_waits_to_be_read(visit, club, ada):
    time_attack.start(club, ada.id)
    page = phone_with_a_clock(visit, ada).page
    page.goto("/time-attack")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 30"))
    tap_on_and_on(page, page.locator("#stop"))
    assert not time_attack.latest(club, ada.id).over


def test_a_second_tap_on_a_tile_does_not_start_the_clock(visit, club, ada):
    page = phone_with_a_clock(visit, ada).page
    page.goto("/")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 30"))
    page.locator("a[href^='/play/']").first.tap()
    expect(page.locator("#start")).to_be_enabled()
    asked = []
    page.on("request", lambda request: request.method == "POST" and asked.append(request.url))
    page.touchscreen.tap(*middle(page.locator("#start")))
    page.clock.run_for(1000)
    assert asked == []
    page.locator("#start").tap()
    expect(page.get_by_role("grid")).to_be_visible()


def test_a_second_tap_on_an_answer_does_not_reach_the_board(visit, club, ada):
    board = Board.open(phone_with_a_clock(visit, ada), club, ada.start("mini"))
    board.stop_timers()
    board.page.locator("#hint").tap()
    board.page.locator("dialog[open]").wait_for()
    board.wait_a_second()
    board.button("Cancel").tap()
    board.page.touchscreen.tap(*middle(board.page.locator("#pad button").first))
    assert board.shown == board.grid


def send_twice(route):
    """The first answer never reaches the browser, as when a second tap cuts it off."""
    request = route.request
    if request.method == "POST":
        first = httpx.post(
            request.url, headers=request.all_headers(), content=request.post_data_buffer, timeout=60
        )
        assert first.status_code < 400
    route.continue_()


def press_twice(visitor, path, button, **fields):
    page = visitor.page
    page.goto(path)
    for name, value in fields.items():
        page.locator(f"[name={name}]").first.fill(value)
    page.route("**/*", send_twice)
    with page.expect_navigation():
        page.get_by_role("button", name=button).first.tap()
    page.unroute_all(behavior="wait")


FORMS = {
    "a new league": (lambda ada: "/leagues", "Create the league", {"title": "Kin"}, LeagueRow, 1),
    "joining a league": (
        lambda ada: leagues.create(ada.club, ada.id, "Kin").invite_url(""),
        *("Join the league", {}, MemberRow, 2),
    ),
    "a challenge": (lambda ada: "/duels", "Mini", {}, DuelRow, 1),
    "accepting one": (
        lambda ada: f"/challenge/{duelling.challenge(ada).secret}",
        *("Accept", {}, DuelRow, 1),
    ),
}


@pytest.mark.parametrize("is_a_guest", [False, True], ids=["a visitor", "a nameless guest"])
@pytest.mark.parametrize(("path", "button", "fields", "table", "rows"), FORMS.values(), ids=FORMS)
def test_a_form_sent_twice_acts_once_and_asks_for_a_name(
    visit, club, ada, is_a_guest, path, button, fields, table, rows
):
    visitor = visit(PHONE, member=Member(club, None) if is_a_guest else None)
    press_twice(visitor, path(ada), button, name="Cy", **fields)
    expect(visitor.page.locator(".who")).to_have_text("Cy")
    assert (count(club, PlayerRow), count(club, table)) == (2, rows)


def test_practice_and_a_sign_in_link_sent_twice_act_once(visit, club, ada):
    visitor = visit(PHONE)
    press_twice(visitor, "/practice", "Mini")
    expect(visitor.page.get_by_role("grid")).to_be_visible()
    assert (count(club, PlayerRow), count(club, AttemptRow)) == (2, 1)

    visitor = visit(PHONE)
    press_twice(visitor, f"/sign-in/{linking.new_link(club, ada.id)}", "Sign in")
    expect(visitor.page.locator(".who")).to_have_text("Ada")


class TestMembersOnly:
    @pytest.fixture
    def club(self, club):
        return members_only.closed(club)

    @pytest.mark.parametrize("places", [1, 2])
    def test_joining_twice_takes_one_place(self, visit, club, places):
        visitor = visit(PHONE)
        link = f"/invite/{members_only.invited(club, people=places)}"
        press_twice(visitor, link, "Join the club", name="Cy")
        expect(visitor.page.locator(".who")).to_have_text("Cy")
        left = sum(each.people - each.used for each in invitations.still_open(club))
        assert (count(club, PlayerRow), left) == (1, places - 1)

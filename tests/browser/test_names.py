"""Every page that names players, on a phone, in English and Chinese."""

import pytest
from playwright.sync_api import expect

from harness.club import Member, do_chores, puzzle_id
from service.club.duels import challenges, duels
from service.club.leagues import league_members, leagues
from service.club.players import players
from service.club.time_attack import time_attack
from tests.support import attacking, duelling
from tests.support.administering import admin_link
from tests.support.browsing import PHONE
from tests.support.naming import marks_in

LONG_NAME = "Augusta Ada King of Lovelace Jr."
# Whether each mark lies within whatever would cut a long name off.
MARKS_SHOW = """() => [...document.querySelectorAll(".named > span")].every((mark) =>
    mark.getBoundingClientRect().right <=
    mark.closest("th, dt, li, h2, header").getBoundingClientRect().right + 1)"""


def together(club, *members):
    """They meet on every board, in a league and in duels. Returns the pages that show it."""
    first, *others = members
    league = leagues.create(club, first.id, "Class 4")
    for member in members:
        league_members.join(club, league.secret, member.id)
        member.solve("easy")
        member.solve("mini", seconds=0.1)
        attacking.play(member, 30)
    do_chores(time_attack, club)
    duel, *_ = [duelling.accepted_duel(first, other) for other in others]
    duelling.start(first, duel)
    return [
        *("/leaderboard", f"/leaderboard/{puzzle_id(club)}", "/leaderboard/week"),
        *("/leaderboard/streak", "/time-attack", "/duels", f"/duels/{duel.id}"),
        *(f"/leagues/{league.id}{page}" for page in ("", "/week", "/members")),
        *("/admin/players", "/admin/held", f"/admin/puzzles/{puzzle_id(club)}"),
    ]


def as_admin(visitor, club):
    visitor.page.goto(admin_link(club))
    with visitor.page.expect_navigation():
        visitor.page.get_by_role("main").get_by_role("button").click()
    return visitor.page


@pytest.mark.parametrize(("locale", "word"), [("en", "Guest"), ("zh-TW", "訪客")])
def test_a_guest_is_named_in_the_readers_language(visit, club, locale, word):
    guest, other = Member(club, None), Member(club, None)
    invitation = f"/challenge/{duelling.challenge(other).secret}"
    paths = [*together(club, guest, other), invitation, "/me", f"/admin/players/{other.id}"]
    page = as_admin(visit(PHONE, member=guest, locale=locale), club)
    for path in paths:
        page.goto(path)
        assert f"{word} " in page.get_by_role("main").inner_text(), path
        assert locale == "en" or "Guest " not in page.content(), path

    page.goto("/settings")
    expect(page.locator("input[name=name]")).to_have_value(
        f"{word} {guest.profile.player.name[-4:]}"
    )


@pytest.mark.parametrize("locale", ["en", "zh-CN"])
def test_namesakes_have_the_same_marks_on_every_page(visit, club, locale):
    first, second, third = (Member(club, LONG_NAME) for _ in range(3))
    paths = together(club, first, second, third)
    page, everywhere = as_admin(visit(PHONE, member=first, locale=locale), club), set()
    for path in paths:
        page.goto(path)
        marks = set(marks_in(page.get_by_role("main").inner_text()))
        assert len(marks) >= 2, path
        assert page.evaluate(MARKS_SHOW), path
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
        everywhere |= marks
    assert len(everywhere) == 3


def test_an_owner_removes_the_hidden_member_whom_they_mean(visit, club, ada, bo):
    league, cy = leagues.create(club, ada.id, "Class 4"), Member(club, "Cy")
    for member in (bo, cy):
        players.change(club, member.id, hidden=True)
        league_members.join(club, league.secret, member.id)
    owner, member = visit(PHONE, member=ada), visit(PHONE, member=cy)
    for each in (owner, member):
        each.page.goto(f"/leagues/{league.id}/members")
    [mark] = marks_in(member.page.get_by_text("The others see you as").inner_text())
    member.page.close()
    assert owner.flaws() == []
    owner.page.get_by_text("Remove a member").click()
    owner.page.get_by_label("Player").select_option(label=f"Hidden player ({mark})")
    with owner.page.expect_navigation():
        owner.page.get_by_role("button", name="Remove them").click()
    assert [each.id for each in league_members.members(club, league.id, ada.id)] == [ada.id, bo.id]


def test_a_declined_rematch_leaves_only_buttons_that_work(visit, club, ada, bo):
    played = duelling.accepted_duel(ada, bo)
    duelling.start(ada, played)
    duels.forfeit(club, bo.id, played.id)
    offer = challenges.rematch(club, ada.id, played.id)
    asker, rival = visit(PHONE, member=ada).page, visit(PHONE, member=bo).page
    rival.goto(f"/duels/{offer.id}")
    rival.get_by_role("button", name="Decline").click()
    expect(rival.get_by_role("status")).to_have_text("You declined the rematch.")

    for duel in (offer, played):
        asker.goto(f"/duels/{duel.id}")
        expect(asker.get_by_role("main")).to_contain_text("Your rival declined the rematch.")
        expect(asker.get_by_role("main").get_by_role("button")).to_have_text(["New challenge"])
    expect(asker.get_by_role("link", name="Finish the puzzle")).to_be_visible()
    asker.get_by_role("button", name="New challenge").click()
    expect(asker.get_by_label("On the web")).to_be_visible()

    rival.get_by_role("button", name="Rematch").click()
    expect(rival.get_by_role("status")).to_contain_text("Waiting")
    asker.goto(f"/duels/{offer.id}")
    asker.get_by_role("link", name="Go to the rematch").click()
    expect(asker.get_by_role("button", name="Accept")).to_be_visible()

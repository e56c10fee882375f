"""Who is on a group's board, whatever Telegram will say."""

import pytest

from harness.club import Member, count
from harness.serving import eventually
from service.club.account import personal_data
from service.club.leagues import groups, leagues
from service.club.leagues.tables import SightingRow
from tests.support.chatting import labels, settle
from tests.support.grouping import ON_BOTH_DATABASES, play, read_all, rows

pytestmark = ON_BOTH_DATABASES


def solves_in_private(club, user, seconds=40):
    member = Member(club, user.name, user.id)
    member.solve("mini", seconds)
    return member


def test_a_silent_member_who_began_in_private_is_found(group, telegram, bo, club):
    stranger, member = solves_in_private(club, telegram.user("Cy")), solves_in_private(club, bo)
    eventually(lambda: leagues.leagues_of(club, member.id))
    assert leagues.leagues_of(club, stranger.id) == ()


@pytest.mark.parametrize("how", ["speaks", "taps", "joins"])
@pytest.mark.parametrize("is_a_player", [True, False])
def test_being_seen_is_enough_where_telegram_will_not_say(
    group, say, tap, telegram, ada, club, how, is_a_player
):
    group.withhold_members()
    post, cy = say(ada, "/today"), telegram.user("Cy")
    if is_a_player:
        solves_in_private(club, cy)
        assert rows(say(ada, "/top week")) == []
    if how == "taps":
        tap(cy, post, "Today")
    else:
        group.join(cy) if how == "joins" else group.send(cy, "hello", reply_to=post)
    settle(telegram, club)
    read_all(group)
    if not is_a_player:
        solves_in_private(club, cy)
    assert rows(say(ada, "/top")) == ["🥇 Cy · 0:40"]


def test_an_unknown_member_gets_the_puzzle_and_a_way_onto_the_board(
    group, say, telegram, ada, bo, club
):
    group.withhold_members()
    told = play(telegram, club, bo, say(ada, "/today"), 40)
    assert "tap 🏆 under its post" in told[0].text
    assert any("Solved" in message.text for message in told)


def test_admins_are_known_where_members_are_not(group, say, ada, bo):
    group.withhold_members()
    assert "Only this group's admins" in say(bo, "/subscribe 12:00").text
    assert "every day at 12:00" in say(ada, "/subscribe 12:00").text


@pytest.mark.parametrize("group", [{"bot_is_admin": True}], indirect=True)
def test_a_restricted_member_stays_until_they_leave(group, say, ada, bo, club):
    solves_in_private(club, bo)
    group.change_status(bo, "restricted")
    assert rows(say(ada, "/top")) == ["🥇 B_o · 0:40"]
    group.change_status(bo, "restricted and left")
    assert rows(say(ada, "/top")) == []


def test_one_who_leaves_the_board_is_not_put_back_by_speaking(group, say, bo, club):
    member = solves_in_private(club, bo)
    assert rows(say(bo, "/top")) == ["🥇 B_o · 0:40"]
    leagues.leave(club, groups.at_chat(club, group.id).id, member.id)
    assert rows(say(bo, "/top")) == []
    assert len(personal_data.export(club, member.id)["seen_in_groups"]) == 1
    personal_data.delete_account(club, member.id)
    assert count(club, SightingRow, SightingRow.telegram_id == bo.id) == 0


def test_a_subscription_is_offered_once_and_before_the_board(say, telegram, ada, bo, club):
    post = say(ada, "/today")
    bo.follow(post.buttons[0])
    settle(telegram, club)
    offer, *_, board = read_all(bo)
    assert "on the board of <Club>" in offer.text
    assert (labels(offer), "Mini" in board.text) == (["🔔 Get them every day"], True)
    bo.follow(post.buttons[1])
    settle(telegram, club)
    assert not any("🔔 Get them every day" in labels(message) for message in read_all(bo))

"""A group keeps its promises while Telegram is out of order."""

import pytest

from bot import retries, sender
from demo.botapi import ServerError
from harness.serving import eventually
from service.club.leagues import supergroups
from service.club.messaging import timetable
from service.club.players import players
from tests.support.chatting import player_of, settle, solved
from tests.support.grouping import seen, tick

DOWN = ServerError(500)


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(retries, "FIRST_PAUSE", 0.01)


@pytest.mark.parametrize("group", [{"bot_is_admin": True}], indirect=True)
def test_a_spoiler_is_removed_once_it_can_be(group, telegram, ada, bo, clock, caplog):
    solution = solved(ada.ask("/play mini"))
    with telegram.failing(DOWN, "deleteMessage"):
        spoiler = group.send(bo, solution)
        eventually(lambda: "could not be answered" in caplog.text)
    assert eventually(lambda: clock.advance(seconds=5) or spoiler.deleted)


@pytest.mark.parametrize("engine_name", ["sqlite", "postgresql"])
def test_a_post_that_was_held_up_can_be_rewritten(group, telegram, ada, club, clock):
    with telegram.failing(DOWN, "send"):
        group.send(ada, f"/duel@{telegram.username} mini")
        settle(telegram, club)
    eventually(lambda: clock.advance(seconds=2) or group.unread)
    tick(club)
    post = group.receive()
    assert "Ada" in seen(post)
    players.change(club, player_of(ada, club), hidden=True)
    tick(club)
    assert ("Ada" in seen(post), group.unread) == (False, [])


def test_a_post_that_is_in_hand_during_an_upgrade_is_not_lost(
    say, group, telegram, ada, club, clock, monkeypatch
):
    say(ada, "/subscribe 12:00")
    old_id, look_up = group.id, sender._look_up
    group.upgrade(silently=True)

    def after_the_move(club, chat_id):
        supergroups.move(club, old_id, group.id)
        return look_up(club, chat_id)

    monkeypatch.setattr(sender, "_look_up", after_the_move)
    timetable.queue_due(club)
    eventually(lambda: clock.advance(seconds=1) or group.unread)
    assert "Puzzles for" in group.receive().text

import asyncio
from threading import Event
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from bot.chats import AnyChat
from harness.club import Member, count, next_day, puzzle_id, solution
from harness.serving import eventually
from service.club.admin import rulings
from service.club.messaging import timetable
from service.club.players.tables import PlayerRow
from service.club.progress.tables import ResultRow
from tests.support.chatting import as_rows, labels, settle
from tests.support.grouping import ON_BOTH_DATABASES, play, read_all, rows, tick

pytestmark = ON_BOTH_DATABASES


def test_only_its_admins_subscribe_a_group(say, ada, bo):
    assert "Only this group's admins" in say(bo, "/subscribe 12:00").text
    assert "never a grid" in say(ada, "/subscribe 12:00 easy").text
    assert "every day at 12:00" in say(ada, "/subscribe 12:00").text
    assert "Only this group's admins" in say(bo, "/unsubscribe").text


def test_only_its_admins_answer_a_question(say, tap, group, ada, bo):
    question = say(ada, "/timezone EST")
    assert "Only this group's admins" in tap(bo, question, "New York")
    tap(ada, question, "New York")
    assert ("America/New_York" in question.text, group.unread) == (True, [])


def test_the_standings_drop_a_void_result_and_a_leaver(say, group, telegram, ada, bo, club, clock):
    say(ada, "/subscribe 12:00")
    tick(club)
    post = group.receive()
    play(telegram, club, ada, post, 40), play(telegram, club, bo, post, 30)
    tick(club)
    standings = group.receive()
    with club.database.read() as session:
        fastest = session.scalar(select(ResultRow.attempt_id).order_by(ResultRow.score_ms))
    rulings.void(club, fastest, "root")
    clock.advance(minutes=1)
    tick(club)
    assert rows(standings) == ["🥇 Ada · 0:40"]

    group.leave(ada)
    settle(telegram, club)
    clock.advance(minutes=1)
    tick(club)
    assert rows(standings) == []


def test_a_day_in_a_group(say, group, telegram, ada, bo, club, clock):
    Member(club, "Stranger").solve("mini", 10)
    say(ada, "/subscribe 12:00")
    tick(club)
    post = group.receive()
    assert labels(post) == ["▶️ Mini", "▶️ Easy", "🏆 Today", "📌 Pin daily"]

    play(telegram, club, ada, post, 40)
    play(telegram, club, telegram.user("Outsider"), post, 10)
    tick(club)
    standings = group.receive()
    assert (rows(standings), standings.silent) == (["🥇 Ada · 0:40"], True)

    play(telegram, club, bo, post, 30)
    tick(club)
    assert standings.edits == 0, "it was written less than a minute ago"
    clock.advance(seconds=30)
    tick(club)
    assert (rows(standings), group.unread) == (["🥇 B_o · 0:30", "🥈 Ada · 0:40"], [])
    assert rows(say(bo, "/top")) == rows(standings)

    group.leave(bo)
    settle(telegram, club)
    next_day(club)
    tick(club)
    tomorrow = group.receive()
    assert rows(tomorrow) == ["🥇 Yesterday's winners so far: Ada (Mini)"]


@pytest.mark.parametrize("silently", [False, True])
def test_an_upgrade_keeps_subscription_board_and_old_buttons(
    say, group, telegram, ada, bo, club, clock, silently
):
    say(ada, "/subscribe 13:00")
    old_post = say(ada, "/today")
    play(telegram, club, ada, old_post, 40)
    group.upgrade(silently=silently)
    settle(telegram, club)
    clock.advance(hours=1)
    timetable.queue_due(club)
    eventually(
        lambda: clock.advance(seconds=1) or any("Puzzles for" in each.text for each in group.unread)
    )
    play(telegram, club, bo, old_post, 50)
    tick(club)
    while group.unread:
        group.receive()
    assert rows(say(ada, "/top")) == ["🥇 Ada · 0:40", "🥈 B_o · 0:50"]


@pytest.mark.parametrize("group", [{"forum": True}], indirect=True)
def test_the_daily_goes_to_the_topic_that_subscribed(say, group, ada, club):
    games = group.topic("Games")
    assert say(ada, "/subscribe 12:00", thread=games).thread == games
    tick(club)
    assert group.receive().thread == games


def test_an_anonymous_admin_may_subscribe_but_is_no_player(group, telegram, club):
    group.send_as(telegram.channel("Other"), f"/subscribe@{telegram.username}")
    assert "Only this group's admins" in group.receive().text
    group.send_anonymously(f"/subscribe@{telegram.username}")
    assert "every day at 08:00" in group.receive().text
    assert count(club, PlayerRow) == 0


@pytest.mark.parametrize(
    ("group", "removed"), [({"bot_is_admin": True}, True), ({}, False)], indirect=["group"]
)
def test_a_posted_solution_is_removed_if_it_can_be_and_not_lost(
    say, group, bo, club, clock, removed
):
    post = say(bo, "/today")
    bo.ask("/play easy")
    clock.advance(seconds=100)
    sent = group.send(bo, as_rows(solution(club, puzzle_id(club))), reply_to=post)
    pointer = group.receive()
    assert (sent.deleted, "in private" in pointer.text, pointer.pre) == (removed, True, [])
    assert any("Solved in 1:40" in message.text for message in read_all(bo))


@pytest.mark.parametrize("group", [{"bot_is_admin": True}], indirect=True)
def test_most_of_a_solution_is_removed_even_if_edited_in(group, bo, club):
    bo.ask("/start")
    nearly = solution(club, puzzle_id(club))[1:]
    sent = group.send(bo, "good morning")
    bo.edit(sent, f"look: {nearly}")
    assert ("I removed a grid" in group.receive().text, sent.deleted) == (True, True)
    assert bo.receive().pre == [f"look: {nearly}"]


@pytest.mark.parametrize("group", [{"bot_is_admin": True}], indirect=True)
def test_other_talk_is_ignored_and_private_matters_are_kept_private(say, group, telegram, bo, club):
    for talk in ("good morning", "123456789" * 9, "/top@another_bot", "/dance"):
        group.send(bo, talk)
    settle(telegram, club)
    assert group.unread == []
    assert "private chat" in say(bo, "/web").text


def test_a_group_that_removes_the_bot_is_unsubscribed(say, group, telegram, ada, club):
    say(ada, "/subscribe 12:00")
    group.kick_bot()
    settle(telegram, club)
    assert timetable.queue_due(club) == 0


@pytest.fixture
def turnstile(group, monkeypatch):
    """Holds up the bot's replies, as the group's limit would, until it is opened."""
    turnstile, say = SimpleNamespace(reached=Event(), opened=Event()), AnyChat.say

    async def say_once_opened(chat, reply, instead=None):
        turnstile.reached.set()
        await asyncio.to_thread(turnstile.opened.wait)
        await say(chat, reply)

    monkeypatch.setattr(AnyChat, "say", say_once_opened)
    yield turnstile
    turnstile.opened.set()


def test_a_members_flood_goes_unanswered_once_it_is_stale(
    turnstile, group, telegram, ada, bo, club, clock
):
    for _ in range(10):
        group.send(bo, f"/top@{telegram.username}")
    group.send(ada, f"/subscribe@{telegram.username}")
    eventually(turnstile.reached.is_set)
    telegram.settle()
    clock.advance(seconds=16)
    turnstile.opened.set()
    settle(telegram, club)
    assert [message.text[0] for message in group.unread] == ["🏆", "🔔"]


@pytest.mark.parametrize("group", [{"bot_is_admin": True}], indirect=True)
def test_many_spoilers_bring_one_quiet_notice(group, telegram, bo, club):
    sent = [group.send(bo, solution(club, puzzle_id(club, "mini"))) for _ in range(3)]
    settle(telegram, club)
    assert [each.deleted for each in sent] == [True] * 3
    assert [each.silent for each in group.unread] == [True]

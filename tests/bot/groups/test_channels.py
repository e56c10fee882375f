"""A channel's readers see the puzzles, and nothing of the setting up."""

import pytest
from sqlalchemy import update

from harness.club import puzzle_id, solution
from harness.serving import eventually
from service.club.leagues import group_setup, groups
from service.club.leagues.tables import GroupRow
from tests.support.chatting import labels, running_bot, settle
from tests.support.grouping import play, read_all, rows, tick


@pytest.fixture
def channel(telegram, ada, bo, club):
    ada.ask("/start")
    channel = telegram.channel("News", admins=[ada], members=[bo])
    settle(telegram, club)
    return channel


def test_its_admin_sets_it_up_in_private(channel, tap, ada, club):
    settings = ada.receive()
    assert "no daily post yet" in settings.text
    for label in ("🕗 Time", "12:00", "Pin the post", "Only the winners", "whole story"):
        tap(ada, settings, label)
    assert "every day at 12:00" in settings.text
    assert {"✅ Pin the post", "📰 The whole story"} <= set(labels(settings))
    for label in ("Time zone", "Europe", "London"):
        tap(ada, settings, label)
    assert "Europe/London" in settings.text
    assert channel.unread == []
    tick(club)
    post = channel.receive()
    assert (post.pinned, labels(post)) == (True, ["▶️ Mini", "▶️ Easy", "🏆 Today"])


def test_settings_can_be_typed_but_only_by_an_admin(channel, tap, ada, bo):
    settings = ada.receive()
    assert "every day at 07:30" in ada.ask("/channel subscribe 7:30").text
    assert "add me to it" in bo.ask("/channel unsubscribe").text
    channel.change_status(ada, "member")
    tap(ada, settings, "Post now")
    assert ("Only that channel's admins" in ada.receive().text, channel.unread) == (True, [])


def test_one_who_added_the_bot_before_writing_to_it_finds_their_channels(telegram, tap, ada, club):
    for title in ("One", "Two"):
        telegram.channel(title, admins=[ada])
    settle(telegram, club)
    question = ada.ask("/channel subscribe 7:30")
    tap(ada, question, "Two")
    assert question.text.startswith("📣 Two\nIts puzzles come every day at 07:30")


def test_a_posted_command_is_obeyed_taken_down_and_answered_in_private(channel, ada):
    ada.receive()
    for command, answer in (("/subscribe 12:00", "every day at 12:00"), ("/language x", "Name a")):
        posted = channel.post(command)
        assert answer in ada.receive().text
        assert (posted.deleted, channel.unread) == (True, [])


def test_a_reader_plays_and_taps_without_posting(channel, telegram, tap, bo, club):
    channel.post("/subscribe 12:00")
    settle(telegram, club)
    tick(club)
    post = channel.receive()
    assert "Start a puzzle first" in tap(bo, post, "Today")
    play(telegram, club, bo, post, 45)
    tick(club)
    assert rows(channel.receive()) == ["🥇 B_o · 0:45"]
    assert "in our private chat" in tap(bo, post, "Today")
    assert (rows(read_all(bo)[-1]), channel.unread) == (["🥇 B_o · 0:45"], [])

    channel.change_status(bo, "left")
    channel.post("/top")
    assert "Nobody is on this board" in channel.receive().text


def test_one_from_format_1_is_told_from_a_group(idle_telegram, club, settings):
    ada = idle_telegram.user("Ada")
    with running_bot(club, settings):
        ada.ask("/start")
        idle_telegram.channel("News", admins=[ada])
        idle_telegram.group("Club", admins=[ada])
        settle(idle_telegram, club)
    with club.database.write() as session:
        session.execute(update(GroupRow).values(is_channel=None))
    with running_bot(club, settings):
        eventually(lambda: not group_setup.of_unknown_kind(club))
    assert [each.title for each in groups.channels_of(club, ada.id)] == ["News"]


def test_a_bare_time_subscribes_it(channel, ada):
    read_all(ada)
    assert "07:30" in ada.ask("/channel 7:30").text


def test_its_readers_hear_nothing_of_a_spoiler(channel, telegram, ada, club):
    read_all(ada)
    posted = channel.post(solution(club, puzzle_id(club, "mini")))
    assert "I removed a grid" in ada.receive().text
    settle(telegram, club)
    assert (posted.deleted, channel.unread) == (True, [])

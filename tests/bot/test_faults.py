"""Nothing is lost to a fault. The first four are the benchmark's scenarios, in short."""

import asyncio
from datetime import time
from random import Random

import pytest

from bot.connection import make_bot
from demo.botapi import BotApi, Flood, Late, ServerError
from harness.club import Member, count, open_today
from harness.serving import eventually
from harness.telegram import faults
from harness.telegram.rig import rigged
from service.club.leagues import groups, supergroups
from service.club.leagues.tables import LeagueRow, MemberRow
from service.club.membership.addresses import address
from service.club.messaging import inbox, subscriptions, timetable
from service.club.messaging.tables import DeliveryRow
from tests.support.chatting import bot_settings, running_bot

OLD_CHAT, NEW_CHAT = -7, -1007


@pytest.fixture
def rig():
    with rigged() as rig:
        yield rig
        assert rig.telegram.refusals == []
        assert "Traceback" not in rig.installation.log


def test_kills_lose_no_card_and_repeat_only_those_in_flight(rig):
    outcome = faults.kill_a_broadcast(rig, Random(1), 150, kills=3, wait_out_leases=False)
    assert (outcome.lost, outcome.repeats_not_in_flight) == (0, 0)


def test_kills_lose_no_answer_and_count_none_twice(rig):
    outcome = faults.kill_among_answers(rig, Random(2), 5, kills=3, wait_out_leases=False)
    assert (outcome.results, outcome.on_the_board) == (15, 15)
    assert (outcome.charged_one_mistake, outcome.told_of_both) == (15, 15)


def test_every_reachable_chat_gets_its_card_whatever_telegram_does(rig):
    outcome = faults.mix_faults_into_a_broadcast(rig, Random(3), 40, of_each_fault=1, hangs_up=True)
    assert (outcome.reached, outcome.unsubscribed) == (36, 4)
    assert (outcome.repeats, outcome.repeats_not_timed_out) == (1, 0)


def test_verdicts_outlast_an_outage_and_a_kill_in_it(rig):
    outcome = faults.answer_in_an_outage(rig, ServerError(500), 0, 3, wait_out_leases=False)
    assert outcome == faults.AnswersInAnOutage(3, 3, told_in_order=3, most_copies=1)


def test_messages_that_were_held_up_do_not_arrive_in_a_heap():
    async def send_to(settings, users):
        async with make_bot(settings, paced=True) as bot:
            for user in users[:10]:
                await bot.send_message(user.id, "This shows how quick a round trip can be")
            await asyncio.gather(*(bot.send_message(user.id, "Hello") for user in users[10:]))

    with BotApi(flood_limits=True) as telegram:
        users = [telegram.user("Ada") for _ in range(55)]
        for user in users:
            user.send("/start")
        asyncio.run(send_to(bot_settings(telegram), users))
    assert (telegram.floods, {len(user.unread) for user in users}) == (0, {1})


def test_while_players_are_answered_the_broadcast_leaves_them_room():
    async def waits_after(settings, users):
        async with make_bot(settings, paced=True) as bot:
            sends = [asyncio.ensure_future(bot.send_message(user.id, "Card")) for user in users]
            await asyncio.to_thread(eventually, lambda: all(user.unread for user in users))
            alone = asyncio.ensure_future(bot.request.leave_room_for_replies())
            await asyncio.sleep(0)
            bot.request.expect_replies()
            among_replies = asyncio.ensure_future(bot.request.leave_room_for_replies())
            await asyncio.sleep(0)
            waiting = not alone.done(), not among_replies.done()
            await asyncio.gather(*sends, return_exceptions=True)
            return waiting

    with BotApi() as telegram:
        users = [telegram.user("Ada") for _ in range(28)]
        for user in users:
            user.send("/start")
        with telegram.failing(Late(1), "send"):
            assert asyncio.run(waits_after(bot_settings(telegram), users)) == (False, True)


def test_an_update_that_the_library_cannot_read_holds_up_nobody(telegram, ada, caplog):
    stranger = telegram.user("Stranger")
    del stranger.profile["is_bot"]
    stranger.send("/today")
    assert "Puzzles for" in ada.ask("/today").text
    eventually(lambda: f"An update from chat {stranger.id} failed" in caplog.text)
    caplog.clear()


def test_a_429_for_the_menus_does_not_keep_the_bot_down(idle_telegram, club, settings):
    idle_telegram.fail("setMyCommands", Flood(retry_after=3600))
    with running_bot(club, settings):
        assert "Puzzles for" in idle_telegram.user("Ada").ask("/today").text


def test_a_card_waits_for_the_days_puzzles(ada, club, clock):
    ada.ask("/subscribe 11:00")
    clock.advance(days=1)
    timetable.queue_due(club)
    eventually(lambda: count(club, DeliveryRow, DeliveryRow.trouble.is_not(None)) or ada.unread)
    open_today(club)
    clock.advance(seconds=2)
    assert "Puzzles for Sat, Jan 16" in ada.receive().text


@pytest.mark.parametrize(("content", "given_up"), [("text", True), ("document", False)])
def test_an_answer_in_a_file_outlasts_a_longer_outage(club, clock, content, given_up):
    inbox.store(club, [{"update_id": 1, "message": {"chat": {"id": 7}, content: "…"}}])
    for _ in range(10):
        [arrival] = inbox.lease(club, 1)
        clock.advance(minutes=1)
    assert arrival.last_try is given_up


@pytest.mark.parametrize("engine_name", ["sqlite", "postgresql"])
class TestAnUpgradeOutOfTurn:
    @pytest.fixture
    def group(self, club):
        group = groups.register(club, OLD_CHAT, "Club", "en")
        groups.join(club, group, Member(club, "Ada").id)
        subscriptions.subscribe(club, OLD_CHAT, time(12), None)
        return group

    def test_a_late_command_from_the_old_chat(self, club, group):
        supergroups.move(club, OLD_CHAT, NEW_CHAT)
        groups.register(club, OLD_CHAT, "Club", "en")
        supergroups.move(club, OLD_CHAT, NEW_CHAT)
        assert subscriptions.chat(club, NEW_CHAT).subscription.local_time == time(12)
        assert (address(club, NEW_CHAT).group_id, count(club, LeagueRow)) == (group.id, 1)

    def test_early_commands_from_the_new_chat(self, club, clock, group):
        groups.join(club, groups.register(club, NEW_CHAT, "Club", "en"), Member(club, "Bo").id)
        subscriptions.subscribe(club, NEW_CHAT, time(13), None)
        clock.advance(hours=1)
        timetable.queue_due(club)
        supergroups.move(club, OLD_CHAT, NEW_CHAT)
        assert subscriptions.chat(club, NEW_CHAT).subscription.local_time == time(13)
        assert address(club, NEW_CHAT).group_id == group.id
        assert (count(club, MemberRow), count(club, DeliveryRow)) == (2, 1)

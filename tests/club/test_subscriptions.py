from dataclasses import replace
from datetime import date, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from harness.club import at_once
from service.club.calendar import publish
from service.club.core.errors import Invalid
from service.club.messaging import outbox, subscriptions, timetable

CHAT = 5_000_000_000


def cards(club):
    """The dates of the cards that go out now."""
    timetable.queue_due(club)
    due = outbox.lease(club, 10)
    for delivery in due:
        outbox.mark_sent(club, delivery.id)
    return [delivery.subject for delivery in due]


def test_the_card_comes_at_the_chats_own_time_once(club, clock):
    subscriptions.set_zone(club, CHAT, "Asia/Taipei")
    chat = subscriptions.subscribe(club, CHAT, time(8, 30), None)
    assert chat.subscription.next_at.isoformat() == "2027-01-16T08:30:00+08:00"
    clock.set("2027-01-16 00:29:59")
    assert cards(club) == []
    clock.set("2027-01-16 00:30")
    assert (cards(club), cards(club)) == (["2027-01-16"], [])


def test_subscribing_for_this_very_minute_brings_todays_card(club, clock):
    clock.advance(seconds=40)
    subscriptions.subscribe(club, CHAT, time(12), None)
    assert cards(club) == ["2027-01-15"]


def test_a_later_time_brings_no_second_card_that_day(club, clock):
    subscriptions.subscribe(club, CHAT, time(12), None)
    cards(club)
    subscriptions.unsubscribe(club, CHAT)
    chat = subscriptions.subscribe(club, CHAT, time(13), None)
    assert chat.subscription.next_at.date() == date(2027, 1, 16)
    clock.advance(hours=1)
    assert cards(club) == []


def test_unsubscribing_takes_back_a_waiting_card(club, clock):
    subscriptions.subscribe(club, CHAT, time(12), None)
    timetable.queue_due(club)
    assert subscriptions.unsubscribe(club, CHAT)
    assert cards(club) == []
    clock.advance(days=1)
    assert (cards(club), subscriptions.unsubscribe(club, CHAT)) == ([], False)


@pytest.mark.parametrize(("back_at", "sent"), [("07:00", []), ("15:00", ["2027-01-19"])])
def test_after_downtime_only_todays_card_is_owed(club, clock, back_at, sent):
    subscriptions.subscribe(club, CHAT, time(8), None)
    clock.set(f"2027-01-19 {back_at}")
    assert cards(club) == sent


def test_a_card_due_in_the_last_minute_survives_midnight(club, clock):
    subscriptions.subscribe(club, CHAT, time(23, 59), None)
    clock.set("2027-01-16 00:01")
    assert cards(club) == ["2027-01-15"]


@pytest.mark.parametrize("first_day", [date(2027, 3, 26), date(2027, 10, 29)])
@pytest.mark.parametrize(
    ("service_zone", "chat_zone", "at"),
    [
        ("Europe/Berlin", "Europe/Berlin", time(0)),
        ("Europe/Berlin", "Europe/Berlin", time(2, 30)),
        ("UTC", "Europe/Berlin", time(1, 30)),
        ("Europe/Berlin", "UTC", time(22, 30)),
    ],
)
def test_every_day_around_a_clock_change_gets_one_card(
    empty_club, clock, first_day, service_zone, chat_zone, at
):
    club = replace(empty_club, zone=ZoneInfo(service_zone))
    clock.set(f"{first_day} 12:00")
    subscriptions.set_zone(club, CHAT, chat_zone)
    subscriptions.subscribe(club, CHAT, at, None)
    sent = []
    for _ in range(5):
        clock.now = subscriptions.chat(club, CHAT).subscription.next_at.astimezone(clock().tzinfo)
        sent += [(day, str(clock().astimezone(club.zone).date())) for day in cards(club)]
    first = date.fromisoformat(sent[0][0])
    assert sent == [(str(first + timedelta(days)),) * 2 for days in range(5)]


def test_a_chat_without_a_zone_follows_the_services(club, clock):
    subscriptions.subscribe(club, CHAT, time(8), None)
    moved = replace(club, zone=ZoneInfo("Asia/Taipei"))
    publish.plan_days(moved)
    assert cards(moved) == []
    clock.set("2027-01-16 00:00")
    assert cards(moved) == ["2027-01-16"]


def test_workers_side_by_side_send_each_card_once(club):
    for chat_id in range(1, 21):
        subscriptions.subscribe(club, chat_id, time(12), None)
    assert sum(map(len, at_once(4, lambda: cards(club) + cards(club)))) == 20


def test_a_level_outside_the_lineup_is_refused(club):
    with pytest.raises(Invalid, match="mini and easy"):
        subscriptions.subscribe(club, CHAT, None, "expert")


def test_a_card_that_is_owed_survives_a_change_of_time_or_zone(club, clock):
    subscriptions.subscribe(club, CHAT, time(13), None)
    subscriptions.set_zone(club, CHAT, "Taipei")
    subscriptions.subscribe(club, CHAT, time(8), None)
    assert cards(club) == ["2027-01-15"]

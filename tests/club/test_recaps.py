from datetime import date, time

import pytest

from harness.club import next_day
from service.club.leagues import groups, recaps, supergroups
from service.club.messaging import outbox, subscriptions, timetable
from service.club.messaging.outbox import Topic

CHAT = 5_000_000_000


def sent_at(club, in_utc):
    club.now.set(in_utc)
    timetable.queue_due(club)
    due = outbox.lease(club, 10)
    for delivery in due:
        outbox.mark_sent(club, delivery.id)
    return [delivery.subject for delivery in due if delivery.topic is Topic.RECAP]


def test_it_comes_each_monday_at_the_dailys_local_time_once(club):
    subscriptions.ask_for_recaps(club, CHAT)
    subscriptions.set_zone(club, CHAT, "Taipei")
    chat = subscriptions.subscribe(club, CHAT, time(9), None)
    assert chat.recap.next_at.isoformat() == "2027-01-18T09:00:00+08:00"
    assert sent_at(club, "2027-01-18 00:59") == []
    assert sent_at(club, "2027-01-18 01:00") == ["2027-01-18"]
    subscriptions.unsubscribe(club, CHAT, Topic.RECAP)
    subscriptions.subscribe(club, CHAT, time(10), None)
    assert subscriptions.ask_for_recaps(club, CHAT).next_at.date() == date(2027, 1, 25)
    assert [sent_at(club, f"2027-01-{day} 02:00") for day in range(18, 25)] == [[]] * 7
    assert sent_at(club, "2027-01-25 02:00") == ["2027-01-25"]


@pytest.mark.parametrize(
    ("back_on", "sent"), [(19, ["2027-01-18"]), (20, []), (25, ["2027-01-25"])]
)
def test_after_downtime_it_comes_at_most_a_day_late(club, back_on, sent):
    subscriptions.ask_for_recaps(club, CHAT)
    assert sent_at(club, f"2027-01-{back_on} 12:00") == sent


def test_unsubscribing_stops_it_too(club):
    subscriptions.ask_for_recaps(club, CHAT)
    assert subscriptions.unsubscribe(club, CHAT)
    assert sent_at(club, "2027-01-18 12:00") == []


def test_it_follows_a_group_that_is_upgraded(club):
    groups.register(club, -1, "Class", "en")
    subscriptions.ask_for_recaps(club, -2)
    supergroups.move(club, -1, -2)
    assert sent_at(club, "2027-01-18 12:00") == ["2027-01-18"]


def test_sunday_still_counts_on_monday(club, ada, bo):
    sunday = date(2027, 1, 17)
    ada.solve("mini", 90)
    bo.solve("easy", 100)
    bo.solve("mini", 30)
    next_day(club)
    ada.solve("mini", 70)
    next_day(club)
    next_day(club)
    ada.solve("mini", 20)
    early = recaps.recap(club, ada.id)
    assert (len(early.solved), early.rank, early.players, early.week.closed) == (2, 2, 2, False)
    assert [(best.level.name, best.score_ms) for best in early.bests] == [("mini", 70_000)]
    assert [slot.puzzle.day.date for slot in early.to_catch_up] == [sunday] * 2

    ada.solve("easy", 100, day=sunday)
    assert recaps.recap(club, ada.id).to_catch_up == ()
    next_day(club)
    final = recaps.recap(club, ada.id)
    assert (len(final.solved), final.rank, final.streak, final.week.closed) == (3, 1, 4, True)
    assert final.points > early.points
    assert recaps.recap(club, bo.id).to_catch_up == ()

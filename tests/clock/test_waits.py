"""Nothing waits for a clock that has been put back to catch up."""

from datetime import date, time, timedelta

import pytest
from sqlalchemy import select

from harness.club import Member, codes, count
from service.app import create_app
from service.club.account import linking
from service.club.admin import admin_access
from service.club.calendar import days, outages
from service.club.calendar.tables import OutageRow
from service.club.core import forms
from service.club.core.errors import NotFound
from service.club.core.tables import FormRow
from service.club.messaging import inbox, outbox, pace, replies, subscriptions
from service.club.messaging.outbox import Letter, Topic
from service.club.messaging.tables import DeliveryRow
from service.club.time_attack import time_attack
from service.club.upkeep import health
from service.http.counting import Counts, Rate
from tests.support import championships
from tests.support.administering import let_in


@pytest.fixture
def lineup():
    return ("mini",)


def send_all(club):
    leased = outbox.lease(club, 9)
    for delivery in leased:
        outbox.mark_sent(club, delivery.id)
    return [(delivery.topic, delivery.subject) for delivery in leased]


@pytest.mark.parametrize("chat_id", [7, 8])
def test_turns_to_send(club, chat_id):
    pace.book(club, 7, False, lambda: 5000)
    pace.hold(club, 9, broadcast=False, until=5100)
    turns = [pace.book(club, chat_id, False, lambda: 1400) for _ in range(2)]
    assert turns[1].booked
    assert max(turn.at for turn in turns) < 1401
    assert pace.free_at(club, 9, clock=lambda: 1400) == pytest.approx(1500, abs=0.1)


def test_the_work_of_a_bot_that_died_is_taken_up(club, machine, wrong_clock):
    put_back = wrong_clock()
    subscriptions.set_zone(club, 5, "UTC")
    inbox.store(club, [{"update_id": 1, "message": {"chat": {"id": 5}}}])
    replies.keep(club, 5, "1", replies.Worded("sendMessage", {}, None))
    with club.database.write() as session:
        letter = Letter(5, Topic.DUEL, "1:over", club.now() + timedelta(days=2))
        outbox.post(session, [letter], club.now())
    assert [len(queue.lease(club, 9)) for queue in (inbox, outbox, replies)] == [1, 1, 1]
    put_back(), machine.wait(seconds=15)
    assert [len(queue.lease(club, 9)) for queue in (inbox, outbox, replies)] == [1, 1, 1]


def test_a_runs_score_comes_when_it_ends(club, machine, wrong_clock):
    put_back = wrong_clock()
    run = time_attack.start(club, Member(club, "Ada", telegram_id=5).id, request="1")
    put_back(), machine.wait(seconds=289)
    assert send_all(club) == []
    machine.wait(seconds=1)
    assert send_all(club) == [(Topic.ATTACK, str(run.id))]


def test_no_card_is_skipped_or_doubled(club, machine, wrong_clock):
    Member(club, "Ada", telegram_id=5)
    subscriptions.subscribe(club, 5, time(18), None)
    wrong_clock()()
    sent = []
    for _ in range(8):
        machine.wait(hours=4)
        sent += send_all(club)
    assert sent == [(Topic.DAILY, "2027-01-15"), (Topic.DAILY, "2027-01-16")]


def test_a_card_that_expired_too_soon_is_sent_and_tomorrows_waits(club, machine):
    Member(club, "Ada", telegram_id=5)
    subscriptions.subscribe(club, 5, time(12), None)
    machine.step(days=1), machine.step(days=-1)
    assert count(club, DeliveryRow) == 2
    assert send_all(club) == [(Topic.DAILY, "2027-01-15")]


def test_links_and_forms_live_as_long_as_ever(club, ada, machine, wrong_clock):
    put_back = wrong_clock()
    link, key = linking.new_link(club, ada.id), admin_access.new_link(club, "root")
    forms.claim(club, b"key")
    put_back(), machine.wait(seconds=589)
    linking.read_link(club, link, None), admin_access.look_at_link(club, key)
    assert count(club, FormRow) == 0
    machine.wait(seconds=1)
    with pytest.raises(NotFound):
        linking.read_link(club, link, None)
    with pytest.raises(NotFound):
        admin_access.look_at_link(club, key)


def test_a_rate(clock):
    counts, rate = Counts(clock), Rate(most=1)
    assert [counts.add("key", rate) for _ in range(2)] == [0, 600]
    clock.advance(hours=-1)
    assert [counts.add("key", rate) for _ in range(2)] == [0, 600]


def test_a_real_outage_still_counts(club, clock, machine):
    with club.database.write() as session:
        outages.record(session, clock() - timedelta(hours=20), clock())
    machine.wait(hours=1), machine.step(hours=-2)
    with club.database.read() as session:
        [outage] = session.scalars(select(OutageRow))
    assert outage.ended_at - outage.started_at == timedelta(hours=18)


def test_a_championship_that_ended_too_soon_goes_on(club, ada, bo, machine):
    cup = championships.make(club, last=0)
    ada.solve("mini", 100)
    machine.step(days=2)
    assert championships.champions(club, cup) == ["Ada"]
    machine.step(days=-2)
    assert (championships.champions(club, cup), days.today(club).date) == ([], date(2027, 1, 15))
    assert "champion" not in codes(ada.profile.achievements)
    bo.solve("mini", 50), machine.wait(days=2)
    assert championships.champions(club, cup) == ["Bo"]


@pytest.mark.parametrize("role", ["scheduler", "bot"])
def test_a_heartbeat_from_the_future_is_a_fault_until_the_next(club, clock, settings, role):
    root = let_in(create_app(club, settings), club)

    def seen():
        ready, warned = root.get("/readyz"), "lies in the future" in root.get("/admin").text
        return health.is_beating(club, role), warned, ready.status_code, ready.json

    health.beat(club, role), clock.advance(seconds=-10)
    assert seen() == (True, False, 200, {"status": "ok"})
    clock.advance(seconds=-1)
    degraded = {"status": "degraded", "heartbeats_from_the_future": [role]}
    assert seen() == (False, True, 200, degraded)
    health.beat(club, role)
    assert seen() == (True, False, 200, {"status": "ok"})

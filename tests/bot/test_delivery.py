from dataclasses import replace

import pytest

from demo.botapi import Flood, Rejection, ServerError, Timeout
from harness.club import count, run_scheduler
from harness.serving import eventually
from service.club.attempts.tables import AttemptRow
from service.club.messaging import subscriptions
from service.club.messaging.tables import DeliveryRow, Fate
from tests.support.chatting import labels, solved


@pytest.fixture(params=["sqlite", "postgresql"])
def engine_name(request):
    return request.param


def wait_for_delivery(club, *conditions):
    eventually(lambda: count(club, DeliveryRow, *conditions))


def test_the_card_comes_at_the_players_local_time(ada, club, clock):
    assert "08:00 (UTC)" in ada.ask("/subscribe 08:00").text
    assert "Sat, Jan 16 at 08:00" in ada.ask("/timezone berlin").text
    clock.set("2027-01-16 07:00")
    run_scheduler(club)
    card = ada.receive()
    assert ("Sat, Jan 16" in card.text, labels(card)) == (True, ["▶️ Start Mini", "▶️ Start Easy"])
    assert count(club, AttemptRow) == 0
    assert "No more daily messages" in ada.ask("/unsubscribe").text


def test_a_level_subscribers_clock_starts_as_the_grid_is_sent(ada, telegram, club, clock):
    assert "clock starts on delivery" in ada.ask("/subscribe mini at 12 pm").text
    telegram.fail("sendMessage", Flood(retry_after=300))
    run_scheduler(club)
    wait_for_delivery(club, DeliveryRow.trouble.is_not(None))
    clock.advance(seconds=300)
    grid = ada.receive()
    wait_for_delivery(club, DeliveryRow.fate == Fate.SENT)
    clock.advance(seconds=45)
    assert "Solved in 0:45" in ada.ask(solved(grid)).text


@pytest.mark.parametrize("engine_name", ["sqlite"])
@pytest.mark.parametrize("fault", [ServerError(502), Timeout(hangs_up=True)])
def test_a_failed_card_is_tried_again(ada, telegram, club, clock, fault):
    ada.ask("/subscribe 12:00")
    telegram.fail("sendMessage", fault)
    run_scheduler(club)
    wait_for_delivery(club, DeliveryRow.trouble.is_not(None))
    clock.advance(seconds=2)
    assert "Puzzles for" in ada.receive().text
    wait_for_delivery(club, DeliveryRow.fate == Fate.SENT)


def test_a_refused_card_is_not(ada, telegram, club):
    ada.ask("/subscribe 12:00")
    telegram.fail("sendMessage", Rejection(400, "Bad Request: something for good"))
    run_scheduler(club)
    wait_for_delivery(club, DeliveryRow.fate == Fate.DROPPED)
    assert ada.unread == []


def test_blocking_the_bot_unsubscribes_and_holds_up_nobody(ada, telegram, club):
    bo = telegram.user("Bo")
    for user in (ada, bo):
        user.ask("/subscribe 12:00")
    ada.block()
    run_scheduler(club)
    assert "Puzzles for" in bo.receive().text
    eventually(lambda: subscriptions.chat(club, ada.id).subscription is None)


def test_a_dailys_picture_is_uploaded_once_unless_telegram_forgets_it(telegram):
    def uploaded_for(name):
        telegram.user(name).ask("/play easy")
        photo = [call for call in telegram.calls if call.method == "sendPhoto"][-1].params["photo"]
        telegram.user(name).ask("/today")
        return not isinstance(photo, str)

    assert [uploaded_for("Ada"), uploaded_for("Bo")] == [True, False]
    telegram.fail("sendPhoto", Rejection(400, "Bad Request: wrong file identifier"))
    assert [uploaded_for("Cy"), uploaded_for("Di")] == [True, False]


def test_the_reminder_comes_only_while_the_streak_is_at_risk(ada, club, clock):
    assert "At 20:00 (UTC)" in ada.ask("/remind").text
    ada.ask(solved(ada.ask("/play mini")))

    def evening_of(day):
        clock.set(f"{day} 20:00")
        run_scheduler(club)
        wait_for_delivery(club, DeliveryRow.subject == day, DeliveryRow.fate == Fate.SENT)
        return [ada.receive().text.splitlines()[0] for _ in ada.unread]

    assert evening_of("2027-01-15") == []
    assert evening_of("2027-01-16") == ["🔥 Solve a puzzle to keep your 1-day streak going."]
    assert "ends in 4 h" in evening_of("2027-01-17")[0]
    assert evening_of("2027-01-18") == []


def test_admins_are_told_once_when_delivery_falls_behind(ada, admin, telegram, club, clock):
    club = replace(club, admin_chats={admin.id})
    admin.ask("/start")
    ada.ask("/subscribe 12:00")
    telegram.fail("sendMessage", Flood(retry_after=3600), chat_id=ada.id)
    run_scheduler(club)
    wait_for_delivery(club, DeliveryRow.trouble.is_not(None))
    for _ in range(3):
        clock.advance(minutes=10)
        run_scheduler(club)
    assert "waited over 15 minutes: 1" in admin.receive().text
    assert count(club, DeliveryRow, DeliveryRow.chat_id == admin.id) == 1

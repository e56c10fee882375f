"""Announcing a special, mending it and withdrawing it."""

from datetime import date, time

import pytest
from sqlalchemy import select

from harness.club import at_once, count, do_chores
from service.club.account import history
from service.club.calendar.tables import PuzzleRow
from service.club.core.errors import Invalid, NotFound
from service.club.messaging import subscriptions
from service.club.messaging.tables import DeliveryRow
from service.club.play import afterwards, attempts
from service.club.specials import announcing, managing, specials
from tests.support.administering import logged
from tests.support.specials import publish, solve, start

HERE, TAIPEI, LIMA = 1, 2, -3


@pytest.fixture
def lineup():
    return ("mini",)


@pytest.fixture
def subscribers(club):
    subscriptions.remind(club, 4, None)
    for chat_id, zone in ((HERE, None), (TAIPEI, "Taipei"), (LIMA, "Lima")):
        subscriptions.subscribe(club, chat_id, time(8), None)
        if zone:
            subscriptions.set_zone(club, chat_id, zone)


def letters(club):
    with club.database.read() as session:
        rows = session.scalars(select(DeliveryRow))
        return sorted((row.chat_id, f"{row.due_at:%d %H:%M}") for row in rows)


def test_subscribers_hear_once_when_it_opens_or_in_their_morning(club, clock, subscribers):
    publish(club, first_day=date(2027, 1, 16))
    do_chores(announcing, club)
    assert letters(club) == []
    clock.set("2027-01-16 00:00")
    at_once(3, lambda: do_chores(announcing, club))
    subscriptions.subscribe(club, 5, time(8), None)
    do_chores(announcing, club)
    assert letters(club) == [(LIMA, "16 00:00"), (HERE, "16 08:00"), (TAIPEI, "16 00:00")]


def test_what_cannot_wait_for_the_morning_makes_no_sound(club, clock, subscribers):
    clock.set("2027-01-15 22:30")
    special = publish(club)
    do_chores(announcing, club)
    assert {due for _, due in letters(club)} == {"15 22:30"}
    at_night = [announcing.news(club, special.id, chat, None).at_night for chat in (HERE, LIMA)]
    assert at_night == [True, False]


def test_a_waiting_letter_lapses_with_the_subscription_or_the_special(club, ada, subscribers):
    played, unplayed = publish(club), publish(club)
    start(ada, played)
    subscriptions.unsubscribe(club, HERE)
    assert announcing.news(club, played.id, HERE, None) is None
    for special in (played, unplayed):
        assert announcing.news(club, special.id, TAIPEI, None)
        managing.withdraw(club, special.id, "root", "a slip")
        assert announcing.news(club, special.id, TAIPEI, None) is None


def test_mending_changes_what_is_named_and_is_logged_once(club):
    special = publish(club, author="Ada", note="Good luck")
    for _ in range(2):
        managing.mend(club, special.id, "root", {"title": " Spring  Cup", "author": ""})
    with pytest.raises(Invalid, match="needs a title"):
        managing.mend(club, special.id, "root", {"title": "", "note": "Lost"})
    found = managing.look(club, special.id).special
    assert (found.title, found.author, found.note) == ("Spring Cup", "", "Good luck")
    assert [action for _, action, _ in logged(club, 5)] == ["publish special", "mend special"]


def test_one_that_nobody_has_started_is_deleted(club, ada):
    special = publish(club, "mini", "mini", seen_by=ada)
    managing.withdraw(club, special.id, "root")
    assert managing.page(club).entries == ()
    assert count(club, PuzzleRow, PuzzleRow.id.in_(special.puzzle_ids)) == 0


def test_those_who_had_started_a_withdrawn_one_keep_their_games(club, clock, ada, bo):
    special = publish(club, "mini", "mini")
    solve(ada, special)
    begun = start(ada, special, 1)
    with pytest.raises(managing.NeedsReason):
        managing.withdraw(club, special.id, "root", " ")
    clock.advance(seconds=60)
    at_once(2, lambda: managing.withdraw(club, special.id, "root", "not ours"))

    assert logged(club, 2) == [
        ("root", "publish special", ""),
        ("root", "withdraw special", "not ours"),
    ]
    for look in (lambda: start(bo, special), lambda: specials.lineup(club, special.id, ada.id)):
        with pytest.raises(NotFound, match="withdrawn"):
            look()
    assert (specials.open_now(club, ada.id), specials.page(club, ada.id).entries) == ([], ())
    assert not attempts.visit(club, ada.id, begun.puzzle.id).is_public
    assert "withdrawn" in str(ada.finish(begun).remark)
    assert [each.rank for each in history.history(club, ada.id).played] == [None, 1]
    assert afterwards.afterwards(club, ada.id, start(ada, special)).next_of_its_special is None


def test_a_start_and_a_withdrawal_at_once_leave_no_orphan(club, ada):
    special = publish(club)
    actions = [lambda: start(ada, special), lambda: managing.withdraw(club, special.id, "r", "x")]

    def act():
        try:
            return actions.pop()()
        except NotFound:
            return None

    has_started = any(at_once(2, act))
    kept = [each.phase for each in managing.page(club).entries]
    assert kept == (["withdrawn"] if has_started else [])

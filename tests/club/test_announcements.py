"""Who an announcement is for, and its way through the outbox."""

from datetime import time

import pytest
from sqlalchemy import select

from harness.club import Member, at_once, count, do_chores
from service.club.account import personal_data
from service.club.admin.moderation import moderate
from service.club.announcements import announcements, delivery
from service.club.announcements.announcements import Stage
from service.club.announcements.tables import AnnouncementRow
from service.club.core.errors import Conflict, Invalid, NotFound
from service.club.leagues import groups, supergroups
from service.club.membership import approvals
from service.club.messaging import outbox, subscriptions, timetable
from service.club.messaging.tables import DeliveryRow, Topic
from tests.support.administering import logged
from tests.support.members_only import admit, closed


def subscriber(club, chat_id):
    member = Member(club, "Reader", telegram_id=chat_id)
    subscriptions.subscribe(club, chat_id, time(13), None)
    return member


def group(club, chat_id, subscribed=True):
    found = groups.register(club, chat_id, "Class 4", None)
    if subscribed:
        subscriptions.subscribe(club, chat_id, time(13), None)
    return found


def announce(club, group_id=None):
    return announcements.send(club, announcements.draft(club, "Hello", group_id).id, "root")


def queued(club):
    with club.database.read() as session:
        chats = select(DeliveryRow.chat_id).filter_by(topic=Topic.ANNOUNCEMENT)
        return sorted(session.scalars(chats))


def deliver(club):
    taken = outbox.lease(club, 100)
    for each in taken:
        outbox.mark_sent(club, each.id)
    return taken


@pytest.fixture
def crowd(club, monkeypatch):
    """Three batches of subscribers."""
    monkeypatch.setattr(delivery, "BATCH", 2)
    return [subscriber(club, chat_id) for chat_id in range(1, 6)]


def test_it_is_for_subscribed_people_and_groups_but_not_the_banned(club):
    subscriber(club, 1), group(club, -1), group(club, -2, subscribed=False)
    Member(club, "Not subscribed", telegram_id=2)
    moderate(club, subscriber(club, 3).id, "root", "cheat", banned=True)
    draft = announcements.draft(club, "Hello")
    assert (draft.chats, queued(club)) == (2, [])
    announcements.send(club, draft.id, "root")
    assert queued(club) == [-1, 1]


def test_a_members_only_club_tells_no_outsider(club):
    club = closed(club)
    admit(club, subscriber(club, 1).id), subscriber(club, 2)
    approvals.decide(club, "root", group(club, -1).id, True)
    unapproved = group(club, -2)
    assert (announce(club).chats, queued(club)) == (2, [-1, 1])
    with pytest.raises(Invalid, match="not approved"):
        announcements.draft(club, "Hello", unapproved.id)


def test_one_group_needs_no_subscription_and_follows_an_upgrade(club):
    subscriber(club, 1)
    draft = announcements.draft(club, "Hello", group(club, -1, subscribed=False).id)
    supergroups.move(club, -1, -1001)
    assert announcements.send(club, draft.id, "root").group_title == "Class 4"
    assert queued(club) == [-1001]


def test_sending_many_times_at_once_sends_once(club):
    subscriber(club, 1)
    draft = announcements.draft(club, "Hello")
    at_once(4, lambda: announcements.send(club, draft.id, "root"))
    assert (queued(club), logged(club, 5)) == ([1], [("root", "announce", "")])


def test_with_nobody_to_hear_it_it_stays_a_draft(club):
    with pytest.raises(Conflict, match="Nobody"):
        announce(club)
    assert announcements.sent(club).entries == ()


def test_a_request_makes_one_announcement_and_an_edit_retires_its_draft(club):
    subscriber(club, 1)
    first = announcements.draft(club, "Helo", request="a:1")
    assert announcements.draft(club, "Helo", request="a:1") == first
    mended = announcements.draft(club, "Hello", request="a:1")
    with pytest.raises(NotFound):
        announcements.send(club, first.id, "root")
    sent = announcements.send(club, mended.id, "root")
    assert announcements.draft(club, "Hello again", request="a:1") == sent


def test_it_goes_out_in_batches_and_says_how_far_it_has_got(club, crowd):
    number, seen = announce(club).id, []
    for _ in range(3):
        deliver(club)
        do_chores(delivery, club)
        found = announcements.look(club, number)
        seen.append((found.stage, found.delivered, found.waiting))
    assert seen == [(Stage.SENDING, 2, 3), (Stage.SENDING, 4, 1), (Stage.SENT, 5, 0)]
    assert queued(club) == [1, 2, 3, 4, 5]


def test_the_daily_cards_go_ahead_of_all_but_one_batch(club, clock, crowd):
    clock.set("2027-01-15 12:59:59")
    announce(club)
    for _ in range(5):
        clock.advance(seconds=11)
        timetable.queue_due(club)
        do_chores(delivery, club)
    assert sorted(each.topic for each in deliver(club)) == ["announcement"] * 2 + ["daily"] * 5
    do_chores(delivery, club)
    assert queued(club) == [1, 2, 3, 4]


def test_whoever_leaves_before_their_turn_gets_nothing(club, crowd):
    number = announce(club).id
    subscriptions.unsubscribe(club, 3)
    personal_data.delete_account(club, crowd[3].id)
    do_chores(delivery, club)
    deliver(club)
    found = announcements.look(club, number)
    assert (queued(club), found.stage, found.missed) == ([1, 2, 5], Stage.SENT, 2)


def test_one_that_is_stopped_goes_no_further(club, crowd):
    number = announce(club).id
    deliver(club), do_chores(delivery, club)
    for _ in range(2):
        stopped = announcements.cancel(club, number, "root")
    do_chores(delivery, club)
    assert (stopped.stage, stopped.delivered, deliver(club)) == (Stage.STOPPED, 2, ())
    assert [action for _, action, _ in logged(club, 5)] == ["announce", "stop-announcement"]


def test_its_figures_outlast_the_outbox_and_an_old_draft_goes(club, clock, crowd):
    number = announce(club).id
    deliver(club), announcements.draft(club, "Never sent")
    for _ in range(2):
        clock.advance(days=10)
        do_chores(delivery, club), do_chores(outbox, club)
    found = announcements.look(club, number)
    assert (found.stage, found.delivered, found.chats) == (Stage.SENT, 2, 5)
    assert (queued(club), count(club, AnnouncementRow)) == ([], 1)


@pytest.mark.parametrize(("text", "cause"), [(" \n\0", "needs some"), ("x" * 2001, "most 2000")])
def test_a_text_that_cannot_be_sent_is_refused(club, text, cause):
    with pytest.raises(Invalid, match=cause):
        announcements.draft(club, text)

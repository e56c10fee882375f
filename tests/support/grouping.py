"""Life in a group: the scheduler's and the sender's turn, and reading a board."""

import pytest

from harness.club import Member, count, do_chores, solution
from harness.serving import eventually
from service.club.leagues import groups
from service.club.messaging import timetable
from service.club.messaging.tables import DeliveryRow, Fate
from tests.support.chatting import settle

ON_BOTH_DATABASES = pytest.mark.parametrize("engine_name", ["sqlite", "postgresql"])


def tick(club):
    """The scheduler's part, and then the sender's."""
    # A message that is outdated while the sender has it in hand waits for a later tick.
    _wait_for_the_sender(club)
    timetable.queue_due(club)
    do_chores(groups, club)
    _wait_for_the_sender(club)


def _wait_for_the_sender(club):
    eventually(lambda: not count(club, DeliveryRow, DeliveryRow.fate == Fate.WAITING))


def play(telegram, club, user, post, seconds):
    """The mini, from the first button of a group's post."""
    user.follow(post.buttons[0])
    settle(telegram, club)
    club.now.advance(seconds=seconds)
    puzzle_id = int(post.buttons[0].url.partition("=p")[2].partition("_")[0])
    user.send(solution(club, puzzle_id))
    settle(telegram, club)
    return read_all(user)


def on_board(club, group, *names):
    """Players who have no chat."""
    members = [Member(club, name) for name in names]
    for member in members:
        groups.join(club, groups.at_chat(club, group.id), member.id)
    return members


def read_all(reader):
    return [reader.receive() for _ in reader.unread]


def seen(message):
    return message.text.replace("\u2068", "").replace("\u2069", "")


def rows(message):
    return [line for line in seen(message).splitlines() if line[:1] in ("🥇", "🥈", "🥉")]

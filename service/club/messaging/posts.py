"""The messages in groups that can be written again, and the players whom each of them names.

A post's `view` says what it shows, in a form that only the bot reads.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.orm import Session

from service.club.core.chores import Chore, sweep
from service.club.core.club import Club
from service.club.messaging import outbox
from service.club.messaging.outbox import Letter
from service.club.messaging.tables import DeliveryRow, MentionRow, PostRow, Topic
from service.club.players.naming import PERSON, Person
from service.club.players.players import lock_players
from service.club.players.tables import PlayerRow
from service.db.database import upsert

KEPT_FOR = timedelta(days=365)
NEWS_KEEPS = timedelta(days=1)
REWRITES_KEEP = timedelta(days=14)
# A group takes 20 messages a minute, edits included. A long history leaves half to its members.
REWRITTEN_AT_ONCE = 10
BETWEEN_REWRITES = timedelta(seconds=6)


@dataclass(frozen=True)
class Post:
    message_id: int
    view: str
    has_picture: bool = False


def record(club: Club, chat_id: int, post: Post, named: Collection[Person]) -> None:
    """`named` is as they were shown. If one has changed meanwhile, the post is written again."""
    now, ids = club.now(), {person.id for person in named}
    values = {**vars(post), "written_at": now}
    with club.database.write() as session:
        present = lock_players(session, ids)
        post_id = session.scalars(
            upsert(session, PostRow)
            .values(chat_id=chat_id, **values)
            .on_conflict_do_update(index_elements=["chat_id", "message_id"], set_=values)
            .returning(PostRow.id)
        ).one()
        session.execute(delete(MentionRow).filter_by(post_id=post_id))
        session.add_all(MentionRow(post_id=post_id, player_id=each) for each in present)
        as_they_are = session.execute(select(*PERSON).where(PlayerRow.id.in_(ids)))
        if set(map(Person._make, as_they_are)) != set(named):
            rewrite(session, now, PostRow.id == post_id)


def find(club: Club, chat_id: int, message_id: int) -> Post | None:
    return _latest(club, chat_id, PostRow.message_id == message_id)


def lately(club: Club, chat_id: int, view: str, within: timedelta) -> Post | None:
    return _latest(club, chat_id, PostRow.view == view, PostRow.written_at > club.now() - within)


def _latest(club: Club, chat_id: int, *which: ColumnElement[bool]) -> Post | None:
    theirs = select(PostRow).filter_by(chat_id=chat_id).where(*which).order_by(PostRow.id.desc())
    with club.database.read() as session:
        row = session.scalar(theirs.limit(1))
        return Post(row.message_id, row.view, row.has_picture) if row else None


def forget(club: Club, chat_id: int, message_id: int) -> None:
    with club.database.write() as session:
        session.execute(delete(PostRow).filter_by(chat_id=chat_id, message_id=message_id))


def publish(session: Session, chat_id: int, view: str, now: datetime) -> None:
    """The first time, it is sent. After that, it is brought up to date."""
    refresh(session, chat_id, view, now)
    outbox.post(session, [Letter(chat_id, Topic.POST, view, now + NEWS_KEEPS)], now)


def put_off(club: Club, chat_id: int, view: str) -> None:
    """For one that Telegram cannot take now. It will be worded when it can."""
    now = club.now()
    with club.database.write() as session:
        outbox.post_anew(session, {Letter(chat_id, Topic.POST, view, now + NEWS_KEEPS): now})


def refresh(session: Session, chat_id: int, view: str, now: datetime) -> None:
    rewrite(session, now, PostRow.chat_id == chat_id, PostRow.view == view)


def rename(session: Session, player_id: int, now: datetime) -> None:
    """For a player whose name others may no longer see as it was posted."""
    rewrite(session, now, _naming(player_id))


def strike_out(session: Session, player_id: int, day: date, now: datetime) -> None:
    """For a player whose result of that day no longer counts."""
    rewrite(session, now, _naming(player_id), PostRow.view.contains(str(day)))


def _naming(player_id: int) -> ColumnElement[bool]:
    return PostRow.id.in_(select(MentionRow.post_id).filter_by(player_id=player_id))


def rewrite(session: Session, now: datetime, *which: ColumnElement[bool]) -> None:
    """The newest first. Each takes the place of an earlier rewrite, which may be under way."""
    found = select(PostRow.chat_id, PostRow.message_id).where(*which).order_by(PostRow.id.desc())
    letters = [
        Letter(chat_id, Topic.REWRITE, str(message_id), now + REWRITES_KEEP)
        for chat_id, message_id in session.execute(found)
    ]
    waits = (BETWEEN_REWRITES * max(0, place - REWRITTEN_AT_ONCE) for place in range(len(letters)))
    outbox.post_anew(session, {each: now + wait for each, wait in zip(letters, waits, strict=True)})


def give_up(session: Session, chat_id: int) -> None:
    """Messages from before an upgrade to a supergroup can no longer be edited."""
    session.execute(delete(PostRow).filter_by(chat_id=chat_id))
    session.execute(delete(DeliveryRow).filter_by(chat_id=chat_id, topic=Topic.REWRITE))


def chores(club: Club) -> Iterator[Chore]:
    old = PostRow.written_at < club.now() - KEPT_FOR
    yield sweep(delete(PostRow), PostRow.id, old, by=PostRow.written_at)


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    """Nothing is left to move: a join rewrites the posts of both, which notes whom they name."""


def export(session: Session, player_id: int) -> dict[str, Any]:
    named_in = select(PostRow).where(_naming(player_id)).order_by(PostRow.id)
    return {"named_in_groups": [row.as_dict() for row in session.scalars(named_in)]}

"""A group that Telegram upgrades gets a new chat id, and all that is its own must follow."""

from collections.abc import Collection

from sqlalchemy import delete, literal, select, tuple_, update
from sqlalchemy.orm import Session

from service.club.core.club import Club
from service.club.leagues.tables import GroupRow, LeagueRow, MemberRow
from service.club.messaging import posts
from service.club.messaging.chats import locked_chat
from service.club.messaging.tables import (
    ChatRow,
    DeliveryRow,
    ScheduleRow,
    Topic,
)
from service.club.progress import tallies
from service.db.database import upsert


def move(club: Club, old_chat_id: int, new_chat_id: int) -> None:
    """An upgrade to a supergroup, of which Telegram tells up to three times.

    The two chats' updates are handled side by side, so either id may have been used out of turn:
    the new one before the news, or the old one after it.
    """
    with club.database.write() as session:
        if session.get(ChatRow, old_chat_id, with_for_update=True) is None:
            return
        locked_chat(session, new_chat_id)
        both = (new_chat_id, old_chat_id)
        group = _merge_groups(session, both)
        subscribed = [
            each
            for topic in (Topic.DAILY, Topic.RECAP)
            for each in both
            if session.get(ScheduleRow, (each, topic))
        ]
        kept = subscribed[0] if subscribed else (group and group.chat_id) or old_chat_id
        if group:
            group.chat_id = kept
            unpinned = update(GroupRow).filter_by(league_id=group.id).values(pinned_id=None)
            session.execute(unpinned)
        posts.give_up(session, old_chat_id)
        session.execute(delete(ChatRow).where(ChatRow.id.in_(both), ChatRow.id != kept))
        session.connection().execute(update(ChatRow).filter_by(id=kept).values(id=new_chat_id))
        _forward_deliveries(session, old_chat_id, new_chat_id)


def _merge_groups(session: Session, chat_ids: Collection[int]) -> LeagueRow | None:
    """The first one stays, since its id is in the buttons that have been posted."""
    found = session.scalars(
        select(LeagueRow).where(LeagueRow.chat_id.in_(chat_ids)).order_by(LeagueRow.id)
    ).all()
    for later in found[1:]:
        members = select(literal(found[0].id), MemberRow.player_id).filter_by(league_id=later.id)
        session.execute(
            upsert(session, MemberRow)
            .from_select(["league_id", "player_id"], members)
            .on_conflict_do_nothing()
        )
        tallies.count_again(session, found[0].id)
        found[0].approved |= later.approved
        session.execute(delete(LeagueRow).filter_by(id=later.id))
    return found[0] if found else None


def _forward_deliveries(session: Session, old_chat_id: int, new_chat_id: int) -> None:
    letter = (DeliveryRow.topic, DeliveryRow.subject)
    has_already = select(*letter).filter_by(chat_id=new_chat_id).correlate(None)
    session.connection().execute(
        delete(DeliveryRow).filter_by(chat_id=old_chat_id).where(tuple_(*letter).in_(has_already))
    )
    # Messages from before the upgrade can no longer be edited.
    session.connection().execute(
        update(DeliveryRow)
        .filter_by(chat_id=old_chat_id)
        .values(chat_id=new_chat_id, message_id=None)
    )

"""The Telegram groups whose members may enter a members-only club."""

from dataclasses import dataclass

from sqlalchemy import select, true

from service.club.core import admin_log
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.leagues import groups
from service.club.leagues.groups import Group
from service.club.leagues.tables import LeagueRow, MemberRow
from service.club.players.tables import PlayerRow
from service.db.base import is_id
from service.text.phrases import Phrase

A_GROUP = LeagueRow.chat_id.is_not(None)


@dataclass(frozen=True)
class KnownGroup:
    id: int
    title: str
    approved: bool


def known_groups(club: Club) -> tuple[KnownGroup, ...]:
    with club.database.read() as session:
        rows = session.scalars(select(LeagueRow).where(A_GROUP).order_by(LeagueRow.id))
        return tuple(KnownGroup(row.id, row.title, row.approved) for row in rows)


def decide(club: Club, admin: str, group_id: int, approved: bool, reason: str = "") -> KnownGroup:
    """Approve a group, or take that back. Its board and its subscription stay either way."""
    found = select(LeagueRow).filter_by(id=group_id).where(A_GROUP).with_for_update()
    with club.database.write() as session:
        row = session.scalar(found) if is_id(group_id) else None
        if row is None:
            raise NotFound(Phrase("No group has that number."))
        if row.approved != approved:
            row.approved = approved
            action = "approve" if approved else "unapprove"
            details = f"group {row.id}, {row.title}"
            admin_log.record(session, club.now(), admin, action, details, reason)
        return KnownGroup(row.id, row.title, approved)


def approved_groups(club: Club) -> tuple[Group, ...]:
    return groups.all_that(club, LeagueRow.approved == true())


def roll(club: Club, group_id: int) -> tuple[int, ...]:
    """The Telegram ids of those who are taken to be in a group."""
    members = select(PlayerRow.telegram_id).join(MemberRow).where(MemberRow.league_id == group_id)
    with club.database.read() as session:
        return tuple(filter(None, session.scalars(members)))

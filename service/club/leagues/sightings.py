"""Who may be in a group. Telegram lists no members, so the bot notes whom it sees, and asks."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import ColumnElement, delete, exists, func, select, true, update
from sqlalchemy.orm import Session

from service.club.core.chores import Chore, sweep
from service.club.core.club import Club
from service.club.leagues import groups
from service.club.leagues.groups import Group
from service.club.leagues.tables import GroupRow, LeagueRow, MemberRow, SightingRow
from service.club.players.tables import PlayerRow
from service.db.database import upsert

KEPT_FOR = timedelta(days=90)
# So that a talkative member costs one write a day.
FRESH_FOR = timedelta(days=1)


@dataclass(frozen=True)
class Candidate:
    """A player who is not on a group's board, and has not left it by choice."""

    player_id: int
    telegram_id: int


def note(club: Club, group_id: int, telegram_id: int) -> Candidate | None:
    """Somebody has spoken, tapped or joined in a group. They may not be a player yet."""
    now = club.now()
    with club.database.read() as session:
        seen = _sighting(session, group_id, telegram_id)
        found = _candidates(session, group_id, PlayerRow.telegram_id == telegram_id, limit=1)
    if seen is None or seen.seen_at < now - FRESH_FOR:
        with club.database.write() as session:
            session.execute(
                upsert(session, SightingRow)
                .values(league_id=group_id, telegram_id=telegram_id, seen_at=now)
                .on_conflict_do_update(
                    index_elements=["league_id", "telegram_id"], set_={"seen_at": now}
                )
            )
    return next(iter(found), None)


def forget(club: Club, group_id: int, telegram_id: int) -> None:
    """Telegram says that they are not in the group, wherever they were seen."""
    theirs = delete(SightingRow).filter_by(league_id=group_id, telegram_id=telegram_id)
    with club.database.write() as session:
        session.execute(theirs)


def was_seen(club: Club, group_id: int, telegram_id: int) -> bool:
    with club.database.read() as session:
        on_board = select(PlayerRow.id).filter_by(telegram_id=telegram_id).join(MemberRow)
        seen = _sighting(session, group_id, telegram_id)
        return bool(seen or session.scalar(on_board.filter_by(league_id=group_id)))


def _sighting(session: Session, group_id: int, telegram_id: int) -> SightingRow | None:
    return session.scalar(
        select(SightingRow).filter_by(league_id=group_id, telegram_id=telegram_id)
    )


def groups_to_ask(club: Club) -> tuple[Group, ...]:
    """Those that have not been asked about every player. A closed club asks only its own."""
    newest = select(func.max(PlayerRow.id)).scalar_subquery()
    is_heard = LeagueRow.approved == true() if club.members_only else true()
    return groups.all_that(club, GroupRow.asked_up_to < newest, is_heard)


def to_ask(club: Club, group_id: int, limit: int) -> tuple[list[Candidate], int | None]:
    """The next players, and how far the group has been asked once it has been about them."""
    with club.database.read() as session:
        asked = session.scalar(select(GroupRow.asked_up_to).filter_by(league_id=group_id))
        newest = session.scalar(select(func.max(PlayerRow.id)))
        if asked is None or newest is None or newest <= asked:
            return [], None
        found = _candidates(session, group_id, PlayerRow.id.between(asked + 1, newest), limit)
        return found, found[-1].player_id if len(found) == limit else newest


def note_asked(club: Club, group_id: int, up_to: int | None) -> None:
    """0 starts afresh. None asks no more, for a group that has shut the bot out."""
    with club.database.write() as session:
        session.execute(update(GroupRow).filter_by(league_id=group_id).values(asked_up_to=up_to))


def _candidates(
    session: Session, group_id: int, which: ColumnElement[bool], limit: int
) -> list[Candidate]:
    is_on = exists().where(MemberRow.league_id == group_id, MemberRow.player_id == PlayerRow.id)
    stays_off = exists().where(
        SightingRow.league_id == group_id,
        SightingRow.telegram_id == PlayerRow.telegram_id,
        SightingRow.stays_off,
    )
    found = select(PlayerRow.id, PlayerRow.telegram_id).where(
        which, PlayerRow.telegram_id.is_not(None), ~is_on, ~stays_off
    )
    rows = session.execute(found.order_by(PlayerRow.id).limit(limit))
    return [Candidate(row.id, row.telegram_id) for row in rows]


def chores(club: Club) -> Iterator[Chore]:
    old = (SightingRow.seen_at < club.now() - KEPT_FOR, ~SightingRow.stays_off)
    yield sweep(delete(SightingRow), SightingRow.id, *old, by=SightingRow.seen_at)


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    """They go by the Telegram account, which a join keeps."""


def export(session: Session, player_id: int) -> dict[str, Any]:
    theirs = select(SightingRow).join(PlayerRow, PlayerRow.telegram_id == SightingRow.telegram_id)
    rows = session.scalars(theirs.where(PlayerRow.id == player_id).order_by(SightingRow.id))
    return {"seen_in_groups": [row.as_dict() for row in rows]}


def let_go(session: Session, telegram_id: int | None) -> None:
    session.execute(delete(SightingRow).filter_by(telegram_id=telegram_id))

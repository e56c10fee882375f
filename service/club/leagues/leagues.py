"""Leagues: who is in one, and who runs it. To anybody else, a league does not exist."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session

from service.club.core.club import Club
from service.club.core.errors import Conflict, NotFound
from service.club.leagues.tables import LeagueRow, MemberRow, SightingRow
from service.club.players.names import checked_title
from service.club.players.players import find_player
from service.club.progress import tallies
from service.db.base import is_id
from service.db.database import upsert
from service.text.phrases import Phrase

MOST_MEMBERS = 100
MOST_LEAGUES = 20


@dataclass(frozen=True)
class League:
    """As one of its members sees it."""

    id: int
    title: str
    size: int
    is_group: bool
    is_mine: bool
    secret: str | None

    @classmethod
    def of(cls, session: Session, row: LeagueRow, viewer_id: int) -> "League":
        size, is_group = size_of(session, row.id), row.chat_id is not None
        is_mine = owner_of(session, row.id) == viewer_id
        return cls(row.id, row.title, size, is_group, is_mine, row.secret)

    @property
    def if_i_leave(self) -> Phrase:
        if not self.is_mine:
            return Phrase("You keep your results, but can no longer see this league's boards.")
        if self.size > 1:
            return Phrase("The league passes to the member who has been in the club longest.")
        return Phrase("You are its last member, so the league ends.")

    def invite_url(self, site: str) -> str | None:
        return self.secret and f"{site}/leagues/join/{self.secret}"


def telegram_url(bot_link: str | None, secret: str | None) -> str | None:
    return bot_link and secret and f"{bot_link}?start=league_{secret}"


def leagues_of(club: Club, player_id: int) -> tuple[League, ...]:
    with club.database.read() as session:
        return tuple(League.of(session, row, player_id) for row in _rows_of(session, player_id))


def league(club: Club, league_id: int, viewer_id: int) -> League:
    with club.database.read() as session:
        return League.of(session, find_league(session, league_id, viewer_id), viewer_id)


def create(club: Club, player_id: int, title: str) -> League:
    row = LeagueRow(title=checked_title(title), secret=new_secret())
    with club.database.write() as session:
        find_player(session, player_id, lock=True)
        # A form or an update that arrives twice must not make two.
        namesakes = select(LeagueRow.id).filter_by(title=row.title).join(MemberRow)
        if session.scalar(namesakes.filter_by(player_id=player_id, is_owner=True)):
            raise Conflict(Phrase("You already have a league of that name."))
        session.add(row)
        session.flush()
        enrol(session, row, player_id)
        _make_owner(session, row.id, player_id)
        return League.of(session, row, player_id)


def rename(club: Club, league_id: int, owner_id: int, title: str) -> League:
    with club.database.write() as session:
        row = owned_league(session, league_id, owner_id)
        row.title = checked_title(title, row.title)
        return League.of(session, row, owner_id)


def leave(club: Club, league_id: int, player_id: int) -> None:
    with club.database.write() as session:
        telegram_id = find_player(session, player_id, lock=True).telegram_id
        row = find_league(session, league_id, player_id, lock=True)
        withdraw(session, row, player_id)
        if row.chat_id and telegram_id:
            _stay_off(session, league_id, telegram_id, club.now())
        if row.chat_id and club.members_only and not club.hooks.is_member(session, club, player_id):
            raise Conflict(
                Phrase("You are in the club through this group, so you stay on its board.")
            )


def _stay_off(session: Session, group_id: int, telegram_id: int, now: datetime) -> None:
    """Or their next word in the group would put them back on its board."""
    session.execute(
        upsert(session, SightingRow)
        .values(league_id=group_id, telegram_id=telegram_id, seen_at=now, stays_off=True)
        .on_conflict_do_update(
            index_elements=["league_id", "telegram_id"], set_={"stays_off": True}
        )
    )


def find_league(session: Session, league_id: int, member_id: int, lock: bool = False) -> LeagueRow:
    row = session.get(LeagueRow, league_id, with_for_update=lock) if is_id(league_id) else None
    if row is None or not is_member(session, league_id, member_id):
        raise no_such_league()
    return row


def owned_league(session: Session, league_id: int, owner_id: int) -> LeagueRow:
    row = find_league(session, league_id, owner_id, lock=True)
    if row.chat_id:
        raise Conflict(Phrase("That is a Telegram group, which is run in Telegram."))
    if owner_of(session, league_id) != owner_id:
        raise Conflict(Phrase("Only the league's owner can do that."))
    return row


def no_such_league() -> NotFound:
    return NotFound(Phrase("You are not in that league."))


def is_member(session: Session, league_id: int, player_id: int) -> bool:
    return is_id(player_id) and session.get(MemberRow, (league_id, player_id)) is not None


def size_of(session: Session, league_id: int) -> int:
    return session.scalars(select(func.count()).where(MemberRow.league_id == league_id)).one()


def owner_of(session: Session, league_id: int) -> int | None:
    return session.scalar(select(MemberRow.player_id).filter_by(league_id=league_id, is_owner=True))


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def enrol(session: Session, row: LeagueRow, player_id: int) -> None:
    """With both locked. Telegram groups count towards neither limit."""
    if size_of(session, row.id) >= MOST_MEMBERS:
        raise Conflict(Phrase("That league is full: it has {count} members.", count=MOST_MEMBERS))
    if sum(each.chat_id is None for each in _rows_of(session, player_id)) >= MOST_LEAGUES:
        raise Conflict(
            Phrase("You can be in at most {count} leagues. Leave one first.", count=MOST_LEAGUES)
        )
    session.add(MemberRow(league_id=row.id, player_id=player_id))
    tallies.enter(session, row.id, player_id)


def withdraw(session: Session, row: LeagueRow, player_id: int) -> None:
    """An owner hands on to the member who came to the club first. The last one ends the league."""
    tallies.withdraw(session, row.id, player_id)
    theirs = delete(MemberRow).filter_by(league_id=row.id, player_id=player_id)
    if not session.scalar(theirs.returning(MemberRow.is_owner)):
        return
    if heir_id := session.scalar(select(func.min(MemberRow.player_id)).filter_by(league_id=row.id)):
        _make_owner(session, row.id, heir_id)
    else:
        session.delete(row)


def _make_owner(session: Session, league_id: int, player_id: int) -> None:
    theirs = update(MemberRow).filter_by(league_id=league_id, player_id=player_id)
    session.execute(theirs.values(is_owner=True))


def _rows_of(session: Session, player_id: int, lock: bool = False) -> list[LeagueRow]:
    theirs = select(LeagueRow).join(MemberRow).filter_by(player_id=player_id).order_by(LeagueRow.id)
    return list(session.scalars(theirs.with_for_update(of=LeagueRow) if lock else theirs))


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    for row in _rows_of(session, from_id, lock=True):
        session.merge(MemberRow(league_id=row.id, player_id=to_id))
        if owner_of(session, row.id) == from_id:
            session.execute(delete(MemberRow).filter_by(league_id=row.id, player_id=from_id))
            _make_owner(session, row.id, to_id)


def export(session: Session, player_id: int) -> dict[str, Any]:
    return {
        "leagues": [
            row.as_dict("secret") | {"owner": owner_of(session, row.id) == player_id}
            for row in _rows_of(session, player_id)
        ]
    }


def let_go(session: Session, player_id: int) -> None:
    for row in _rows_of(session, player_id, lock=True):
        withdraw(session, row, player_id)

"""Joining a league by its link, and its owner's say in who belongs."""

import re
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.core.club import Club
from service.club.core.errors import Conflict, NotFound
from service.club.leagues import leagues
from service.club.leagues.leagues import League
from service.club.leagues.tables import LeagueRow, MemberRow
from service.club.players.naming import PERSON, Company, Person
from service.club.players.players import find_player, lock_players
from service.db.base import is_id
from service.text.phrases import Phrase, Text

SECRET = re.compile(r"[\w-]+", re.ASCII)


@dataclass(frozen=True)
class Invitation:
    """All that a link shows before its holder joins."""

    title: str
    size: int
    joined_id: int | None
    """The league's id, for a visitor who is in it already."""


@dataclass(frozen=True)
class Member:
    id: int
    name: str | Text
    is_owner: bool
    is_me: bool
    note: Text | None
    """For a hidden viewer, who can then tell the owner which one they are."""


def read_link(club: Club, secret: str, visitor_id: int | None) -> Invitation:
    """Looking joins nothing, since a chat's link preview looks too."""
    with club.database.read() as session:
        row = _behind_link(session, secret)
        joined = visitor_id and leagues.is_member(session, row.id, visitor_id)
        return Invitation(row.title, leagues.size_of(session, row.id), row.id if joined else None)


def join(club: Club, secret: str, player_id: int) -> League:
    with club.database.write() as session:
        find_player(session, player_id, lock=True)
        row = _behind_link(session, secret, lock=True)
        if not leagues.is_member(session, row.id, player_id):
            leagues.enrol(session, row, player_id)
        return League.of(session, row, player_id)


def members(club: Club, league_id: int, viewer_id: int) -> tuple[Member, ...]:
    """Of a larger group, only as many as a league can have."""
    with club.database.read() as session:
        leagues.find_league(session, league_id, viewer_id)
        owner_id = leagues.owner_of(session, league_id)
        # Not by name, which would give a hidden one away.
        rows = session.execute(
            select(*PERSON)
            .join(MemberRow)
            .filter_by(league_id=league_id)
            .order_by(MemberRow.player_id)
            .limit(leagues.MOST_MEMBERS)
        )
        people = [Person._make(row) for row in rows]
    company = Company(people, viewer_id, circle=f"league {league_id}")
    return tuple(_member(person, company, person.id == owner_id) for person in people)


def renew_link(club: Club, league_id: int, owner_id: int) -> League:
    with club.database.write() as session:
        row = leagues.owned_league(session, league_id, owner_id)
        row.secret = leagues.new_secret()
        return League.of(session, row, owner_id)


def remove(club: Club, league_id: int, owner_id: int, member_id: int) -> League:
    """The link is renewed too, or they could walk straight back in."""
    with club.database.write() as session:
        lock_players(session, [member_id] if is_id(member_id) else [])
        row = leagues.owned_league(session, league_id, owner_id)
        if member_id == owner_id:
            raise Conflict(Phrase("To remove yourself, leave the league."))
        if not leagues.is_member(session, league_id, member_id):
            raise no_such_member()
        leagues.withdraw(session, row, member_id)
        row.secret = leagues.new_secret()
        return League.of(session, row, owner_id)


def no_such_member() -> NotFound:
    return NotFound(Phrase("That player is not in this league."))


def _member(person: Person, company: Company, is_owner: bool) -> Member:
    is_me = person.id == company.viewer_id
    seen_as = company.hidden_name_of(person) if is_me and person.hidden else None
    note = seen_as and Phrase("The others see you as {name}.", name=seen_as)
    return Member(person.id, company.name_of(person), is_owner, is_me, note)


def _behind_link(session: Session, secret: str, lock: bool = False) -> LeagueRow:
    query = select(LeagueRow).filter_by(secret=secret)
    if SECRET.fullmatch(secret) and (
        row := session.scalar(query.with_for_update() if lock else query)
    ):
        return row
    raise NotFound(Phrase("That invite link no longer works. Ask a member for a new one."))

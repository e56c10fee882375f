"""A challenge that is made in a group: anybody may accept it, and the result is posted there."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.calendar import pool
from service.club.core.club import Club
from service.club.duels import challenges
from service.club.duels.tables import DuelRow, Ending, OpenChallengeRow
from service.club.duels.views import Side, side_of
from service.club.players.naming import PERSON, Company, Person
from service.club.players.players import find_player
from service.club.players.tables import PlayerRow
from service.puzzles.catalogue import LEVELS
from service.puzzles.kind import Level


@dataclass(frozen=True)
class Watched:
    """A duel as a group sees it. It shows no score while either player could race against it."""

    level: Level
    secret: str
    accepted: bool
    ending: Ending | None
    sides: tuple[Side, ...]
    """The winner first, or else the challenger. A deleted player has none."""
    has_winner: bool
    company: Company


def challenge(club: Club, player_id: int, level: str, chat_id: int) -> int:
    """The duel's id. While one of theirs at that level waits there, it is the same."""

    def work(session: Session) -> int:
        find_player(session, player_id, lock=True)
        duel = _waiting(session, player_id, level, chat_id, club.now())
        if duel is None:
            duel = challenges.offer_by_link(session, club, player_id, level)
            session.add(OpenChallengeRow(duel_id=duel.id, chat_id=chat_id))
        return duel.id

    return pool.with_pool(club, level, work)


def _waiting(
    session: Session, player_id: int, level: str, chat_id: int, now: datetime
) -> DuelRow | None:
    theirs = select(DuelRow).filter_by(challenger_id=player_id, accepted=False, ending=None)
    here = theirs.where(DuelRow.closes_at > now).join(OpenChallengeRow).filter_by(chat_id=chat_id)
    return next((duel for duel in session.scalars(here) if duel.puzzle.level == level), None)


def watch(club: Club, duel_id: int) -> Watched | None:
    """None once a challenge that nobody took up has been pruned."""
    with club.database.read() as session:
        duel = session.get(DuelRow, duel_id)
        if duel is None:
            return None
        seated = session.execute(select(*PERSON).where(PlayerRow.id.in_(duel.seats)))
        first = duel.winner_id or duel.challenger_id
        people = sorted(map(Person._make, seated), key=lambda person: person.id != first)
        company, is_over = Company(people, None), duel.ending is not None
        return Watched(
            level=LEVELS[duel.puzzle.level],
            secret=duel.secret or "",
            accepted=duel.accepted,
            ending=duel.ending,
            sides=tuple(
                side_of(session, duel, each.id, company.name_of(each), is_over) for each in people
            ),
            has_winner=duel.winner_id is not None,
            company=company,
        )

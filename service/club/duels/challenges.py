"""How a duel comes about: a challenge and its link, or a rematch."""

import re
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, false, func, select
from sqlalchemy.orm import Session

from service.club.calendar import pool
from service.club.calendar.tables import Purpose
from service.club.core.club import Club
from service.club.core.errors import Conflict, NotFound
from service.club.duels import referee
from service.club.duels.duels import own_duel
from service.club.duels.referee import News
from service.club.duels.rematches import rematch_after
from service.club.duels.tables import DuelRow, OpenChallengeRow
from service.club.duels.views import Duel, other_than, view
from service.club.players.naming import Person, name_alone
from service.club.players.players import find_player
from service.puzzles.catalogue import LEVELS
from service.puzzles.kind import Level
from service.text.phrases import Phrase, Text

# To accept, and then as long again to play.
TIME_ALLOWED = timedelta(days=1)
MOST_WAITING = 10
WEB_PATH = "/challenge"
SECRET = re.compile(r"[0-9a-f]{32}")


@dataclass(frozen=True)
class Invitation:
    challenger: str | Text
    level: Level
    closes_at: datetime
    duel_id: int | None
    """Set for the duel's own players."""
    in_a_group: bool
    """Whether it was made in a group, where the result will be posted."""


def links(secret: str, site: str, bot_link: str | None) -> tuple[str, str | None]:
    """Where an invitation is accepted: on the web, and in the chat."""
    return f"{site}{WEB_PATH}/{secret}", bot_link and f"{bot_link}?start=duel_{secret}"


def challenge(club: Club, player_id: int, level: str, request: str | None = None) -> Duel:
    """A chat's `request` may come twice: the second time, it gets the same duel."""

    def work(session: Session) -> Duel:
        find_player(session, player_id, lock=True)
        same = select(DuelRow).filter_by(challenger_id=player_id, request=request)
        duel = session.scalar(same) if request else None
        if duel is None:
            duel = offer_by_link(session, club, player_id, level)
            duel.request = request
        return view(session, duel, player_id, club.now())

    return pool.with_pool(club, level, work)


def read_invitation(club: Club, secret: str, viewer_id: int | None) -> Invitation:
    """Looking accepts nothing, since a chat's link preview looks too."""
    with club.database.read() as session:
        duel = session.scalar(select(DuelRow).where(_linked_by(secret)))
        duel, challenger_id = _open_to(viewer_id, duel, club.now())
        name = name_alone(Person.of(find_player(session, challenger_id)), viewer_id)
        own_id = duel.id if viewer_id and viewer_id in duel.seats else None
        in_a_group = session.get(OpenChallengeRow, duel.id) is not None
        return Invitation(name, LEVELS[duel.puzzle.level], duel.closes_at, own_id, in_a_group)


def accept(club: Club, player_id: int, secret: str) -> Duel:
    """Take the free seat. It starts no clock."""
    with club.database.write() as session:
        found, now = referee.lock(session, _linked_by(secret), player_id), club.now()
        find_player(session, player_id)
        duel, challenger_id = _open_to(player_id, found, now)
        if player_id == challenger_id:
            raise Conflict(Phrase("That is your own challenge. Send its link to a friend."))
        if not duel.accepted:
            _seat(session, duel, player_id, now)
        return view(session, duel, player_id, now)


def rematch(club: Club, player_id: int, duel_id: int) -> Duel:
    """Offer the same rival a new puzzle at the same level, or accept the offer that they made."""
    with club.database.read() as session:
        level = own_duel(session, player_id, duel_id).puzzle.level

    def work(session: Session) -> Duel:
        last, now = own_duel(session, player_id, duel_id, lock=True), club.now()
        if not (last.accepted and last.ending) or None in last.seats:
            raise Conflict(Phrase("A rematch needs a finished duel, and both of its players."))
        duel = session.scalar(select(DuelRow).filter_by(rematch_of=last.id, ending=None))
        if duel:
            referee.settle(session, club, duel)
        if duel is None or duel.ending:
            if rematch_after(session, last, player_id).of is None:
                raise Conflict(
                    Phrase("You have offered that rematch before. Make a new challenge.")
                )
            duel = _offer(session, club, player_id, level)
            duel.rematch_of, duel.rival_id = last.id, other_than(last, player_id)
            referee.announce(session, duel, News.INVITED, now, duel.rival_id)
        elif not duel.accepted and player_id == duel.rival_id:
            _seat(session, duel, player_id, now)
        return view(session, duel, player_id, now)

    return pool.with_pool(club, level, work)


def accept_rematch(club: Club, player_id: int, offer_id: int) -> Duel:
    """An offer that has gone is only shown as it stands: accepting it makes no new one."""
    with club.database.write() as session:
        duel, now = own_duel(session, player_id, offer_id, lock=True), club.now()
        referee.settle(session, club, duel)
        if not (duel.ending or duel.accepted) and player_id == duel.rival_id:
            _seat(session, duel, player_id, now)
        return view(session, duel, player_id, now)


def offer_by_link(session: Session, club: Club, player_id: int, level: str) -> DuelRow:
    duel = _offer(session, club, player_id, level)
    duel.secret = secrets.token_hex(16)
    return duel


def _offer(session: Session, club: Club, player_id: int, level: str) -> DuelRow:
    waiting = select(func.count(DuelRow.id)).filter_by(
        challenger_id=player_id, accepted=False, ending=None
    )
    if session.scalars(waiting).one() >= MOST_WAITING:
        raise Conflict(
            Phrase(
                "You have {count} challenges that nobody has accepted yet. Call one off first.",
                count=MOST_WAITING,
            )
        )
    puzzle = pool.draw(session, level)
    puzzle.purpose = Purpose.DUEL
    duel = DuelRow(puzzle=puzzle, challenger_id=player_id, closes_at=club.now() + TIME_ALLOWED)
    session.add(duel)
    session.flush()
    return duel


def _seat(session: Session, duel: DuelRow, rival_id: int, now: datetime) -> None:
    duel.rival_id, duel.accepted, duel.closes_at = rival_id, True, now + TIME_ALLOWED
    referee.announce(session, duel, News.ACCEPTED, now, duel.challenger_id)


def _linked_by(secret: str) -> ColumnElement[bool]:
    return DuelRow.secret == secret if SECRET.fullmatch(secret) else false()


def _open_to(viewer_id: int | None, duel: DuelRow | None, now: datetime) -> tuple[DuelRow, int]:
    """A link's duel and its challenger: for its players, and for anyone while its seat is free."""
    if duel and duel.challenger_id:
        is_player = viewer_id is not None and viewer_id in duel.seats
        if duel.accepted and not is_player:
            raise Conflict(Phrase("Somebody else has already accepted that challenge."))
        if is_player or (duel.ending is None and now < duel.closes_at):
            return duel, duel.challenger_id
    raise NotFound(Phrase("That challenge has expired or been called off. Ask for a new one."))

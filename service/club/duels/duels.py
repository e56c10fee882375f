"""A player's duels: look at them, forfeit one, and end those whose time is up."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import case, false, select, update
from sqlalchemy.orm import Session

from service.club.core.chores import Chore
from service.club.core.club import Club
from service.club.core.errors import Conflict, NotFound
from service.club.duels import referee
from service.club.duels.referee import News
from service.club.duels.tables import DuelRow, Ending
from service.club.duels.views import Duel, Stage, has_player, view, view_together
from service.club.endings import ending
from service.club.players.players import lock_players
from service.club.progress import achievements
from service.club.progress.tables import AchievementRow
from service.db.base import is_id
from service.text.phrases import Phrase

MOST_LISTED = 30
SEATS = (DuelRow.challenger_id, DuelRow.rival_id, DuelRow.winner_id)
STAGE_TOLD = {News.INVITED: Stage.INVITED, News.ACCEPTED: Stage.PLAYING, News.OVER: Stage.OVER}


def look(club: Club, player_id: int, duel_id: int) -> Duel:
    with club.database.read() as session:
        return view(session, own_duel(session, player_id, duel_id), player_id, club.now())


def at_puzzle(club: Club, player_id: int, puzzle_id: int) -> Duel:
    with club.database.read() as session:
        duel = own_duel(session, player_id, referee.seat(session, puzzle_id, player_id) or 0)
        return view(session, duel, player_id, club.now())


def recent(club: Club, player_id: int) -> tuple[Duel, ...]:
    """Those that are not over come first, and the newest first."""
    mine = select(DuelRow).where(has_player(player_id))
    in_order = mine.order_by(DuelRow.ending.is_not(None), DuelRow.id.desc()).limit(MOST_LISTED)
    with club.database.read() as session:
        return view_together(session, session.scalars(in_order).all(), player_id, club.now())


def news(club: Club, player_id: int, subject: str) -> Duel | None:
    """The duel that a delivery is about, unless later news has overtaken it."""
    duel_id, what = subject.split(":")
    duel = look(club, player_id, int(duel_id))
    return duel if duel.stage is STAGE_TOLD[News(what)] else None


def forfeit(club: Club, player_id: int, duel_id: int) -> Duel:
    """Before it is accepted, this calls it off or declines it, and nobody wins."""
    with club.database.write() as session:
        duel, now = own_duel(session, player_id, duel_id, lock=True), club.now()
        if not view(session, duel, player_id, now).can_forfeit:
            raise Conflict(Phrase("Your part in that duel is over."))
        referee.settle(session, club, duel, quitter_id=player_id)
        return view(session, duel, player_id, now)


def call_off(club: Club, player_id: int, duel_id: int) -> Duel:
    """Withdraw or decline an offer. One that has been accepted meanwhile goes on."""
    with club.database.write() as session:
        duel = own_duel(session, player_id, duel_id, lock=True)
        if not duel.accepted:
            referee.settle(session, club, duel, quitter_id=player_id)
        return view(session, duel, player_id, club.now())


def own_duel(session: Session, player_id: int, duel_id: int, lock: bool = False) -> DuelRow:
    """Other players' is as good as none."""
    mine = has_player(player_id) & (DuelRow.id == duel_id if is_id(duel_id) else false())
    duel = referee.lock(session, mine) if lock else session.scalar(select(DuelRow).where(mine))
    if duel is None:
        raise NotFound(Phrase("You have no such duel."))
    return duel


def chores(club: Club) -> Iterator[Chore]:
    yield ending(
        club,
        DuelRow.id,
        unsettled=DuelRow.ending.is_(None),
        deadline=DuelRow.closes_at,
        over_early=DuelRow.deserted,
        settle=_settle,
    )


def _settle(club: Club, duel_id: int) -> None:
    with club.database.write() as session:
        if duel := referee.lock(session, DuelRow.id == duel_id):
            referee.settle(session, club, duel)


def restore_achievements(club: Club) -> None:
    winners = select(DuelRow.winner_id).distinct()
    holders = select(AchievementRow.player_id).filter_by(code=referee.DUEL_WON)
    with club.database.write() as session:
        without = lock_players(session, session.scalars(winners.except_(holders)).all())
        achievements.grant(session, ((each, referee.DUEL_WON) for each in without), club.now())


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    """A duel between the two was one against oneself, and comes to nothing."""
    session.execute(
        update(DuelRow)
        .where(has_player(from_id), has_player(to_id))
        .values(challenger_id=to_id, rival_id=None, winner_id=None, request=None)
        .values(ending=Ending.CALLED_OFF)
    )
    _reseat(session, from_id, to_id)


def let_go(session: Session, player_id: int) -> None:
    """The scheduler then gives the rivals their wins: locking them here would be out of order."""
    _reseat(session, player_id, None, deserted=True)


def _reseat(session: Session, from_id: int, to_id: int | None, **changes: object) -> None:
    # In one statement: on a second change to a row, PostgreSQL would wait for the rival's lock.
    seats = {seat.key: case((seat == from_id, to_id), else_=seat) for seat in SEATS}
    session.execute(update(DuelRow).where(has_player(from_id)).values(**seats, **changes))


def export(session: Session, player_id: int) -> dict[str, Any]:
    mine = select(DuelRow).where(has_player(player_id)).order_by(DuelRow.id)
    return {"duels": [row.as_dict("secret", "request") for row in session.scalars(mine)]}

"""After a day is settled, a round finds each recent puzzle's par, and then rates every player.

It goes by the results alone, never by earlier ratings, so whatever has changed comes out right.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import asdict
from datetime import date, timedelta
from typing import Any

from sqlalchemy import exists, func, literal, select
from sqlalchemy.orm import Session

from service.club.boards import scores
from service.club.calendar.tables import DayRow, PuzzleRow
from service.club.core.chores import Chore
from service.club.core.club import Club
from service.club.players.players import lock_players
from service.club.players.tables import PlayerRow
from service.club.progress.rating_board import BOARD
from service.club.progress.settling import LAST_SETTLING
from service.club.progress.standing import Standing
from service.club.progress.tables import ResultRow
from service.club.ratings import model
from service.club.ratings.ratings import ratings_of
from service.club.ratings.tables import RatingRoundRow
from service.db.prepared import Upsert

DAYS = 90
# More would not move a par, and would cost time and memory in a big club.
LARGEST_FIELD = 1000
PLAYERS_A_TRANSACTION = 50
TRANSACTIONS_A_PASS = 50
THE_ROUND = 1

_RANKED = ResultRow.standing == Standing.RANKED
_TAKES_ALL_IN = exists().where(RatingRoundRow.settling == LAST_SETTLING)
_UNDER_WAY = exists().where(RatingRoundRow.rated_up_to.is_not(None))
_STORE = Upsert(RatingRoundRow, "settling", "first_day", "pars", "rated_up_to")


def chores(club: Club) -> Iterator[Chore]:
    # So that the pass which settles a day goes on to rate it.
    closing = exists().where(DayRow.to_settle > 0, DayRow.closes_at <= club.now())
    yield Chore(select(literal(1)).where(closing | _UNDER_WAY | ~_TAKES_ALL_IN), carry_on)


def carry_on(club: Club) -> None:
    """A pass's share of the work. One round ends before the next begins, or none ever might."""
    with club.database.glance() as connection:
        under_way, takes_all_in = connection.execute(select(_UNDER_WAY, _TAKES_ALL_IN)).one()
    if not under_way:
        if takes_all_in:
            return
        _begin(club)
    for _ in range(TRANSACTIONS_A_PASS):
        if not _rate_the_next(club):
            return


def recount(club: Club) -> None:
    """A whole round, at once."""
    _begin(club)
    while _rate_the_next(club):
        pass


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    """Their results have moved already. The pars follow when the next day is settled."""
    if latest := session.get(RatingRoundRow, THE_ROUND):
        _rate(session, latest, [to_id])


def export(session: Session, player_id: int) -> dict[str, Any]:
    rating = ratings_of(session, [player_id]).get(player_id)
    return {"rating": rating and asdict(rating)}


def _begin(club: Club) -> None:
    with club.database.read() as session:
        settling = session.scalars(select(LAST_SETTLING)).one()
        last_day = session.scalar(select(func.max(DayRow.day)).where(DayRow.settled))
        first_day = last_day - timedelta(DAYS - 1) if last_day else date.max
        recent = select(PuzzleRow.id).join(DayRow).where(DayRow.settled, DayRow.day >= first_day)
        fields = {each: _field(session, each) for each in sorted(session.scalars(recent))}
    pars = {str(puzzle_id): par for puzzle_id, par in model.pars_of(fields).items()}
    with club.database.write() as session:
        _STORE.run(session.connection(), [(THE_ROUND, settling, first_day, pars, 0)])


def _field(session: Session, puzzle_id: int) -> model.Field:
    """Of a crowd, the same players for every puzzle, so that the fields can be compared."""
    rows = session.connection().execute(
        select(ResultRow.player_id, ResultRow.score_ms)
        .where(ResultRow.puzzle_id == puzzle_id, _RANKED)
        .order_by(ResultRow.player_id, ResultRow.attempt_id)
        .limit(LARGEST_FIELD)
    )
    # Joined accounts may both have solved it, and the first start counts.
    return dict(reversed(rows.all()))


def _rate_the_next(club: Club) -> bool:
    """Whether there may be more."""
    with club.database.write() as session:
        latest = session.get_one(RatingRoundRow, THE_ROUND, with_for_update=True)
        if latest.rated_up_to is None:
            return False
        waiting = select(PlayerRow.id).where(PlayerRow.id > latest.rated_up_to)
        batch = session.scalars(waiting.order_by(PlayerRow.id).limit(PLAYERS_A_TRANSACTION)).all()
        _rate(session, latest, lock_players(session, batch))
        latest.rated_up_to = batch[-1] if len(batch) == PLAYERS_A_TRANSACTION else None
        return latest.rated_up_to is not None


def _rate(session: Session, latest: RatingRoundRow, player_ids: Collection[int]) -> None:
    pars = {int(puzzle_id): model.Par(*par) for puzzle_id, par in latest.pars.items()}
    recent = (
        select(ResultRow.player_id, ResultRow.puzzle_id, ResultRow.score_ms)
        .where(ResultRow.player_id.in_(player_ids), ResultRow.streak_day >= latest.first_day)
        .where(_RANKED)
        .order_by(ResultRow.player_id, ResultRow.streak_day, ResultRow.attempt_id)
    )
    marks: defaultdict[int, dict[int, float]] = defaultdict(dict)
    for player_id, puzzle_id, score_ms in session.connection().execute(recent).all():
        if par := pars.get(puzzle_id):
            marks[player_id].setdefault(puzzle_id, par.mark(score_ms))
    due = (
        BOARD.score(player_id, model.rating(list(theirs.values())), detail=len(theirs))
        for player_id, theirs in marks.items()
    )
    scores.replace(session, player_ids, [BOARD.key], due)

"""A day's ending: it breaks the streaks of those who missed it, and awards its podiums."""

from collections.abc import Iterator
from datetime import date
from uuid import uuid4

from sqlalchemy import Select, exists, func, select, update
from sqlalchemy.orm import Session

from service.club.boards import scores
from service.club.boards.board import HELD, value_of
from service.club.boards.tables import ScoreRow
from service.club.calendar import outages
from service.club.calendar.tables import DayRow, PuzzleRow
from service.club.core import key_values
from service.club.core.chores import BATCH, Chore
from service.club.core.club import Club
from service.club.core.tables import KeyValueRow
from service.club.endings import ending
from service.club.players.players import lock_players
from service.club.progress import achievements, board_list, recounting
from service.club.progress.board_list import STREAKS
from service.club.progress.streaks import BINDING
from service.club.progress.tables import ResultRow

PODIUM = 3

_SETTLING = "settling"
LAST_SETTLING = func.coalesce(
    select(KeyValueRow.value).filter_by(name=_SETTLING).scalar_subquery(), ""
)
"""It changes whenever a day has been settled, or settled again."""


def chores(club: Club) -> Iterator[Chore]:
    yield ending(
        club, DayRow.day, unsettled=DayRow.to_settle > 0, deadline=DayRow.closes_at, settle=settle
    )


def settle_again(session: Session, day: date) -> None:
    """In the transaction of a change to a day's results that its settling may not have seen."""
    session.execute(update(DayRow).filter_by(day=day).values(to_settle=DayRow.to_settle + 1))


def settle(club: Club, day: date) -> None:
    """In short transactions, each of which may run twice. The day stays due until the last."""
    with club.database.write() as session:
        row = session.get_one(DayRow, day, with_for_update=True)
        row.settled, row.down, taken_in = True, outages.was_mostly_down(session, row), row.to_settle
        puzzle_ids = session.scalars(select(PuzzleRow.id).filter_by(day=day)).all()
    _break_streaks(club, day)
    for puzzle_id in puzzle_ids:
        award_podium(club, puzzle_id)
    with club.database.write() as session:
        session.execute(update(DayRow).filter_by(day=day, to_settle=taken_in).values(to_settle=0))
        key_values.note(session, _SETTLING, uuid4().hex)


def award_podium(club: Club, puzzle_id: int) -> None:
    """It goes to those ranked in the first three who are ahead of somebody."""
    ranked = (ScoreRow.board == board_list.of_puzzle(puzzle_id).key, ScoreRow.score < HELD)
    values = select(ScoreRow.score).where(*ranked).correlate(None)
    best = values.order_by(ScoreRow.score).limit(PODIUM).subquery()
    worst = values.order_by(ScoreRow.score.desc()).limit(1).scalar_subquery()
    on_podium = select(ScoreRow.player_id, ScoreRow.entry).where(
        *ranked,
        ScoreRow.score <= select(func.max(best.c.score)).scalar_subquery(),
        ScoreRow.score < worst,
    )
    with club.database.read() as session:
        marked = select(ResultRow.player_id, ResultRow.attempt_id).filter_by(podium=True)
        concerned = [
            *session.execute(marked.filter_by(puzzle_id=puzzle_id)),
            *session.execute(on_podium),
        ]
    with club.database.write() as session:
        locked = lock_players(session, [player_id for player_id, _ in concerned])
        # Asked again, since a result may have left the board while its player's lock was awaited.
        winners = session.execute(on_podium.where(ScoreRow.player_id.in_(locked))).all()
        theirs = update(ResultRow).where(ResultRow.attempt_id.in_([id_ for _, id_ in concerned]))
        has_won = ResultRow.attempt_id.in_([id_ for _, id_ in winners])
        session.connection().execute(theirs.values(podium=has_won))
        achievements.grant(session, ((player_id, "podium") for player_id, _ in winners), club.now())


def _break_streaks(club: Club, day: date) -> None:
    broken = _broken_by(day)
    with club.database.read() as session:
        if not session.scalar(select(BINDING).where(DayRow.day == day)):
            return
        player_ids = session.scalars(broken).all()
    for start in range(0, len(player_ids), BATCH):
        with club.database.write() as session:
            locked = lock_players(session, player_ids[start : start + BATCH])
            rows = session.execute(broken.where(ScoreRow.player_id.in_(locked))).all()
            scores.change(
                session,
                [STREAKS.score(player_id, value_of(score)) for player_id, score, _ in rows],
                [STREAKS.score(player_id, left) for player_id, _, left in rows if left],
            )
            lengths = {player_id: value_of(score) - left for player_id, score, left in rows}
            recounting.note_broken_streaks(session, lengths)


def _broken_by(day: date) -> Select[int, int, int]:
    """Each player whose streak runs across a day that they missed, its score, and the days left."""
    theirs = ResultRow.player_id == ScoreRow.player_id
    days = select(func.count(ResultRow.streak_day.distinct()))
    since = days.where(theirs, ResultRow.streak_day > day).scalar_subquery()
    return select(ScoreRow.player_id, ScoreRow.score, since).where(
        ScoreRow.board == STREAKS.key,
        ~exists().where(theirs, ResultRow.streak_day == day),
        since < func.abs(ScoreRow.score),
    )

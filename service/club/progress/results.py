"""A solved attempt's result, as its player sees it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, func, select, update
from sqlalchemy.orm import Session

from service.club.attempts import timing
from service.club.attempts.modes import rules_of
from service.club.attempts.tables import AttemptRow
from service.club.boards import ranks
from service.club.calendar.tables import PuzzleRow
from service.club.progress import achievements, board_list
from service.club.progress.achievement_list import Achievement
from service.club.progress.figures import Figures, Solve
from service.club.progress.standing import MarkedScore, Standing, marked
from service.club.progress.tables import AchievementRow, ResultRow
from service.text.phrases import Text

RANKED_DAILY = (ResultRow.standing == Standing.RANKED) & PuzzleRow.day.is_not(None)


@dataclass(frozen=True)
class Result(MarkedScore):
    elapsed_ms: int
    penalty_ms: int
    remark: Text | None
    """Why the result has no rank."""
    points: int = 0
    rank: int | None = None
    ranked_players: int = 0
    new_record: bool = False
    achievements: tuple[Achievement, ...] = ()
    """Those first earned by this solve, or since the one before it."""


def result_of(session: Session, attempt: AttemptRow, now: datetime) -> Result:
    rules = rules_of(attempt, now)
    if not rules.recorded:
        elapsed_ms = timing.elapsed_ms(attempt, now)
        return Result(Standing.UNRANKED, elapsed_ms, (), elapsed_ms, 0, rules.why_unranked)
    row = session.get_one(ResultRow, attempt.id)
    place = ranks.place_of(session.connection(), board_list.of_puzzle(row.puzzle_id), row.score_ms)
    earned = achievements.held(session, row.player_id, AchievementRow.attempt_id == attempt.id)
    return shown(attempt, row, row.new_record, place, earned)


def shown(
    attempt: AttemptRow,
    result: ResultRow | Solve,
    new_record: bool,
    place: tuple[int, int],
    earned: tuple[Achievement, ...],
) -> Result:
    rank, ranked_players = place
    # A solved attempt's rules go by when it ended, whatever the time.
    why_unranked = rules_of(attempt, attempt.started_at).why_unranked
    return Result(
        **vars(marked(attempt, result.standing, result.score_ms)),
        elapsed_ms=result.elapsed_ms,
        penalty_ms=result.score_ms - result.elapsed_ms,
        remark=result.standing.remark(why_unranked),
        points=result.points,
        rank=rank if result.standing is Standing.RANKED else None,
        ranked_players=ranked_players,
        new_record=new_record,
        achievements=earned,
    )


def unrank(session: Session, *which: ColumnElement[bool]) -> None:
    """They still count as solved. A recount of their players then takes them off the boards."""
    standing = update(ResultRow).where(*which, ResultRow.standing != Standing.VOID)
    session.execute(standing.values(standing=Standing.UNRANKED, points=0, new_record=False))


def best_scores(session: Session, player_id: int, *which: ColumnElement[bool]) -> dict[str, int]:
    """The player's lowest ranked score on a daily at each level."""
    bests = select(PuzzleRow.level, func.min(ResultRow.score_ms)).join(PuzzleRow)
    theirs = (ResultRow.player_id == player_id, RANKED_DAILY)
    return dict(session.execute(bests.where(*theirs, *which).group_by(PuzzleRow.level)).all())


def is_a_record(session: Session, player_id: int, level: str, score_ms: int) -> bool:
    bests = best_scores(session, player_id, PuzzleRow.level == level)
    return Figures(bests=bests).is_a_record(level, score_ms)

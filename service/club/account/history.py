"""A player's past attempts, and their times at each level."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, exists, select
from sqlalchemy.orm import aliased

from service.club.attempts import timeline
from service.club.attempts.modes import RECORDED
from service.club.attempts.tables import AttemptRow, State
from service.club.boards import reading
from service.club.boards.board import HELD
from service.club.calendar.puzzles import Listed
from service.club.core.club import Club
from service.club.core.paging import newest
from service.club.progress import board_list, own_times, recounting
from service.club.progress.standing import MarkedScore, marked
from service.club.progress.tables import ResultRow
from service.puzzles.catalogue import LEVELS
from service.puzzles.kind import Level

PAGE = 15
LATEST_TIMES = 30


@dataclass(frozen=True)
class Played:
    puzzle: Listed
    state: State
    result: MarkedScore | None
    rank: int | None
    has_a_review: bool


@dataclass(frozen=True)
class History:
    played: tuple[Played, ...]
    older_than: int | None
    """What to pass as `before` for the next page."""


@dataclass(frozen=True)
class Times:
    """The ranked scores at one level."""

    level: Level
    scores: tuple[tuple[date, int], ...]
    """Only the latest, oldest first."""
    best_ms: int
    median_ms: int


def history(club: Club, player_id: int, before: int | None = None) -> History:
    theirs = (
        select(AttemptRow, ResultRow.score_ms, ResultRow.standing)
        .outerjoin(ResultRow, ResultRow.attempt_id == AttemptRow.id)
        .where(AttemptRow.player_id == player_id, RECORDED, ~_is_outplayed())
    )
    with club.database.read() as session:
        rows = session.execute(newest(theirs, AttemptRow.id, before, PAGE)).all()
        boards = [board_list.of_puzzle(attempt.puzzle_id) for attempt, _, _ in rows]
        own = reading.own_rows(session.connection(), boards, player_id)
    ranks = {each.row.entry: each.figure for each in own if each.row.score < HELD}
    played = tuple(
        Played(
            Listed.of(attempt.puzzle),
            attempt.state,
            marked(attempt, standing, score_ms) if standing else None,
            ranks.get(attempt.id),
            timeline.has_a_review(attempt),
        )
        for attempt, score_ms, standing in rows[:PAGE]
    )
    return History(played, rows[PAGE - 1][0].id if len(rows) > PAGE else None)


def _is_outplayed() -> ColumnElement[bool]:
    """Of two joined accounts' attempts at a puzzle, an open one that can no longer be played."""
    other = aliased(AttemptRow)
    goes_on = (other.state == State.OPEN) & (other.twin < AttemptRow.twin)
    return (AttemptRow.state == State.OPEN) & exists().where(
        other.puzzle_id == AttemptRow.puzzle_id,
        other.player_id == AttemptRow.player_id,
        goes_on | (other.state == State.SOLVED),
    )


def times(club: Club, player_id: int) -> tuple[Times, ...]:
    with club.database.read() as session:
        connection, found = session.connection(), []
        played = recounting.figures_of(session, player_id).bests
        for name, level in LEVELS.items():
            if name in played and (spread := own_times.spread(connection, player_id, name)):
                latest = own_times.latest(connection, player_id, name, LATEST_TIMES)
                found.append(Times(level, latest, *spread))
    return tuple(found)

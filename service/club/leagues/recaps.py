"""A look back at a week. On Monday its Sunday is still open, so the figures may yet change."""

from dataclasses import dataclass
from datetime import date, timedelta

from sqlalchemy.orm import Session

from service.club.attempts.tables import State
from service.club.calendar.days import find_day, today, week_of
from service.club.core.club import Club
from service.club.leagues.league_boards import members_of
from service.club.play.lineups import Slot, find_lineup
from service.club.progress import period_boards
from service.club.progress.period_boards import Period, PeriodBoard, find_board
from service.club.progress.results import best_scores
from service.club.progress.streaks import solved_between, streak_today
from service.club.progress.tables import ResultRow
from service.puzzles.catalogue import LEVELS
from service.puzzles.kind import Level

TOP_PLAYERS = 10


@dataclass(frozen=True)
class Week:
    days: tuple[date, ...]
    """From Monday to Sunday."""
    closed: bool


@dataclass(frozen=True)
class Best:
    level: Level
    score_ms: int


@dataclass(frozen=True)
class Recap:
    week: Week
    solved: frozenset[date]
    points: int
    rank: int | None
    players: int
    streak: int
    """As it stands now."""
    bests: tuple[Best, ...]
    to_catch_up: tuple[Slot, ...]
    """Sunday's puzzles, while one of them can still fill that day."""


@dataclass(frozen=True)
class GroupRecap:
    week: Week
    top: PeriodBoard


def recap(club: Club, player_id: int, told_on: date | None = None) -> Recap:
    """The week before that of `told_on`, which is today by default."""
    days = _week_before(told_on or today(club).date)
    board = period_boards.board(club, Period.WEEK, player_id, limit=1, day=days[0])
    with club.database.read() as session:
        solved = solved_between(session, player_id, days[0], days[-1])
        sunday = find_lineup(session, find_day(session, days[-1], club.zone), club.now(), player_id)
        missing = () if sunday.closed or days[-1] in solved else sunday.slots
        return Recap(
            week=Week(days, sunday.closed),
            solved=solved,
            points=board.me.value if board.me else 0,
            rank=board.me.rank if board.me else None,
            players=board.total,
            streak=streak_today(session, player_id, days[-1]).current,
            bests=_bests(session, player_id, days),
            to_catch_up=tuple(slot for slot in missing if slot.state in (None, State.OPEN)),
        )


def group_recap(club: Club, group_id: int, told_on: date | None = None) -> GroupRecap:
    days = _week_before(told_on or today(club).date)
    with club.database.read() as session:
        members = members_of(group_id)
        top = find_board(session, club, Period.WEEK, None, TOP_PLAYERS, None, days[0], members)
        closed = club.now() >= find_day(session, days[-1], club.zone).closes_at
        return GroupRecap(Week(days, closed), top)


def _week_before(day: date) -> tuple[date, ...]:
    monday, _ = week_of(day - timedelta(weeks=1))
    return tuple(monday + timedelta(number) for number in range(7))


def _bests(session: Session, player_id: int, days: tuple[date, ...]) -> tuple[Best, ...]:
    scores = best_scores(session, player_id, ResultRow.streak_day.in_(days))
    return tuple(Best(level, scores[name]) for name, level in LEVELS.items() if name in scores)

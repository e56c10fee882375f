"""Keep the coming days filled with puzzles. Everything here may run twice, or twice at once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict
from datetime import date, datetime
from functools import partial

from sqlalchemy import delete, exists, select, update
from sqlalchemy.orm import Session

from service.club.calendar import own_puzzles
from service.club.calendar.days import Day, day_in_zone, days_to_plan
from service.club.calendar.tables import DayRow, Purpose, PuzzleRow
from service.club.calendar.week_plan import WeekPlan, find_plan, levels_due
from service.club.core.chores import Chore
from service.club.core.club import Club
from service.db.base import is_deletable
from service.db.database import upsert
from service.puzzles.catalogue import KIND_OF, LEVELS
from service.puzzles.kind import GenerationFailed, Puzzle

TRIES_FOR_A_NEW_GRID = 5


def plan_days(club: Club) -> tuple[date, ...]:
    """Store today and the days ahead. Those not yet open follow a change of zone or plan."""
    now = club.now()
    with club.database.read() as session:
        days, plan = days_to_plan(session, club), find_plan(session, club)
        rows, offered = {}, defaultdict(set)
        coming = select(DayRow, PuzzleRow.level).outerjoin(PuzzleRow).where(DayRow.day >= days[0])
        for row, level in session.execute(coming):
            rows[row.day] = row
            offered[row.day].update([level] if level else [])
    for day in sorted({*days, *rows}):
        if day not in rows or not _is_as_planned(club, plan, rows[day], offered[day], now):
            _plan(club, day, offered[day], now)
    return days


def _is_as_planned(
    club: Club, plan: WeekPlan, row: DayRow, offered: set[str], now: datetime
) -> bool:
    due = levels_due(club, row)
    if row.opens_at <= now:
        return row.levels == len(offered.union(due))
    in_the_zone = Day.of(row) == day_in_zone(row.day, club.zone)
    by_the_plan = row.lineup == plan.to_store(row.day)
    return in_the_zone and by_the_plan and row.levels == len(due) and offered.issubset(due)


def _plan(club: Club, day: date, offered: set[str], now: datetime) -> None:
    planned = day_in_zone(day, club.zone)
    with club.database.write() as session:
        own_puzzles.lock(session)
        times = {name: getattr(planned, name) for name in ("opens_at", "ends_at", "closes_at")}
        session.execute(
            upsert(session, DayRow).values(day=day, levels=0, **times).on_conflict_do_nothing()
        )
        row = session.get_one(DayRow, day)
        if row.opens_at > now or not offered:
            row.lineup = find_plan(session, club).to_store(day)
        due = levels_due(club, row)
        if row.opens_at <= now:
            row.levels = len(offered.union(due))
            return
        row.levels = len(due)
        # One that was played, by a clock that ran ahead, stays.
        dropped = (PuzzleRow.day == day, PuzzleRow.level.not_in(due), is_deletable(PuzzleRow))
        own_puzzles.set_back(session, *dropped)
        session.execute(delete(PuzzleRow).where(*dropped))
        if Day.of(row) != planned:
            session.execute(update(DayRow).filter_by(day=day).values(**times))
            club.hooks.days_moved(session, now)
        own_puzzles.arrange(session, club, offered.difference(due))


def empty_slots(club: Club, days: tuple[date, ...]) -> list[tuple[date, str]]:
    with club.database.read() as session:
        return find_empty_slots(session, club, days)


def find_empty_slots(
    session: Session, club: Club, days: tuple[date, ...]
) -> list[tuple[date, str]]:
    current = (PuzzleRow.day == DayRow.day) & PuzzleRow.retired_at.is_(None)
    stored = select(DayRow, PuzzleRow.level).outerjoin(PuzzleRow, current)
    found = session.execute(stored.where(DayRow.day.in_(days))).all()
    rows, filled = {row.day: row for row, _ in found}, {(row.day, level) for row, level in found}
    slots = ((day, level) for day in days for level in levels_due(club, rows.get(day)))
    return [slot for slot in slots if slot not in filled]


def days_filled(session: Session, club: Club) -> tuple[date, ...]:
    """The days on end, starting with today, of which every puzzle is stored."""
    days = days_to_plan(session, club)
    empty = (days.index(day) for day, _ in find_empty_slots(session, club, days))
    return days[: next(empty, None)]


def fill_slot(club: Club, day: date, level: str) -> None:
    """With the organiser's next, or else a new one. Another scheduler's stays if it is first."""
    with club.database.read() as session:
        one_waits = session.scalar(own_puzzles.line_of(level, club.now()).limit(1))
    if one_waits:
        with club.database.write() as session:
            own_puzzles.arrange(session, club, [level])
            if (day, level) not in find_empty_slots(session, club, (day,)):
                return
    puzzle = new_puzzle(club, level)
    with club.database.write() as session:
        own_puzzles.lock(session)
        store_puzzle(session, puzzle, day, club.now())


def publishing(today: date) -> Chore:
    """Only a day on which the service ran can break a streak."""
    has_puzzles = exists().where(PuzzleRow.day == today)
    new = (DayRow.day == today, DayRow.published_at.is_(None), has_puzzles)

    def mark(club: Club) -> None:
        with club.database.write() as session:
            session.execute(update(DayRow).where(*new).values(published_at=club.now()))

    return Chore(select(DayRow.day).where(*new), mark)


def new_puzzle(club: Club, level: str) -> Puzzle:
    """It takes a while, so no transaction may be open.

    At a level that has dailies it has never been stored, not even for practice.
    """
    generate = partial(KIND_OF[level].generate, level, club.random)
    for _ in range(TRIES_FOR_A_NEW_GRID):
        puzzle = club.costly.run_if(not LEVELS[level].quick_to_generate, generate)
        with club.database.read() as session:
            known = session.scalar(select(exists().where(PuzzleRow.grid == puzzle.grid)))
        if not (known and LEVELS[level].daily):
            return puzzle
    raise GenerationFailed(f"Every {level} puzzle that was generated had been used before.")


def store_undated(
    session: Session, puzzles: Sequence[Puzzle], purpose: Purpose, now: datetime
) -> list[int]:
    """Their ids, which rise in this order."""
    rows = [PuzzleRow(**asdict(puzzle), purpose=purpose, created_at=now) for puzzle in puzzles]
    session.add_all(rows)
    session.flush()
    return [row.id for row in rows]


def store_puzzle(session: Session, puzzle: Puzzle, day: date | None, now: datetime) -> int | None:
    """The new puzzle's id, or None if its slot or its grid is taken."""
    return session.scalar(
        upsert(session, PuzzleRow)
        .values(day=day, created_at=now, **asdict(puzzle))
        .values(purpose=Purpose.DAILY if day else Purpose.PRACTICE)
        .on_conflict_do_nothing()
        .returning(PuzzleRow.id)
    )

"""Make a special of puzzles that have been proved and graded."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date, timedelta

from sqlalchemy.orm import Session

from service.club.calendar.days import ONE_DAY, find_day, today
from service.club.calendar.special_tables import SpecialRow
from service.club.calendar.tables import Purpose, PuzzleRow
from service.club.core import admin_log
from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.club.specials import wording
from service.club.specials.wording import Wording
from service.puzzles.kind import Puzzle
from service.text.phrases import Phrase

MOST_PUZZLES = 12
MOST_DAYS = 90
MOST_DAYS_AHEAD = 366
TIME_TO_FINISH = timedelta(hours=3)


@dataclass(frozen=True)
class Plan(Wording):
    first_day: date
    last_day: date


@dataclass(frozen=True)
class Published:
    id: int
    puzzle_ids: tuple[int, ...]
    """In the order in which the puzzles were given."""


def plan(
    club: Club,
    title: str,
    author: str = "",
    note: str = "",
    first_day: date | None = None,
    days: int = 1,
) -> Plan:
    """Check all but the puzzles, which take longer. It opens today unless told otherwise."""
    words, earliest = wording.checked(title, author, note), today(club).date
    first_day = first_day or earliest
    if first_day < earliest:
        raise Invalid(Phrase("A special cannot open on {date}, which has passed.", date=first_day))
    if first_day > earliest + MOST_DAYS_AHEAD * ONE_DAY:
        raise Invalid(Phrase("A special can be planned at most a year ahead."))
    if not 1 <= days <= MOST_DAYS:
        raise Invalid(Phrase("A special is open for 1 to {count} days.", count=MOST_DAYS))
    return Plan(**asdict(words), first_day=first_day, last_day=first_day + (days - 1) * ONE_DAY)


def publish(
    session: Session, club: Club, plan: Plan, puzzles: Sequence[Puzzle], admin: str
) -> Published:
    if not 1 <= len(puzzles) <= MOST_PUZZLES:
        raise Invalid(Phrase("A special holds 1 to {count} puzzles.", count=MOST_PUZZLES))
    now, ends_at = club.now(), find_day(session, plan.last_day, club.zone).ends_at
    special = SpecialRow(
        **asdict(plan),
        opens_at=find_day(session, plan.first_day, club.zone).opens_at,
        ends_at=ends_at,
        closes_at=ends_at + TIME_TO_FINISH,
    )
    rows = [
        PuzzleRow(
            **asdict(puzzle),
            purpose=Purpose.SPECIAL,
            special=special,
            number=number if len(puzzles) > 1 else None,
            created_at=now,
        )
        for number, puzzle in enumerate(puzzles, 1)
    ]
    session.add_all(rows)
    session.flush()
    details = f"special {special.id}, {plan.first_day} to {plan.last_day}: {plan.title}"
    admin_log.record(session, now, admin, "publish special", details)
    return Published(special.id, tuple(row.id for row in rows))

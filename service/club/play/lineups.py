"""Which puzzles a day offers. Nothing here shows a grid."""

from dataclasses import dataclass, replace
from datetime import date, datetime

from sqlalchemy import ColumnElement, bindparam, select
from sqlalchemy.orm import Session, lazyload

from service.club.attempts.tables import FOREMOST_ATTEMPT, AttemptRow, State
from service.club.calendar.days import Day, find_today, opened_day, stored_day
from service.club.calendar.puzzles import Listed
from service.club.calendar.tables import PuzzleRow
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.play.access import opened_puzzle
from service.club.progress.standing import MarkedScore, marked
from service.club.progress.tables import ResultRow
from service.db.prepared import Prepared
from service.puzzles.catalogue import LEVELS
from service.text.phrases import Phrase, Text


@dataclass(frozen=True)
class Slot:
    """A puzzle of the line-up, and how far one player has got with it."""

    puzzle: Listed
    state: State | None = None
    result: MarkedScore | None = None
    replaced: tuple["Slot", ...] = ()
    """The player's games on the puzzles that this one has replaced."""
    excused: bool = False

    @property
    def unfinished_id(self) -> int | None:
        return next((old.puzzle.id for old in self.replaced if old.state is State.OPEN), None)

    @property
    def next_to_play(self) -> int:
        return (self.state is None and self.unfinished_id) or self.puzzle.id

    @property
    def can_be_played(self) -> bool:
        return self.state in (None, State.OPEN)

    @property
    def counts_as_solved(self) -> bool:
        return any(each.result and each.result.counts_as_solved for each in (self, *self.replaced))

    @property
    def kept_result(self) -> MarkedScore | None:
        """The best on a replaced puzzle, which stands for this one until that is begun."""
        results = [old.result for old in self.replaced if old.result and self.state is None]
        return min(results, key=lambda each: each.order, default=None)


@dataclass(frozen=True)
class Lineup:
    day: Day
    closed: bool
    slots: tuple[Slot, ...]
    excused: bool = False
    """Whether an admin has said that missing the day breaks no streak."""

    @property
    def solved(self) -> int:
        return sum(slot.counts_as_solved for slot in self.slots)

    def puzzle(self, level: str) -> Listed:
        return self.slot(level).puzzle

    def slot(self, level: str) -> Slot:
        for slot in self.slots:
            if slot.puzzle.level.name == level:
                return slot
        raise NotFound(not_offered(level, self.day.date))


def not_offered(level: str, day: date) -> Text:
    return Phrase("There is no {level} puzzle on {date}.", level=LEVELS[level].title, date=day)


def lineup(club: Club, day: date | None = None, player_id: int | None = None) -> Lineup:
    """A day's puzzles, today's by default. A day to come is not found."""
    now = club.now()
    with club.database.read() as session:
        return find_lineup(session, opened_day(session, club, day), now, player_id)


_BEGUN_OF_A_DAY = Prepared(
    select(PuzzleRow.id, PuzzleRow.retired_at.is_not(None), AttemptRow.id)
    .outerjoin(
        AttemptRow,
        (AttemptRow.puzzle_id == PuzzleRow.id) & (AttemptRow.player_id == bindparam("player")),
    )
    .where(PuzzleRow.day == bindparam("date"))
    .order_by(PuzzleRow.id)
)


def for_card(club: Club, day: date, player_id: int | None) -> Lineup:
    """`lineup` in a broadcast, where most have begun nothing and so share the same one."""
    rows = club.database.fetch(_BEGUN_OF_A_DAY, date=day, player=player_id)
    if any(attempt_id for *_, attempt_id in rows):
        return lineup(club, day, player_id)
    key = (for_card, day, *map(tuple, rows))
    return club.cache.shared(key, club.now(), lambda: lineup(club, day))


def planned_lineup(club: Club, day: date | None = None) -> Lineup:
    """For admins, who may also see the days to come."""
    now = club.now()
    with club.database.read() as session:
        found = stored_day(session, club, day) if day else find_today(session, now, club.zone)
        return find_lineup(session, found, now)


def listed(club: Club, puzzle_id: int) -> Listed:
    with club.database.read() as session:
        return Listed.of(opened_puzzle(session, club, puzzle_id))


def slots_at(session: Session, which: ColumnElement[bool], player_id: int | None) -> list[Slot]:
    # For IS NULL, SQLite would look through everybody's attempts.
    mine = (AttemptRow.puzzle_id == PuzzleRow.id) & (AttemptRow.player_id == (player_id or 0))
    rows = session.execute(
        select(PuzzleRow, AttemptRow, ResultRow)
        .select_from(PuzzleRow)
        .outerjoin(AttemptRow, mine)
        .outerjoin(ResultRow, ResultRow.attempt_id == AttemptRow.id)
        .options(lazyload(AttemptRow.puzzle))
        .where(which)
        .order_by(*FOREMOST_ATTEMPT)
    )
    games: dict[int, Slot] = {}
    for puzzle, attempt, result in rows:
        score = marked(attempt, result.standing, result.score_ms) if result else None
        state = attempt.state if attempt else None
        excused = bool(puzzle.dates and puzzle.dates.excused)
        games.setdefault(puzzle.id, Slot(Listed.of(puzzle), state, score, excused=excused))
    return list(games.values())


def find_lineup(session: Session, day: Day, now: datetime, player_id: int | None = None) -> Lineup:
    games = slots_at(session, PuzzleRow.day == day.date, player_id)
    old = [game for game in games if game.puzzle.retired and game.state]
    slots = {
        game.puzzle.level.name: replace(
            game, replaced=tuple(each for each in old if each.puzzle.level is game.puzzle.level)
        )
        for game in games
        if not game.puzzle.retired
    }
    in_order = tuple(slots[name] for name in LEVELS if name in slots)
    return Lineup(day, now >= day.closes_at, in_order, any(game.excused for game in games))

"""Which puzzles may go on paper, and with what.

One whose solution is public prints for anybody, with that solution, and starts no clock. Any other
prints only as a player's own copy, which is a start like any other sight of its grid.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from service.club.attempts.modes import is_public
from service.club.calendar import pool
from service.club.calendar.puzzles import Listed, find_puzzle, start_of
from service.club.calendar.tables import PuzzleRow
from service.club.core.club import Club
from service.club.core.errors import Conflict, Invalid
from service.club.play import attempts
from service.club.play.access import opened_puzzle
from service.club.play.archive import closed_day
from service.club.play.lineups import find_lineup
from service.text.phrases import Phrase

MOST_AT_ONCE = 6


@dataclass(frozen=True)
class Printable:
    puzzle: Listed
    grid: str
    progress: str
    par: int | None
    solution: str | None
    """None while it is a secret."""
    rules_text: str = ""

    @property
    def by_moves(self) -> bool:
        """Whether it is answered with a list of moves, and not by filling it in."""
        return self.puzzle.kind.moves_made(self.progress) is not None


@dataclass(frozen=True)
class Copy:
    printable: Printable
    is_played: bool
    """Whether it may be handed over only along with `attempts.start`."""
    starts_the_clock: bool
    """Whether that start would be on the clock, which the player must be told first."""


def own_copy(club: Club, player_id: int, puzzle_id: int) -> Copy:
    """With their entries so far. A replaced puzzle that they have not begun gives the new one."""
    found = attempts.visit(club, player_id, puzzle_id)
    if found.replacement_id and not found.attempt:
        return own_copy(club, player_id, found.replacement_id)
    if not found.rules.prints:
        raise Conflict(Phrase("A time attack is too quick for paper, so its grids do not print."))
    with club.database.read() as session:
        printable = _printable(find_puzzle(session, puzzle_id), club.now())
    if found.attempt is None:
        return Copy(printable, not found.is_public, starts_the_clock=found.rules.contested)
    is_open = found.attempt.state is attempts.State.OPEN
    progress = found.attempt.progress if is_open else printable.progress
    return Copy(replace(printable, progress=progress), is_open, starts_the_clock=False)


def day(club: Club, when: date) -> tuple[Printable, ...]:
    with club.database.read() as session:
        lineup = find_lineup(session, closed_day(session, club, when), club.now())
    return _released(club, [slot.puzzle.id for slot in lineup.slots])


def puzzles(club: Club, puzzle_ids: Sequence[int]) -> tuple[Printable, ...]:
    """Practice puzzles, or those of closed days and specials."""
    _require_a_handful(len(puzzle_ids))
    return _released(club, puzzle_ids)


def take_fresh(club: Club, level: str, count: int) -> tuple[int, ...]:
    """The ids of practice puzzles that nobody else is handed."""
    _require_a_handful(count)
    return tuple(pool.take(club, level) for _ in range(count))


def _released(club: Club, puzzle_ids: Sequence[int]) -> tuple[Printable, ...]:
    now = club.now()
    with club.database.read() as session:
        rows = [opened_puzzle(session, club, puzzle_id) for puzzle_id in puzzle_ids]
        secret = [row for row in rows if not is_public(row, now)]
        if any(row.special for row in secret):
            raise Conflict(Phrase("A special can be printed once it has closed."))
        if secret:
            raise Conflict(Phrase("A daily puzzle can be printed once its day has closed."))
        return tuple(_printable(row, now) for row in rows)


def _printable(row: PuzzleRow, now: datetime) -> Printable:
    solution = row.solution if is_public(row, now) else None
    return Printable(Listed.of(row), row.grid, start_of(row), row.par, solution, row.rules_text)


def _require_a_handful(count: int) -> None:
    if not 1 <= count <= MOST_AT_ONCE:
        raise Invalid(Phrase("Choose from 1 to {most} puzzles.", most=MOST_AT_ONCE))

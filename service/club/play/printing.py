"""Which puzzles may go on paper, where a grid starts no clock and its solution comes with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from service.club.attempts.modes import is_public
from service.club.calendar import pool
from service.club.calendar.puzzles import Listed
from service.club.core.club import Club
from service.club.core.errors import Conflict, Invalid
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

    @property
    def by_moves(self) -> bool:
        """Whether it is answered with a list of moves, and not by filling it in."""
        return self.puzzle.kind.moves_made(self.grid) is not None


def day(club: Club, when: date) -> tuple[Printable, ...]:
    with club.database.read() as session:
        lineup = find_lineup(session, closed_day(session, club, when), club.now())
    return _released(club, [slot.puzzle.id for slot in lineup.slots])


def puzzles(club: Club, puzzle_ids: Sequence[int]) -> tuple[Printable, ...]:
    """Practice puzzles, or those of closed days."""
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
        if not all(is_public(row, now) for row in rows):
            raise Conflict(Phrase("A daily puzzle can be printed once its day has closed."))
        return tuple(
            Printable(Listed.of(row), row.grid, row.grid, row.par, row.solution) for row in rows
        )


def _require_a_handful(count: int) -> None:
    if not 1 <= count <= MOST_AT_ONCE:
        raise Invalid(Phrase("Choose from 1 to {most} puzzles.", most=MOST_AT_ONCE))

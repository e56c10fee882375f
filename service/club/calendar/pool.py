"""Spare puzzles of every level, which the scheduler keeps in stock.

A variant's can take seconds to generate, and a club may never play it. So it has only a small
stock until the club offers the level, or somebody draws one.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import TypeVar

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from service.club.calendar.publish import new_puzzle, store_puzzle
from service.club.calendar.tables import PoolRow, PuzzleRow
from service.club.calendar.week_plan import levels_offered
from service.club.core import key_values
from service.club.core.club import Club
from service.club.core.errors import Conflict
from service.club.core.key_values import Key
from service.club.core.tables import KeyValueRow
from service.puzzles.catalogue import LEVELS
from service.puzzles.kind import GenerationFailed, Puzzle
from service.text.phrases import Phrase

# Enough for a class that asks at the same moment.
POOL_SIZE = 40
SMALL_STOCK = 3
NONE_FOUND = Phrase("No new puzzle was found this time. Nothing has changed: try again.")

T = TypeVar("T")


class _Dry(Exception):
    """The pool has no puzzle of the level."""


def take(club: Club, level: str) -> int:
    """The id of a puzzle that nobody else is handed."""

    def work(session: Session) -> int:
        puzzle = draw(session, level)
        # Nothing refers to it yet, and pruning must not count its time in the pool.
        puzzle.created_at = club.now()
        return puzzle.id

    return with_pool(club, level, work)


def with_pool(club: Club, level: str, work: Callable[[Session], T]) -> T:
    """Run a transaction that may `draw`. If the pool is dry, it runs again with a new puzzle."""
    with suppress(_Dry), club.database.write() as session:
        return work(session)
    with suppress(_Dry, GenerationFailed):
        puzzle = new_puzzle(club, level)
        with club.database.write() as session:
            _add_to_pool(session, puzzle, club.now())
            return work(session)
    raise Conflict(NONE_FOUND)


def draw(session: Session, level: str) -> PuzzleRow:
    oldest = select(PoolRow).filter_by(level=level).order_by(PoolRow.puzzle_id).limit(1)
    pooled = session.scalar(oldest.with_for_update(skip_locked=True))
    if pooled is None:
        raise _Dry
    session.delete(pooled)
    if LEVELS[level].variant:
        key_values.note(session, _drawn(level), "")
    return session.get_one(PuzzleRow, pooled.puzzle_id)


def levels_short(club: Club) -> list[str]:
    """Those to make one puzzle of next: each usual level that lacks any, and then one variant."""
    with club.database.read() as session:
        counted = session.execute(select(PoolRow.level, func.count()).group_by("level"))
        in_stock = Counter(dict(counted.all()))
        short = [level for level in club.pooled_levels if in_stock[level] < POOL_SIZE]
        usual = [level for level in short if not LEVELS[level].variant]
        variants = [level for level in short if LEVELS[level].variant]
        wanted = _in_demand(session, club, variants) if variants else []
    if not usual:
        wanted += [level for level in variants if in_stock[level] < SMALL_STOCK]
    return usual + sorted(wanted, key=in_stock.__getitem__)[:1]


def _in_demand(session: Session, club: Club, levels: Sequence[str]) -> list[str]:
    names = select(KeyValueRow.name).where(KeyValueRow.name.in_(map(_drawn, levels)))
    drawn, offered = set(session.scalars(names)), levels_offered(session, club)
    return [level for level in levels if level in offered or _drawn(level) in drawn]


def _drawn(level: str) -> str:
    return f"{Key.DRAWN}:{level}"


def stock(club: Club, level: str) -> None:
    puzzle = new_puzzle(club, level)
    with club.database.write() as session:
        _add_to_pool(session, puzzle, club.now())


def _add_to_pool(session: Session, puzzle: Puzzle, now: datetime) -> None:
    if puzzle_id := store_puzzle(session, puzzle, None, now):
        session.add(PoolRow(puzzle_id=puzzle_id, level=puzzle.level))

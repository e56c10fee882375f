"""Whether a text would spoil a daily or a special for those who have not started it."""

from collections.abc import Collection

from sqlalchemy import select, union_all

from service.club.calendar.puzzles import contents_of
from service.club.calendar.special_tables import SpecialRow
from service.club.calendar.tables import DayRow, PuzzleRow
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.play import attempts
from service.club.play.recognising import (
    CHARACTERS_READ_AT_ONCE,
    NOT_STARTED,
    SAME_PUZZLE,
    attempt_meant,
)
from service.puzzles.catalogue import KIND_OF
from service.puzzles.kind import Puzzle


def spoils(club: Club, text: str) -> list[int]:
    """The ids of those puzzles."""
    now = club.now()
    in_open_windows = (
        select(PuzzleRow.id).join(window).where(window.opens_at <= now, window.closes_at > now)
        for window in (DayRow, SpecialRow)
    )
    live = select(PuzzleRow).where(PuzzleRow.id.in_(union_all(*in_open_windows)))
    with club.database.read() as session:
        puzzles = {row.id: contents_of(row) for row in session.scalars(live)}
    is_long = len(text) * len(puzzles) > CHARACTERS_READ_AT_ONCE
    return club.costly.run_if(is_long, _given_away, puzzles, text)


def require_started(club: Club, player_id: int, text: str, spoiled: Collection[int]) -> None:
    """Or a puzzle with no clues would take another's solution for an answer."""
    meant = attempts.look(club, player_id, attempt_meant(club, player_id, text))
    if meant.puzzle.id not in spoiled:
        raise NotFound(NOT_STARTED)


def _given_away(puzzles: dict[int, Puzzle], text: str) -> list[int]:
    return [
        puzzle_id
        for puzzle_id, puzzle in puzzles.items()
        if KIND_OF[puzzle.level].gives_away(puzzle, text)
        or (KIND_OF[puzzle.level].likeness(puzzle, text) or 0) >= SAME_PUZZLE
    ]

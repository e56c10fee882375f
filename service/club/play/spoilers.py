"""Whether a text would spoil a daily or a special for those who have not started it."""

from collections.abc import Sequence

from sqlalchemy import select, union_all

from service.club.calendar.puzzles import contents_of
from service.club.calendar.special_tables import SpecialRow
from service.club.calendar.tables import DayRow, PuzzleRow
from service.club.core.club import Club
from service.club.play.recognising import CHARACTERS_READ_AT_ONCE, SAME_PUZZLE
from service.puzzles.catalogue import KIND_OF
from service.puzzles.kind import Puzzle


def spoils(club: Club, text: str) -> bool:
    now = club.now()
    in_open_windows = (
        select(PuzzleRow.id).join(window).where(window.opens_at <= now, window.closes_at > now)
        for window in (DayRow, SpecialRow)
    )
    live = select(PuzzleRow).where(PuzzleRow.id.in_(union_all(*in_open_windows)))
    with club.database.read() as session:
        puzzles = [contents_of(row) for row in session.scalars(live)]
    if len(text) * len(puzzles) > CHARACTERS_READ_AT_ONCE:
        return club.costly.run(_gives_any_away, puzzles, text)
    return _gives_any_away(puzzles, text)


def _gives_any_away(puzzles: Sequence[Puzzle], text: str) -> bool:
    return any(
        KIND_OF[puzzle.level].gives_away(puzzle, text)
        or (KIND_OF[puzzle.level].likeness(puzzle, text) or 0) >= SAME_PUZZLE
        for puzzle in puzzles
    )

"""An admin's rulings on results and days: clear a held time, void a result, excuse a day."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.admin import holidays
from service.club.attempts.scoring import clock_face, points_for
from service.club.calendar.tables import PuzzleRow
from service.club.championships import crowning
from service.club.core import admin_log
from service.club.core.club import Club
from service.club.core.errors import Conflict, NotFound
from service.club.players.players import find_player
from service.club.progress import achievements, results, settling
from service.club.progress.recounting import recount
from service.club.progress.standing import Standing
from service.club.progress.tables import ResultRow
from service.db.base import is_id
from service.puzzles.catalogue import LEVELS
from service.text.phrases import Phrase


def clear(club: Club, attempt_id: int, admin: str, reason: str = "") -> None:
    """Rank a result that was held as too fast, with all that it would have earned."""
    with _ruling(club, attempt_id, admin, "clear", reason) as (session, result, puzzle):
        if result.standing is not Standing.HELD:
            raise Conflict(Phrase("That result is not held."))
        player_id, score_ms = result.player_id, result.score_ms
        if puzzle.day:  # A special earns only its rank.
            result.new_record = results.is_a_record(session, player_id, puzzle.level, score_ms)
            result.points = points_for(LEVELS[puzzle.level], score_ms)
        result.standing = Standing.RANKED
        recount(session, club, [player_id])


def void(club: Club, attempt_id: int, admin: str, reason: str = "") -> None:
    """Strike a result out, with its points, its day of streak and what rested on those."""
    with _ruling(club, attempt_id, admin, "void", reason) as (session, result, _):
        if result.standing is Standing.VOID:
            raise Conflict(Phrase("That result is void already."))
        [with_it] = recount(session, club, [result.player_id]).values()
        result.standing, result.streak_day, result.points = Standing.VOID, None, 0
        result.podium = result.new_record = False
        [without_it] = recount(session, club, [result.player_id]).values()
        achievements.revoke(session, result.player_id, with_it - without_it)


def excuse(club: Club, day: date, admin: str, reason: str = "") -> None:
    """A holiday of one day."""
    holidays.excuse(club, day, day, admin, reason)


@contextmanager
def _ruling(
    club: Club, attempt_id: int, admin: str, action: str, reason: str
) -> Iterator[tuple[Session, ResultRow, PuzzleRow]]:
    """A result to change, with its player locked. If its day is over, that is settled again."""
    theirs = select(ResultRow.player_id).filter_by(attempt_id=attempt_id)
    with club.database.write() as session:
        player_id = session.scalar(theirs) if is_id(attempt_id) else None
        if player_id is None:
            raise NotFound(Phrase("There is no such result."))
        find_player(session, player_id, lock=True)
        result = session.get_one(ResultRow, attempt_id)
        puzzle = session.get_one(PuzzleRow, result.puzzle_id)
        yield session, result, puzzle
        admin_log.record(session, club.now(), admin, action, _about(result, puzzle), reason)
        if puzzle.day:
            result.unposted = True
            settling.settle_again(session, puzzle.day)
    if puzzle.dates and puzzle.dates.settled:
        settling.settle(club, puzzle.dates.day)
    crowning.settle_due(club)


def _about(result: ResultRow, puzzle: PuzzleRow) -> str:
    return (
        f"{puzzle.day or puzzle.purpose} {puzzle.level}: result {result.attempt_id} "
        f"of player {result.player_id}, {clock_face(result.score_ms)}"
    )

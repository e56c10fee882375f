"""Who may see which puzzle, and whose attempt is whose."""

from datetime import datetime

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from service.club.attempts.tables import FOREMOST_ATTEMPT, AttemptRow, State
from service.club.calendar.puzzles import find_puzzle, is_withdrawn, no_such_puzzle, window_of
from service.club.calendar.specials import WITHDRAWN
from service.club.calendar.tables import PoolRow, Purpose, PuzzleRow
from service.club.core.club import Club
from service.club.core.errors import Conflict, NotFound
from service.club.players.players import find_player
from service.db.base import is_id
from service.text.phrases import Phrase


class TimeIsUp(Conflict):
    def __init__(self) -> None:
        super().__init__(Phrase("Time is up!"))


def opened_puzzle(
    session: Session, club: Club, puzzle_id: int, player_id: int | None = None
) -> PuzzleRow:
    """A contest's is open to its players alone; the pool's, and a game for two's, to nobody."""
    row = find_puzzle(session, puzzle_id)
    if is_withdrawn(row) and session.scalar(attempts_at(player_id, puzzle_id)) is None:
        raise NotFound(WITHDRAWN)
    if window := window_of(row):
        # A clock that ran ahead may have let this player begin it early.
        has_opened = window.opens_at <= club.now()
        is_open = has_opened or session.scalar(attempts_at(player_id, puzzle_id)) is not None
    elif row.purpose is Purpose.PRACTICE:
        is_open = session.get(PoolRow, row.id) is None
    else:
        is_open = contest_at(session, club, row, player_id) is not None
    if not is_open:
        raise no_such_puzzle()
    return row


def contest_at(session: Session, club: Club, row: PuzzleRow, player_id: int | None) -> int | None:
    contest = club.hooks.contests.get(row.purpose)
    return contest.seat(session, row.id, player_id) if contest and player_id else None


def attempts_at(player_id: int | None, puzzle_id: int) -> Select[AttemptRow]:
    mine = select(AttemptRow).filter_by(player_id=player_id, puzzle_id=puzzle_id)
    return mine.order_by(*FOREMOST_ATTEMPT)


def own_attempt(
    session: Session, player_id: int, attempt_id: int, lock: bool = False
) -> AttemptRow:
    """Another player's is as good as none."""
    if lock:
        find_player(session, player_id, lock=True)
    attempt = session.get(AttemptRow, attempt_id) if is_id(attempt_id) else None
    if attempt is None or attempt.player_id != player_id:
        raise no_such_attempt()
    return attempt


def attempt_in_play(session: Session, player_id: int, attempt_id: int) -> AttemptRow:
    """An old message may name an attempt for which a joined account's has taken over."""
    attempt = own_attempt(session, player_id, attempt_id)
    if attempt.twin and attempt.state is State.OPEN:
        return session.scalars(attempts_at(player_id, attempt.puzzle_id).limit(1)).one()
    return attempt


def no_such_attempt() -> NotFound:
    return NotFound(Phrase("You have no such attempt."))


def require_open(attempt: AttemptRow, now: datetime) -> None:
    if attempt.state is State.SOLVED:
        raise Conflict(Phrase("You have already solved that puzzle."))
    if attempt.state is State.GIVEN_UP:
        raise Conflict(Phrase("You gave up on that puzzle."))
    if attempt.ends_at and now >= attempt.ends_at:
        raise TimeIsUp

"""An attempt's clock, its penalties, and the score that they add up to."""

from datetime import datetime

from service.club.attempts.modes import rules_of
from service.club.attempts.scoring import HINT_PENALTY, MOVE_PENALTY, milliseconds
from service.club.attempts.tables import AttemptRow
from service.club.calendar.puzzles import contents_of
from service.club.core.club import Club
from service.puzzles.catalogue import KIND_OF


def elapsed_ms(attempt: AttemptRow, now: datetime) -> int:
    until = attempt.paused_at or attempt.finished_at or min(now, attempt.ends_at or now)
    # The clocks of two servers may differ by a little.
    return max(0, milliseconds(until - attempt.started_at) - attempt.paused_ms)


def penalty_ms(attempt: AttemptRow, now: datetime) -> int:
    if not rules_of(attempt, now).contested:
        return 0
    moves, par = moves_made(attempt), attempt.puzzle.par
    beyond_par = max(0, moves - par) if moves and par else 0
    return milliseconds(attempt.hints_taken * HINT_PENALTY + beyond_par * MOVE_PENALTY)


def score_ms(attempt: AttemptRow, now: datetime) -> int:
    return elapsed_ms(attempt, now) + penalty_ms(attempt, now)


def is_too_fast(club: Club, attempt: AttemptRow, now: datetime) -> bool:
    fastest = KIND_OF[attempt.puzzle.level].fastest_human(contents_of(attempt.puzzle))
    return club.speed_check and elapsed_ms(attempt, now) < milliseconds(fastest)


def moves_made(attempt: AttemptRow) -> int | None:
    return KIND_OF[attempt.puzzle.level].moves_made(attempt.progress)

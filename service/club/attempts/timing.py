"""An attempt's clock, its penalties, and the score that they add up to.

When the server's clock is put back, the scheduler moves an attempt's start back too, within two
passes. Until then its clock stands where it was last seen, and if it ends, its time is not known.
"""

from datetime import datetime, timedelta

from service.club.attempts.modes import rules_of
from service.club.attempts.scoring import HINT_PENALTY, MOVE_PENALTY, milliseconds
from service.club.attempts.tables import AttemptRow
from service.club.calendar.puzzles import contents_of
from service.club.core.club import Club
from service.club.core.skew import is_from_the_future
from service.puzzles.catalogue import KIND_OF

A_MOMENT = timedelta(seconds=1)


def elapsed_ms(attempt: AttemptRow, now: datetime) -> int:
    return elapsed_ms_at(attempt, steady(attempt, now))


def elapsed_ms_at(attempt: AttemptRow, then: datetime) -> int:
    until = attempt.paused_at or attempt.finished_at or min(then, attempt.ends_at or then)
    # The clocks of two servers may differ by a little.
    return max(0, milliseconds(until - attempt.started_at) - attempt.paused_ms)


def steady(attempt: AttemptRow, now: datetime) -> datetime:
    """Now, or just after the attempt was last seen, if the clock has been put back since."""
    last_seen = max(attempt.started_at, attempt.touched_at)
    went_back = now < attempt.started_at or is_from_the_future(last_seen, now)
    return last_seen + A_MOMENT if went_back else now


def stop(attempt: AttemptRow, now: datetime, at: datetime | None = None) -> None:
    """`at` is when the answer was sent, if that was before now."""
    attempt.finished_at = at or now
    if (resumed := steady(attempt, now)) != now and not attempt.paused_at:
        attempt.paused_ms -= milliseconds(resumed - attempt.finished_at)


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

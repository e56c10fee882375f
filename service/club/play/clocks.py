"""Take an attempt off the clock, and pause one that is."""

from datetime import datetime

from service.club.attempts.modes import Rules, rules_of
from service.club.attempts.scoring import milliseconds
from service.club.attempts.tables import AttemptRow
from service.club.attempts.timing import steady
from service.club.core.club import Club
from service.club.core.errors import Conflict
from service.club.play.access import own_attempt, require_open
from service.club.play.views import Attempt, view
from service.text.phrases import Phrase


def take_off_the_clock(club: Club, player_id: int, attempt_id: int) -> Attempt:
    """For good: the attempt is no longer ranked, though it still counts for the streak."""
    with club.database.write() as session:
        now, attempt = club.now(), own_attempt(session, player_id, attempt_id, lock=True)
        _require_a_clock_to_stop(attempt, now)
        attempt.off_clock = True
        attempt.touch(now)
        return view(session, attempt, now)


def set_paused(club: Club, player_id: int, attempt_id: int, paused: bool) -> Attempt:
    with club.database.write() as session:
        now, attempt = club.now(), own_attempt(session, player_id, attempt_id, lock=True)
        rules = _require_a_clock_to_stop(attempt, now)
        if paused and not rules.pauses:
            raise Conflict(Phrase("A ranked attempt cannot pause. Take it off the clock first."))
        if paused:
            attempt.paused_at = attempt.paused_at or steady(attempt, now)
        elif attempt.paused_at:
            attempt.paused_ms += max(0, milliseconds(now - attempt.paused_at))
            attempt.paused_at = None
        attempt.touch(now)
        return view(session, attempt, now)


def _require_a_clock_to_stop(attempt: AttemptRow, now: datetime) -> Rules:
    require_open(attempt, now)
    rules = rules_of(attempt, now)
    if not (rules.pauses or rules.leaves_the_clock):
        raise Conflict(Phrase("In a duel or a time attack, the clock runs until you finish."))
    return rules

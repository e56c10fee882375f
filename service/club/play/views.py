"""An attempt as its player may see it."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy.orm import Session

from service.club.attempts import timeline, timing
from service.club.attempts.modes import Mode, Rules, rules_of
from service.club.attempts.scoring import HINTS_WHEN_RANKED, milliseconds
from service.club.attempts.tables import AttemptRow, State
from service.club.calendar.puzzles import Listed, replacement_of, window_of
from service.club.play.countdowns import Countdown
from service.club.progress.results import Result, result_of


class Sheet(NamedTuple):
    """All that a player has written on a puzzle."""

    progress: str
    notes: str


@dataclass(frozen=True)
class Attempt:
    id: int
    puzzle: Listed
    mode: Mode
    rules: Rules
    """What it allows now, which is all that a page or a message may offer."""
    grid: str
    rules_text: str
    """Its setter's own words, or "" if there are none."""
    progress: str
    moves: int | None
    par: int | None
    notes: str
    revision: int
    state: State
    paused: bool
    started_at: datetime
    touched_at: datetime
    elapsed_ms: int
    penalty_ms: int
    countdown: Countdown | None
    closes_in_ms: int
    """How long a solve still counts for its day or its special; 0 if it has neither."""
    hints_taken: int
    hints_left: int | None
    """None where there is no limit."""
    replacement_id: int | None
    contest_id: int | None
    result: Result | None
    has_a_review: bool
    solution: str | None
    """Withheld while the attempt is open, unless its rules reveal it."""

    @property
    def sheet(self) -> Sheet:
        return Sheet(self.progress, self.notes)

    @property
    def duel_id(self) -> int | None:
        return self.contest_id if self.mode is Mode.DUEL else None

    @property
    def run_id(self) -> int | None:
        return self.contest_id if self.mode is Mode.TIME_ATTACK else None


def hints_left(attempt: AttemptRow, rules: Rules) -> int | None:
    if not rules.hints:
        return 0
    return max(0, HINTS_WHEN_RANKED - attempt.hints_taken) if rules.contested else None


def view(session: Session, attempt: AttemptRow, now: datetime) -> Attempt:
    result = result_of(session, attempt, now) if attempt.state is State.SOLVED else None
    return shown(attempt, now, result, replacement_of(session, attempt.puzzle))


def shown(
    attempt: AttemptRow, now: datetime, result: Result | None, replacement_id: int | None = None
) -> Attempt:
    puzzle, minutes, rules = attempt.puzzle, attempt.countdown_minutes, rules_of(attempt, now)
    elapsed_ms, is_open = timing.elapsed_ms(attempt, now), attempt.state is State.OPEN
    window = window_of(puzzle)
    return Attempt(
        id=attempt.id,
        puzzle=Listed.of(puzzle),
        mode=attempt.mode,
        rules=rules,
        grid=puzzle.grid,
        rules_text=puzzle.rules_text,
        progress=attempt.progress,
        moves=timing.moves_made(attempt),
        par=puzzle.par,
        notes=attempt.notes,
        revision=attempt.revision,
        state=attempt.state,
        paused=is_open and attempt.paused_at is not None,
        started_at=attempt.started_at,
        touched_at=attempt.touched_at,
        elapsed_ms=elapsed_ms,
        penalty_ms=timing.penalty_ms(attempt, now),
        countdown=Countdown.after(minutes, elapsed_ms) if minutes else None,
        closes_in_ms=max(0, milliseconds(window.closes_at - now)) if window else 0,
        hints_taken=attempt.hints_taken,
        hints_left=hints_left(attempt, rules),
        replacement_id=replacement_id,
        contest_id=attempt.contest_id,
        result=result,
        has_a_review=timeline.has_a_review(attempt),
        solution=None if is_open and not rules.reveals else puzzle.solution,
    )

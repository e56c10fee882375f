"""What an attempt allows, and what it counts for. Every rule that differs by mode is here."""

from dataclasses import dataclass, replace
from datetime import datetime

from service.club.attempts.tables import AttemptRow
from service.club.attempts.tables import Mode as Mode
from service.club.calendar.puzzles import is_live
from service.club.calendar.tables import Purpose, PuzzleRow
from service.text.phrases import Phrase, Text


@dataclass(frozen=True, kw_only=True)
class Rules:
    why_unranked: Text | None
    counts_for_streak: bool = False
    contested: bool = False
    """Its score is held against others', so hints are few and cost time, as do wasted moves."""
    pauses: bool = False
    leaves_the_clock: bool = False
    """It can be taken off the clock, and then pauses."""
    hints: bool = True
    gives_up: bool = True
    prints: bool = True
    reveals: bool = False
    """Its player may have the solution, and so be shown right and wrong, while it is open."""
    recorded: bool = True
    """Solving it leaves a result, and it stays in the player's history."""

    @property
    def ranks(self) -> bool:
        return self.why_unranked is None


NO_HELP = Phrase(
    "Time attack has no hints, checks or giving up. "
    "For another puzzle, use the buttons under its grid."
)

OFF_THE_CLOCK = Rules(
    why_unranked=Phrase("Off the clock: this is not ranked, but it counts for your streak."),
    counts_for_streak=True,
    pauses=True,
)
SECOND_START = replace(
    OFF_THE_CLOCK,
    why_unranked=Phrase("You had started this puzzle before, so this counts for your streak only."),
)
RULES = {
    Mode.DAILY: Rules(
        why_unranked=None, counts_for_streak=True, contested=True, leaves_the_clock=True
    ),
    Mode.PREVIEW: OFF_THE_CLOCK,
    Mode.ARCHIVE: Rules(
        why_unranked=Phrase(
            "That day has closed, so this solve is not ranked and adds to no streak."
        ),
        pauses=True,
        reveals=True,
    ),
    Mode.PRACTICE: Rules(why_unranked=Phrase("Practice is not ranked."), pauses=True, reveals=True),
    Mode.DUEL: Rules(
        why_unranked=Phrase("A duel counts only between the two of you."), contested=True
    ),
    Mode.TIME_ATTACK: Rules(
        why_unranked=Phrase("This grid counts only towards its run."),
        hints=False,
        gives_up=False,
        prints=False,
        recorded=False,
    ),
}
RECORDED = AttemptRow.mode.in_([mode for mode, rules in RULES.items() if rules.recorded])


def mode_for(puzzle: PuzzleRow, now: datetime, previewed: bool = False) -> Mode:
    """Of an attempt that begins now."""
    if puzzle.purpose is not Purpose.DAILY:
        return Mode(puzzle.purpose)
    if not is_live(puzzle, now):
        return Mode.ARCHIVE
    return Mode.PREVIEW if previewed else Mode.DAILY


def is_public(puzzle: PuzzleRow, now: datetime) -> bool:
    """Whether its solution is for anybody, and not only for those whose attempt is over."""
    return RULES[mode_for(puzzle, now)].reveals


def rules_of(attempt: AttemptRow, now: datetime) -> Rules:
    """Those in force, or that were when it ended. A daily outlasts its day in the archive."""
    rules = RULES[attempt.mode]
    if not rules.counts_for_streak:
        return rules
    if not is_live(attempt.puzzle, attempt.finished_at or now):
        return RULES[Mode.ARCHIVE]
    return SECOND_START if attempt.twin else OFF_THE_CLOCK if attempt.off_clock else rules

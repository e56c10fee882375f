"""What an attempt allows, and what it counts for. Every rule that differs by mode is here."""

from dataclasses import dataclass, replace
from datetime import datetime

from service.club.attempts.tables import AttemptRow
from service.club.attempts.tables import Mode as Mode
from service.club.calendar.puzzles import is_live, window_of
from service.club.calendar.specials import CLOSED, ENDED, WITHDRAWN
from service.club.calendar.tables import PuzzleRow
from service.text.phrases import Phrase, Text


@dataclass(frozen=True, kw_only=True)
class Rules:
    why_unranked: Text | None
    counts_for_streak: bool = False
    """If it ranks too, it earns points, records and the achievements for speed and skill."""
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
    one_step: bool = False
    """It asks for one step of reasoning, so its grid is never filled in."""

    @property
    def ranks(self) -> bool:
        return self.why_unranked is None

    @property
    def auto_candidates(self) -> bool:
        """They do a player's looking, so they are for where hints are free."""
        return self.hints and not self.contested


NO_HELP = Phrase(
    "Time attack has no hints, checks or giving up. "
    "For another puzzle, use the buttons under its grid."
)

UNTIMED = Phrase(
    "The server's clock was put back during this solve, so its time is not known and has no rank."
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
    Mode.SPECIAL: Rules(why_unranked=None, contested=True, leaves_the_clock=True),
    Mode.DRILL: Rules(
        why_unranked=Phrase("A drill is not ranked."),
        pauses=True,
        prints=False,
        recorded=False,
        one_step=True,
    ),
}
RECORDED = AttemptRow.mode.in_([mode for mode, rules in RULES.items() if rules.recorded])
WHOLE_PUZZLE = AttemptRow.mode.in_([mode for mode, rules in RULES.items() if not rules.one_step])


@dataclass(frozen=True)
class Unranked:
    """The rules for each way in which a puzzle that has a board is played for no rank."""

    previewed: Rules
    off_the_clock: Rules
    second_start: Rules
    closed: Rules


def _for_no_rank(why: Text, reveals: bool = False) -> Rules:
    return Rules(why_unranked=why, pauses=True, reveals=reveals)


OF_A_DAILY = Unranked(RULES[Mode.PREVIEW], OFF_THE_CLOCK, SECOND_START, RULES[Mode.ARCHIVE])
OF_A_SPECIAL = Unranked(
    previewed=_for_no_rank(Phrase("You have seen this grid as an admin, so you are not ranked.")),
    off_the_clock=_for_no_rank(Phrase("Off the clock: this is not ranked.")),
    second_start=_for_no_rank(Phrase("You had started this puzzle before, so it is not ranked.")),
    closed=_for_no_rank(CLOSED, reveals=True),
)
LATE_TO_A_SPECIAL = _for_no_rank(ENDED)
"""It reveals nothing yet, since others are still playing for a rank."""
OF_A_WITHDRAWN_SPECIAL = replace(OF_A_SPECIAL, closed=_for_no_rank(WITHDRAWN))


def mode_for(puzzle: PuzzleRow, now: datetime, previewed: bool = False) -> Mode:
    """Of an attempt that begins now."""
    if window_of(puzzle) is None:
        return Mode(puzzle.purpose)
    if not is_live(puzzle, now) or (puzzle.special and now >= puzzle.special.ends_at):
        return Mode.ARCHIVE
    return Mode.PREVIEW if previewed else Mode(puzzle.purpose)


def rules_for(puzzle: PuzzleRow, mode: Mode, now: datetime) -> Rules:
    """Those with which an attempt begins."""
    if mode is Mode.ARCHIVE:
        is_late = puzzle.special is not None and is_live(puzzle, now)
        return LATE_TO_A_SPECIAL if is_late else _unranked(puzzle).closed
    return _unranked(puzzle).previewed if mode is Mode.PREVIEW else RULES[mode]


def is_public(puzzle: PuzzleRow, now: datetime) -> bool:
    """Whether its solution is for anybody, and not only for those whose attempt is over."""
    return rules_for(puzzle, mode_for(puzzle, now), now).reveals


def rules_of(attempt: AttemptRow, now: datetime) -> Rules:
    """Those in force, or that were when it ended. One that outlasts its window is unranked."""
    rules = _rules_of(attempt, now)
    return replace(rules, why_unranked=UNTIMED) if attempt.untimed else rules


def _rules_of(attempt: AttemptRow, now: datetime) -> Rules:
    puzzle = attempt.puzzle
    if attempt.mode in (Mode.DAILY, Mode.SPECIAL, Mode.PREVIEW):
        if not is_live(puzzle, attempt.finished_at or now):
            return _unranked(puzzle).closed
        if attempt.twin:
            return _unranked(puzzle).second_start
        if attempt.off_clock and attempt.mode is not Mode.PREVIEW:
            return _unranked(puzzle).off_the_clock
    return rules_for(puzzle, attempt.mode, now)


def _unranked(puzzle: PuzzleRow) -> Unranked:
    if puzzle.special is None:
        return OF_A_DAILY
    return OF_A_WITHDRAWN_SPECIAL if puzzle.special.withdrawn else OF_A_SPECIAL

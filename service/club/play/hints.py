"""Help with a puzzle, and what it costs."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.orm import Session

from service.club.attempts.modes import NO_HELP, is_public, rules_of
from service.club.attempts.scoring import HINTS_WHEN_RANKED
from service.club.attempts.tables import AttemptRow, HintRow, State
from service.club.calendar.puzzles import Listed, contents_of
from service.club.core.club import Club
from service.club.core.errors import Conflict
from service.club.play.access import attempts_at, opened_puzzle, own_attempt, require_open
from service.club.play.views import Attempt, hints_left, view
from service.puzzles.catalogue import KIND_OF, LEVELS
from service.puzzles.kind import Hint, Puzzle
from service.text.phrases import Phrase


@dataclass(frozen=True)
class Help:
    hint: Hint
    attempt: Attempt
    charged: bool


@dataclass(frozen=True)
class Walkthrough:
    puzzle: Listed
    grid: str
    solution: str
    steps: tuple[Hint, ...]


def hint(club: Club, player_id: int, attempt_id: int) -> Help:
    def think(puzzle: Puzzle, progress: str) -> Hint:
        find = KIND_OF[puzzle.level].hint
        is_slow = LEVELS[puzzle.level].slow_hints
        return club.costly.cached(find, puzzle, progress) if is_slow else find(puzzle, progress)

    return _help(club, player_id, attempt_id, "hint", think)


def check(club: Club, player_id: int, attempt_id: int) -> Help:
    def think(puzzle: Puzzle, progress: str) -> Hint:
        if not KIND_OF[puzzle.level].can_check:
            raise Conflict(Phrase("This kind of puzzle has no wrong entries to find. Try a hint."))
        if progress == puzzle.grid:
            raise Conflict(Phrase("You have no entries to check yet."))
        return KIND_OF[puzzle.level].check(puzzle, progress)

    return _help(club, player_id, attempt_id, "check", think)


def _help(
    club: Club, player_id: int, attempt_id: int, service: str, think: Callable[[Puzzle, str], Hint]
) -> Help:
    """The thinking comes first: it holds no lock, and one that fails is not charged."""
    while True:
        with club.database.read() as session:
            seen = own_attempt(session, player_id, attempt_id)
        if not rules_of(seen, club.now()).hints:
            raise Conflict(NO_HELP)
        require_open(seen, club.now())
        given = think(contents_of(seen.puzzle), seen.progress)
        with club.database.write() as session:
            now, attempt = club.now(), own_attempt(session, player_id, attempt_id, lock=True)
            if (attempt.state, attempt.progress) == (seen.state, seen.progress):
                charged = _charge(session, attempt, service, now)
                return Help(given, view(session, attempt, now), charged)


def _charge(session: Session, attempt: AttemptRow, service: str, now: datetime) -> bool:
    # What the player sees, which another path of moves may have led to before.
    position = KIND_OF[attempt.puzzle.level].as_text(attempt.progress)
    receipt = {"attempt_id": attempt.id, "service": service, "position": position}
    attempt.touch(now)
    if session.get(HintRow, receipt):
        return False
    if hints_left(attempt, rules_of(attempt, now)) == 0:
        raise Conflict(
            Phrase("You have had all {count} hints and checks.", count=HINTS_WHEN_RANKED)
        )
    session.add(HintRow(**receipt))
    attempt.hints_taken += 1
    return True


def walkthrough(club: Club, player_id: int | None, puzzle_id: int) -> Walkthrough:
    """For a player whose attempt is over, and for everyone once the day has closed."""
    now = club.now()
    with club.database.read() as session:
        row = opened_puzzle(session, club, puzzle_id, player_id)
        attempt = session.scalar(attempts_at(player_id, puzzle_id))
        if not is_public(row, now) and (attempt is None or attempt.state is State.OPEN):
            raise Conflict(
                Phrase("The walk-through opens when you finish or give up.")
                if row.dates is None
                else Phrase(
                    "The walk-through opens when you finish or give up, or when the day closes."
                )
            )
        listed, puzzle = Listed.of(row), contents_of(row)
    steps = club.costly.cached(KIND_OF[puzzle.level].walkthrough, puzzle)
    return Walkthrough(listed, puzzle.grid, puzzle.solution, tuple(steps))

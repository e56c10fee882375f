"""Start an attempt, look at it, and give it up."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from service.club.attempts import timing
from service.club.attempts.modes import (
    NO_HELP,
    Mode,
    Rules,
    is_public,
    mode_for,
    rules_for,
    rules_of,
)
from service.club.attempts.tables import AttemptRow, PreviewRow
from service.club.attempts.tables import State as State
from service.club.calendar.puzzles import Listed, replacement_of, start_of, window_of
from service.club.calendar.tables import PuzzleRow
from service.club.core.club import Club
from service.club.core.errors import Conflict
from service.club.play.access import (
    attempts_at,
    contest_at,
    opened_puzzle,
    own_attempt,
    require_open,
)
from service.club.play.saving import finishing
from service.club.play.views import Attempt as Attempt
from service.club.play.views import view
from service.club.players.players import find_player
from service.club.players.tables import PlayerRow
from service.db.base import is_id
from service.text.phrases import Phrase

# A grid that comes unasked does not take the place of one that was played within this time.
ATTENTION_SPAN = timedelta(hours=1)


class Replaced(Conflict):
    def __init__(self, replacement_id: int) -> None:
        super().__init__(
            Phrase("An admin has replaced that puzzle with a new one."),
            replacement_id=replacement_id,
        )
        self.replacement_id = replacement_id


@dataclass(frozen=True)
class Started:
    attempt: Attempt
    is_new: bool


@dataclass(frozen=True)
class PuzzleVisit:
    """What a player finds at a puzzle before they do anything."""

    puzzle: Listed
    mode: Mode
    rules: Rules
    """Their attempt's, or those of one that they would start now."""
    is_public: bool
    """Whether anybody may have its solution by now."""
    replacement_id: int | None
    attempt: Attempt | None


def visit(club: Club, player_id: int | None, puzzle_id: int) -> PuzzleVisit:
    now = club.now()
    with club.database.read() as session:
        puzzle = opened_puzzle(session, club, puzzle_id, player_id)
        row = session.scalar(attempts_at(player_id, puzzle_id))
        attempt = view(session, row, now) if row else None
        mode = attempt.mode if attempt else _mode_for(session, player_id, puzzle, now)
        rules = attempt.rules if attempt else rules_for(puzzle, mode, now)
        about = is_public(puzzle, now), replacement_of(session, puzzle)
        return PuzzleVisit(Listed.of(puzzle), mode, rules, *about, attempt)


def start(
    club: Club,
    player_id: int,
    puzzle_id: int,
    unasked: bool = False,
    countdown: int | None = None,
) -> Started:
    """Start the clock, or return the attempt that the player already has."""
    with club.database.write() as session:
        # Wait for a linking, a regeneration or a withdrawal, which has not counted this attempt.
        find_player(session, player_id, lock=True)
        if is_id(puzzle_id):
            session.execute(select(PuzzleRow.id).filter_by(id=puzzle_id).with_for_update(read=True))
        now, puzzle = club.now(), opened_puzzle(session, club, puzzle_id, player_id)
        if attempt := session.scalar(attempts_at(player_id, puzzle_id)):
            attempt.touch(now)
            return Started(view(session, attempt, now), is_new=False)
        if replacement_id := replacement_of(session, puzzle):
            raise Replaced(replacement_id)
        attempt = begin(
            session,
            player_id,
            puzzle,
            now,
            contest_id=contest_at(session, club, puzzle, player_id),
            countdown_minutes=countdown,
            touched_at=now - ATTENTION_SPAN if unasked else now,
        )
        return Started(view(session, attempt, now), is_new=True)


def begin(
    session: Session, player_id: int, puzzle: PuzzleRow, now: datetime, **columns: object
) -> AttemptRow:
    """The player is locked, and has no attempt at the puzzle."""
    mode = _mode_for(session, player_id, puzzle, now)
    attempt = AttemptRow(
        player_id=player_id,
        puzzle=puzzle,
        mode=mode,
        off_clock=mode is Mode.PREVIEW,
        progress=start_of(puzzle),
        started_at=now,
        **{"touched_at": now, **columns},
    )
    session.add(attempt)
    session.flush()
    return attempt


def _mode_for(session: Session, player_id: int | None, puzzle: PuzzleRow, now: datetime) -> Mode:
    previewed = player_id and window_of(puzzle) and session.get(PreviewRow, (puzzle.id, player_id))
    return mode_for(puzzle, now, bool(previewed))


def start_in_slot(
    club: Club,
    player_id: int,
    puzzle_id: int,
    unasked: bool = False,
    countdown: int | None = None,
) -> Started:
    """For buttons and links, which open a retired puzzle's replacement."""
    try:
        return start(club, player_id, puzzle_id, unasked, countdown)
    except Replaced as replaced:
        return start(club, player_id, replaced.replacement_id, unasked)


def withdraw(club: Club, started: Started) -> None:
    """Take back a start whose grid surely never reached the player, so that no clock runs."""
    if started.is_new:
        with club.database.write() as session:
            this = AttemptRow.id == started.attempt.id
            owner = select(PlayerRow.id).join(AttemptRow).where(this)
            session.execute(owner.with_for_update(of=PlayerRow))
            session.execute(delete(AttemptRow).where(this, ~AttemptRow.seen))


def look(club: Club, player_id: int, attempt_id: int) -> Attempt:
    with club.database.read() as session:
        return view(session, own_attempt(session, player_id, attempt_id), club.now())


def give_up(club: Club, player_id: int, attempt_id: int) -> Attempt:
    with club.database.read() as session:
        seen = own_attempt(session, player_id, attempt_id)
    if not rules_of(seen, club.now()).gives_up:
        raise Conflict(NO_HELP)
    with finishing(club, seen) as session:
        now, attempt = club.now(), own_attempt(session, player_id, attempt_id, lock=True)
        if attempt.state is not State.GIVEN_UP:
            require_open(attempt, now)
            attempt.touch(now)
            attempt.state = State.GIVEN_UP
            timing.stop(attempt, now)
        return view(session, attempt, now)

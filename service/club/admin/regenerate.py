"""Retire a daily and store a new one in its slot. Nothing that was earned on it is touched."""

from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from service.club.admin.planning import started_and_solved
from service.club.attempts.tables import AttemptRow
from service.club.calendar import own_puzzles
from service.club.calendar.pool import NONE_FOUND
from service.club.calendar.publish import new_puzzle, store_puzzle
from service.club.calendar.puzzles import Listed, find_daily, find_puzzle, is_live, replacement_of
from service.club.calendar.tables import PuzzleRow
from service.club.core import admin_log
from service.club.core.admin_log import checked_reason
from service.club.core.club import Club
from service.club.core.errors import Conflict, Invalid
from service.club.imports import uses
from service.club.imports.reading import LARGEST_FILE, TOO_LARGE
from service.club.leagues import groups
from service.club.messaging import outbox
from service.club.messaging.tables import Topic
from service.club.play import previews
from service.club.play.attempts import Replaced
from service.club.players.players import find_player
from service.club.players.tables import PlayerRow
from service.puzzles import own
from service.puzzles.catalogue import KIND_OF, LEVELS
from service.puzzles.kind import GenerationFailed, Puzzle, Refusal
from service.text.phrases import Paragraph, Phrase, Plural, Text


class NeedsForce(Conflict):
    def __init__(self, started: int, solved: int) -> None:
        reason = Plural(
            "{count} player has started that puzzle (solved: {solved}).",
            "{count} players have started that puzzle (solved: {solved}).",
            started,
            solved=solved,
        )
        super().__init__(reason, started=started, solved=solved)


@dataclass(frozen=True)
class Regenerated:
    puzzle: Listed
    started: int
    """How many players had started the retired puzzle."""
    remark: Text | None = None
    """That the admin's own grid grades as another level than the one that it now stands for."""


@dataclass(frozen=True)
class OwnGrid:
    """What an admin gives in place of a random puzzle."""

    source: str | bytes
    seen_by: int | None = None
    """The admin as a player."""


def regenerate(
    club: Club,
    puzzle_id: int,
    admin: str,
    force: bool = False,
    reason: str = "",
    request: str | None = None,
    grid: OwnGrid | None = None,
) -> Regenerated:
    reason = checked_reason(reason)
    with club.database.read() as session:
        admin_log.refuse_repeat(session, request)
        old, day = find_daily(session, puzzle_id)
        _allow(session, old, club.now(), force, reason)
        level, old_grid = old.level, old.grid
    graded = _proved(club, grid.source, level, old_grid) if grid else _generated(club, level)
    puzzle = replace(graded, level=level)

    with club.database.write() as session:
        now = club.now()
        if grid and grid.seen_by is not None:
            find_player(session, grid.seen_by, lock=True)
        own_puzzles.lock(session)
        found = session.get(PuzzleRow, puzzle_id, with_for_update={"of": PuzzleRow})
        if found is None or found.day != day.date:
            raise Conflict(Phrase("That day's puzzles have just been rearranged. Try again."))
        old = found
        # Somebody may have started it, or replaced it, while the new one was generated.
        started = _allow(session, old, now, force, reason)
        if grid and (use := uses.of_grids(session, [puzzle.grid]).get(puzzle.grid)):
            raise Conflict(use)
        _clear_the_slot(session, old, now, started, for_a_grid=grid is not None)
        new_id = store_puzzle(session, puzzle, day.date, now)
        if new_id is None:
            raise Conflict(NONE_FOUND)
        if grid:
            own_puzzles.add(session, [new_id], pinned=True)
            own_puzzles.arrange(session, club, [level])
            previews.note_seen(session, grid.seen_by, [new_id], now)
        _tell_players(session, puzzle_id, now, day.closes_at)
        groups.outdate(session, day.date)
        details = f"{day.date} {level}: puzzle {puzzle_id} became {new_id}; started by {started}"
        details += "; the admin's own grid" if grid else ""
        admin_log.record(session, now, admin, "regenerate", details, reason, request)
        new = Listed.of(find_puzzle(session, new_id))
        return Regenerated(new, started, _about_its_grade(graded, level))


def _clear_the_slot(
    session: Session, old: PuzzleRow, now: datetime, started: int, for_a_grid: bool
) -> None:
    """The organiser's own puzzle is not used up before it is out: it waits, or is withdrawn."""
    its_row = PuzzleRow.id == old.id
    if for_a_grid and session.scalar(own_puzzles.line_of(old.level, now).where(its_row)):
        own_puzzles.set_back(session, its_row)
    elif not started and session.scalar(own_puzzles.waiting(now).where(its_row)):
        session.execute(delete(PuzzleRow).where(its_row))
    else:
        old.retired_at = now


def _generated(club: Club, level: str) -> Puzzle:
    try:
        return new_puzzle(club, level)
    except GenerationFailed:
        raise Conflict(NONE_FOUND) from None


def _proved(club: Club, source: str | bytes, level: str, old_grid: str) -> Puzzle:
    if len(source) > LARGEST_FILE:
        raise Invalid(TOO_LARGE)
    try:
        puzzle = club.costly.run(own.one_daily, source)
    except Refusal as refusal:
        unchanged = Phrase("That grid cannot be used, so nothing has changed.")
        raise Invalid(Paragraph([unchanged, refusal.reason])) from None
    if _sort_of(puzzle.level, puzzle.grid) != _sort_of(level, old_grid):
        raise Invalid(
            Phrase(
                "That grid is of the level {found}, and cannot stand for {level}.",
                found=LEVELS[puzzle.level].title,
                level=LEVELS[level].title,
            )
        )
    return puzzle


def _sort_of(level: str, grid: str) -> tuple[str, str | None, int]:
    """What a replacement must share with the puzzle: its kind, its variant and its size."""
    kind = KIND_OF[level]
    return kind.name, LEVELS[level].variant, len(kind.start(grid))


def _about_its_grade(graded: Puzzle, level: str) -> Text | None:
    if graded.level == level:
        return None
    return Phrase(
        "Your grid grades as {found}, but it now stands as that day's {level}.",
        found=LEVELS[graded.level].title,
        level=LEVELS[level].title,
    )


def _allow(session: Session, puzzle: PuzzleRow, now: datetime, force: bool, reason: str) -> int:
    """Raise unless the puzzle may be regenerated; return how many have started it."""
    if not is_live(puzzle, now):
        raise Conflict(Phrase("{date} has closed, so its puzzles stay.", date=puzzle.day))
    if replacement_id := replacement_of(session, puzzle):
        raise Replaced(replacement_id)
    started, solved = started_and_solved(session, puzzle.id)
    if started and not force:
        raise NeedsForce(started, solved)
    if started and not reason:
        raise Invalid(Phrase("Players have started that puzzle, so give a reason for the log."))
    return started


def _tell_players(session: Session, puzzle_id: int, now: datetime, until: datetime) -> None:
    chats = session.scalars(
        select(PlayerRow.telegram_id).join(AttemptRow).where(AttemptRow.puzzle_id == puzzle_id)
    )
    notices = [
        outbox.Letter(chat_id, Topic.REPLACED, str(puzzle_id), until)
        for chat_id in chats
        if chat_id
    ]
    outbox.post(session, notices, now)

"""Find the puzzles in an admin's file, and keep them until `importing` has proved them."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from sqlalchemy import delete, insert, select, update
from sqlalchemy.orm import Session

from service.club.calendar.puzzles import contents_of
from service.club.core.chores import Chore, sweep
from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.club.imports.tables import EntryRow, ImportRow
from service.club.play import recognising
from service.club.players.players import find_player
from service.db.database import upsert
from service.puzzles import own
from service.puzzles.catalogue import KIND_OF
from service.puzzles.kind import Puzzle, Refusal
from service.text.languages import in_each_language
from service.text.phrases import Phrase

MOST_PUZZLES = 2000
LARGEST_FILE = 1024 * 1024
LONGEST_QUICK_TEXT = 2048
KEPT_FOR = timedelta(days=90)
IN_MIND_FOR = timedelta(hours=1)
"""A grid that was sent longer ago is forgotten, and must not be published by surprise."""
TOO_LARGE = Phrase("A file can hold at most {size} KB.", size=LARGEST_FILE // 1024)


def read(
    club: Club,
    source: str | bytes,
    admin: str,
    player_id: int | None = None,
    request: str | None = None,
) -> int:
    """The import's id. The same request gives the same import."""
    return _keep(club, _found(club, source), admin, player_id, request)


def read_unless_an_answer(
    club: Club, source: str | bytes, admin: str, player_id: int, request: str
) -> int | None:
    """For an admin who also plays. None unless it holds puzzles, and none that they have begun."""
    try:
        found = _found(club, source)
    except Unreadable:
        return None
    if any(each.setting for each in found):
        return _keep(club, found, admin, player_id, request)
    grids = [each.grid for each in found if each.grid]
    if not any(map(own.may_be_a_puzzle, grids)):
        return None
    recent = recognising.recent_attempts(club, player_id)
    if recent and not grids[1:] and recognising.could_answer(recent[0], grids[0]):
        return None
    begun = [contents_of(each.puzzle) for each in recent]
    if club.costly.run_if(len(grids) > 1, _any_fits, grids, begun):
        return None
    return _keep(club, found, admin, player_id, request)


def refuse_a_setters(club: Club, text: str) -> None:
    """For a player, whose link would otherwise be taken for a garbled answer."""
    if club.costly.run(own.is_a_setters, text):
        raise Invalid(
            Phrase(
                "That is a puzzle from another site. Only an admin can add one to the club, "
                "so pass it on to them. To answer one of ours, send its digits."
            )
        )


class Unreadable(Invalid):
    """There is nothing like a puzzle in it."""


def _found(club: Club, source: str | bytes) -> list[own.Found]:
    if len(source) > LARGEST_FILE:
        raise Invalid(TOO_LARGE)
    if not source.strip():
        raise Unreadable(Phrase("There is nothing to import. Give a file, or paste some puzzles."))
    try:
        found = club.costly.run_if(len(source) > LONGEST_QUICK_TEXT, own.find, source)
    except Refusal as refusal:
        raise Unreadable(refusal.reason) from None
    if len(found) > MOST_PUZZLES:
        raise Invalid(
            Phrase(
                "That is {count} puzzles, and one import takes at most {most}. Split the file.",
                count=len(found),
                most=MOST_PUZZLES,
            )
        )
    return found


def _any_fits(grids: list[str], puzzles: list[Puzzle]) -> bool:
    fits = (KIND_OF[each.level].likeness(each, grid) for grid in grids for each in puzzles)
    # Among thousands of strangers, one may well share half of a small puzzle's clues.
    least = 1 if grids[1:] else recognising.SAME_PUZZLE
    return any(fit and fit >= least for fit in fits)


def _keep(
    club: Club, found: list[own.Found], admin: str, player_id: int | None, request: str | None
) -> int:
    entries = [
        {
            "number": number,
            "line": each.line,
            "grid": each.grid,
            "rules_text": each.rules_text,
            "turned": each.is_turned,
            "refusal": each.refusal and in_each_language(each.refusal),
        }
        for number, each in enumerate(found, 1)
    ]
    with club.database.write() as session:
        if player_id is not None:
            find_player(session, player_id, lock=True)
        import_id: int | None = session.scalar(
            upsert(session, ImportRow)
            .values(admin=admin, player_id=player_id, request=request, read_at=club.now())
            .on_conflict_do_nothing()
            .returning(ImportRow.id)
        )
        if import_id is None:
            return session.scalars(select(ImportRow.id).filter_by(request=request)).one()
        session.connection().execute(insert(EntryRow).values(import_id=import_id), entries)
        return import_id


def latest_undecided(club: Club, admin: str) -> int | None:
    """The import that this admin has just brought, if they have yet to say what it is to become."""
    with club.database.read() as session:
        theirs = select(ImportRow).filter_by(admin=admin).order_by(ImportRow.id.desc())
        latest = session.scalar(theirs.limit(1))
        if latest is None or latest.begun or latest.read_at < club.now() - IN_MIND_FOR:
            return None
        return latest.id


def chores(club: Club) -> Iterator[Chore]:
    old = ImportRow.read_at < club.now() - KEPT_FOR
    yield sweep(delete(ImportRow), ImportRow.id, old, by=ImportRow.read_at)


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    session.execute(update(ImportRow).filter_by(player_id=from_id).values(player_id=to_id))


def export(session: Session, player_id: int) -> dict[str, Any]:
    theirs = select(ImportRow.id, ImportRow.read_at).filter_by(player_id=player_id)
    return {"imports": [row._asdict() for row in session.execute(theirs)]}

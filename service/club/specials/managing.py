"""What an admin sees of the specials, and does to one: mend its words, or withdraw it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import Select, delete, func, select
from sqlalchemy.orm import Session

from service.club.attempts.tables import AttemptRow
from service.club.calendar.puzzles import Listed
from service.club.calendar.special_tables import SpecialRow
from service.club.calendar.specials import Special
from service.club.calendar.tables import PuzzleRow
from service.club.core import admin_log
from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.club.core.paging import PAGE, Page, newest, page_of
from service.club.play.special_slots import find_lineups
from service.club.specials import wording
from service.club.specials.specials import no_such_special
from service.db.base import is_id
from service.text.phrases import Phrase, Plural, Text


class Phase(StrEnum):
    COMING = "coming"
    OPEN = "open"
    CLOSED = "closed"
    WITHDRAWN = "withdrawn"


PHASES = {
    Phase.COMING: Phrase("to come"),
    Phase.OPEN: Phrase("in play"),
    Phase.CLOSED: Phrase("closed"),
    Phase.WITHDRAWN: Phrase("withdrawn"),
}


@dataclass(frozen=True)
class Managed:
    special: Special
    phase: Phase
    puzzles: tuple[Listed, ...]
    players: int
    """How many have started any of its puzzles."""

    @property
    def id(self) -> int:
        return self.special.id

    @property
    def status(self) -> Text:
        return PHASES[self.phase]

    @property
    def cost_of_withdrawing(self) -> Text:
        if not self.players:
            return Phrase(
                "Nobody has started it, so it is deleted, and its puzzles can be imported again."
            )
        return Plural(
            "It closes at once, and its page and boards go. "
            "{count} player has started it, and keeps their games. That cannot be undone.",
            "It closes at once, and its page and boards go. "
            "{count} players have started it, and keep their games. That cannot be undone.",
            self.players,
        )


class NeedsReason(Invalid):
    def __init__(self) -> None:
        super().__init__(Phrase("Somebody has started this special. Give a reason for the log."))


def page(club: Club, before: int | None = None, size: int = PAGE) -> Page[Managed]:
    with club.database.read() as session:
        some = newest(select(SpecialRow.id), SpecialRow.id, before, size)
        return page_of(_managed(session, some, club.now()), size)


def look(club: Club, special_id: int) -> Managed:
    with club.database.read() as session:
        found = _managed(session, [special_id], club.now()) if is_id(special_id) else []
    if not found:
        raise no_such_special()
    return found[0]


def mend(club: Club, special_id: int, admin: str, words: Mapping[str, str]) -> None:
    """Change any of `title`, `author` and `note`. What has been announced stays as it was sent."""
    with club.database.write() as session:
        row = _locked(session, special_id)
        old = {part: getattr(row, part) for part in wording.PARTS}
        new = asdict(wording.checked(**{**old, **words}))
        if changed := [name for name in new if new[name] != old[name]]:
            row.title, row.author, row.note = new["title"], new["author"], new["note"]
            details = f"special {row.id}, its {' and '.join(changed)}: {row.title}"
            admin_log.record(session, club.now(), admin, "mend special", details)


def withdraw(club: Club, special_id: int, admin: str, reason: str = "") -> None:
    with club.database.write() as session:
        row, its = _locked(session, special_id), PuzzleRow.special_id == special_id
        if row.withdrawn:
            return
        # A start under way is waited for, and counted.
        session.execute(select(PuzzleRow.id).where(its).with_for_update())
        now, details = club.now(), f"special {row.id}: {row.title}"
        if _players(session, [special_id]):
            if not reason.strip():
                raise NeedsReason
            row.withdrawn = True
            row.ends_at, row.closes_at = min(row.ends_at, now), min(row.closes_at, now)
        else:
            session.execute(delete(PuzzleRow).where(its))
            session.delete(row)
        admin_log.record(session, now, admin, "withdraw special", details, reason)


def _locked(session: Session, special_id: int) -> SpecialRow:
    row = session.get(SpecialRow, special_id, with_for_update=True) if is_id(special_id) else None
    if row is None:
        raise no_such_special()
    return row


def _managed(session: Session, ids: Select[int] | list[int], now: datetime) -> list[Managed]:
    lineups = find_lineups(session, ids, now, None)
    players = _players(session, [each.id for each in lineups])
    return [
        Managed(
            each.special,
            _phase(each.special, now),
            tuple(slot.puzzle for slot in each.slots),
            players.get(each.id, 0),
        )
        for each in lineups
    ]


def _players(session: Session, special_ids: list[int]) -> dict[int | None, int]:
    counts = select(PuzzleRow.special_id, func.count(AttemptRow.player_id.distinct()))
    theirs = counts.join_from(PuzzleRow, AttemptRow).where(PuzzleRow.special_id.in_(special_ids))
    return dict(session.execute(theirs.group_by(PuzzleRow.special_id)).all())


def _phase(special: Special, now: datetime) -> Phase:
    if special.withdrawn:
        return Phase.WITHDRAWN
    if now < special.opens_at:
        return Phase.COMING
    return Phase.OPEN if now < special.closes_at else Phase.CLOSED

"""What became of each puzzle of an import, as things stand now."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from service.club.calendar.special_tables import SpecialRow
from service.club.calendar.specials import Special
from service.club.calendar.tables import PuzzleRow
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.imports import waiting
from service.club.imports.tables import EntryRow, ImportRow
from service.club.imports.waiting import Own
from service.db.base import is_id
from service.text.languages import Stored
from service.text.phrases import Lines, Phrase, Text

LATEST = 5
WITHDRAWN = Phrase("Withdrawn")


@dataclass(frozen=True)
class Tally:
    accepted: int
    refused: int
    left: int
    """Still to be proved."""

    @property
    def total(self) -> int:
        return self.accepted + self.refused + self.left

    @property
    def done(self) -> int:
        return self.accepted + self.refused

    @property
    def in_words(self) -> Text:
        return Phrase(
            "Accepted: {accepted}. Refused: {refused}.",
            accepted=self.accepted,
            refused=self.refused,
        )


@dataclass(frozen=True)
class Accepted:
    line: int
    puzzle: Own | None
    """None if it has been withdrawn since."""
    turned: bool

    @property
    def in_words(self) -> Text:
        fate = self.puzzle.in_words if self.puzzle else WITHDRAWN
        if self.turned:
            fate = Phrase("{fate} (rows and columns swapped, as its boxes were tall)", fate=fate)
        return _on_line(self.line, fate)


@dataclass(frozen=True)
class Refused:
    line: int
    reason: Text

    @property
    def in_words(self) -> Text:
        return _on_line(self.line, self.reason)


@dataclass(frozen=True)
class Summary:
    id: int
    read_at: datetime
    admin: str
    tally: Tally


@dataclass(frozen=True)
class Report(Summary):
    begun: bool
    special: Special | None
    accepted: tuple[Accepted, ...]
    refused: tuple[Refused, ...]

    @property
    def in_words(self) -> Text:
        """The refusals come last, where a terminal leaves them in sight."""
        special = [self.special.when_open] if self.special else []
        accepted = (each.in_words for each in self.accepted)
        refused = (each.in_words for each in self.refused)
        return Lines([*accepted, *refused, self.tally.in_words, *special])


def report(club: Club, import_id: int) -> Report:
    with club.database.read() as session:
        row = find_import(session, import_id)
        its = select(EntryRow.line, EntryRow.refusal, EntryRow.puzzle_id, EntryRow.turned)
        entries = session.execute(its.filter_by(import_id=import_id).order_by("number")).all()
        stored = select(EntryRow.puzzle_id).filter_by(import_id=import_id)
        puzzles = waiting.described(session, club, PuzzleRow.id.in_(stored))
        special = session.get(SpecialRow, row.special_id) if row.special_id else None
        return Report(
            **vars(_summary(session, row)),
            begun=row.begun,
            special=Special.of(special) if special else None,
            accepted=tuple(
                Accepted(line, puzzles.get(id_), turned) for line, _, id_, turned in entries if id_
            ),
            refused=tuple(Refused(line, Stored(said)) for line, said, *_ in entries if said),
        )


def latest(club: Club) -> tuple[Summary, ...]:
    with club.database.read() as session:
        begun = select(ImportRow).filter_by(begun=True).order_by(ImportRow.id.desc())
        return tuple(_summary(session, row) for row in session.scalars(begun.limit(LATEST)).all())


def find_import(session: Session, import_id: int) -> ImportRow:
    row = session.get(ImportRow, import_id) if is_id(import_id) else None
    if row is None:
        raise NotFound(Phrase("There is no such import. Bring its puzzles again."))
    return row


def count(session: Session, import_id: int) -> Tally:
    counts = select(
        func.count(EntryRow.puzzle_id), func.count(EntryRow.refusal), func.count(EntryRow.grid)
    )
    return Tally(*session.execute(counts.where(EntryRow.import_id == import_id)).one())


def _summary(session: Session, row: ImportRow) -> Summary:
    return Summary(row.id, row.read_at, row.admin, count(session, row.id))


def _on_line(line: int, words: Text) -> Text:
    return Phrase("Line {line}: {words}", line=line, words=words)

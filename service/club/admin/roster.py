"""Players and their results as an admin sees them, hidden names included."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import ColumnElement, Select, false, or_, select, true
from sqlalchemy.orm import Session

from service.club.attempts.tables import AttemptRow
from service.club.calendar.puzzles import window_of
from service.club.core.club import Club
from service.club.core.paging import Page, newest, page_of
from service.club.players.names import allowed_part
from service.club.players.naming import LIKE_A_MARK, Marked, Person, guest_name_in, in_words
from service.club.players.players import find_player
from service.club.players.tables import PlayerRow
from service.club.progress.standing import Standing
from service.club.progress.tables import IS_HELD, ResultRow
from service.club.time_attack import attack_bests

NUMBER = re.compile(r"#?(\d{1,18})")
# A name that was copied from a board or a list brings its mark along.
SHOWN_MARK = re.compile(rf"{LIKE_A_MARK.pattern}\s*$", re.IGNORECASE)


@dataclass(frozen=True)
class Identified:
    name: str
    mark: str
    """What other players see beside the name, where it could be taken for another."""

    @property
    def shown_name(self) -> Marked:
        return Marked(in_words(self.name), self.mark)


@dataclass(frozen=True)
class Enrolled(Identified):
    id: int
    telegram_id: int | None
    joined_at: datetime
    hiding: bool
    hidden_by_admin: bool
    banned: bool

    @classmethod
    def of(cls, row: PlayerRow) -> "Enrolled":
        limits = row.hiding, row.hidden_by_admin, row.banned
        return cls(row.name, Person.of(row).mark(), row.id, row.telegram_id, row.joined_at, *limits)


@dataclass(frozen=True)
class Solve(Identified):
    id: int
    """That of its attempt."""
    player_id: int
    date: date | None
    level: str
    standing: Standing
    elapsed_ms: int
    score_ms: int
    points: int
    off_the_clock: bool
    replaced: bool
    special: str | None
    """The title of the special that it is part of."""


@dataclass(frozen=True)
class Dossier:
    player: Enrolled
    best: attack_bests.Best | None
    results: Page[Solve]


def search(
    club: Club, text: str = "", restricted: bool = False, before: int | None = None
) -> Page[Enrolled]:
    """By part of a name, a guest's number, an id or a Telegram id.

    `restricted` keeps those who are banned or made hidden.
    """
    found = select(PlayerRow).where(matches(text))
    if restricted:
        found = found.where(PlayerRow.banned | PlayerRow.hidden_by_admin)
    with club.database.read() as session:
        rows = session.scalars(newest(found, PlayerRow.id, before))
        return page_of([Enrolled.of(row) for row in rows])


def matches(typed: str) -> ColumnElement[bool]:
    """A number, a guest's included, is looked up by indexes. Other text is sought in each name."""
    if not typed.strip():
        return true()
    typed = SHOWN_MARK.sub("", typed)
    if guest := guest_name_in(typed):
        return PlayerRow.name == guest
    text = allowed_part(typed)
    if number := NUMBER.fullmatch(unicodedata.normalize("NFKC", text)):
        by_id = (PlayerRow.id == int(number[1])) | (PlayerRow.telegram_id == int(number[1]))
        # A number may be part of a name too, but those would bury the one that was meant.
        return by_id | PlayerRow.name.in_([text, f"Guest {int(number[1])}"])
    # SQLite knows the capitals of English alone.
    spellings = {text} if text.isascii() else {text, text.lower(), text.title(), text.upper()}
    named = (PlayerRow.name.icontains(each, autoescape=True) for each in spellings if each)
    return or_(false(), *named)


def dossier(club: Club, player_id: int, before: int | None = None) -> Dossier:
    with club.database.read() as session:
        player = Enrolled.of(find_player(session, player_id))
        theirs = _SOLVES.where(AttemptRow.player_id == player_id)
        results = _page(session, newest(theirs, AttemptRow.id, before))
        return Dossier(player, attack_bests.best_of(session, player_id), results)


def held(club: Club, before: int | None = None) -> Page[Solve]:
    with club.database.read() as session:
        return _page(session, newest(_SOLVES.where(IS_HELD), ResultRow.attempt_id, before))


_SOLVES = (
    select(ResultRow, PlayerRow, AttemptRow)
    .join_from(ResultRow, PlayerRow)
    .join_from(ResultRow, AttemptRow)
)


def _page(session: Session, solves: Select[ResultRow, PlayerRow, AttemptRow]) -> Page[Solve]:
    return page_of([_solve(*row) for row in session.execute(solves)])


def _solve(row: ResultRow, player: PlayerRow, attempt: AttemptRow) -> Solve:
    puzzle, who = attempt.puzzle, (player.name, Person.of(player).mark())
    figures = row.elapsed_ms, row.score_ms, row.points
    marks = attempt.off_clock and window_of(puzzle) is not None, puzzle.retired_at is not None
    return Solve(
        *who,
        attempt.id,
        player.id,
        puzzle.day,
        puzzle.level,
        row.standing,
        *figures,
        *marks,
        special=puzzle.special.title if puzzle.special else None,
    )

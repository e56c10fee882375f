"""Read an attempt with no lock, then store what an answer made of it, unless it has changed."""

from contextlib import AbstractContextManager, nullcontext
from datetime import datetime

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Session

from service.club.attempts.modes import RULES
from service.club.attempts.tables import AttemptRow, State
from service.club.calendar.special_tables import SpecialRow
from service.club.calendar.tables import DayRow, PuzzleRow
from service.club.core.club import Club
from service.club.play.access import no_such_attempt
from service.club.play.views import Attempt, shown, view
from service.club.players.tables import PlayerRow
from service.club.progress import crediting
from service.club.progress.crediting import SoFar
from service.db.base import is_id
from service.db.driver import Bound
from service.db.prepared import Prepared, run

ANSWERS_CHANGE = (
    "state",
    "progress",
    "notes",
    "timeline",
    "revision",
    "wrong_answers",
    "seen",
    "last_request",
    "last_message",
    "progress_before",
    "paused_ms",
    "touched_at",
    "finished_at",
)


_TABLES = (AttemptRow, PuzzleRow, DayRow, SpecialRow)
_COLUMNS = [table.__table__.columns.keys() for table in _TABLES]
_READ = Prepared(
    select(*(table.__table__ for table in _TABLES), *crediting.SO_FAR)
    .join_from(AttemptRow, PuzzleRow)
    .outerjoin(DayRow)
    .outerjoin(SpecialRow)
    .where(AttemptRow.id == bindparam("attempt_id"), AttemptRow.player_id == bindparam("player_id"))
)
_LOCKED_PLAYER = select(PlayerRow.id).filter_by(id=bindparam("owner_id")).with_for_update()
_STORE = Prepared(
    update(AttemptRow)
    .where(AttemptRow.player_id == _LOCKED_PLAYER.scalar_subquery())
    .filter_by(id=bindparam("attempt_id"), version=bindparam("as_read"))
    .values({name: bindparam(name) for name in ANSWERS_CHANGE})
    .returning(AttemptRow.id),
    is_guard=True,
)


def read(club: Club, player_id: int, attempt_id: int) -> tuple[AttemptRow, SoFar]:
    """The row belongs to no session: changing it writes nothing."""
    rows = is_id(attempt_id) and club.database.fetch(
        _READ, attempt_id=attempt_id, player_id=player_id
    )
    if not rows:
        raise no_such_attempt()
    values = iter(rows[0])
    attempt, puzzle, day, special = (dict(zip(names, values, strict=False)) for names in _COLUMNS)
    its_puzzle = PuzzleRow.loose(
        **puzzle,
        dates=DayRow.loose(**day) if puzzle["day"] else None,
        special=SpecialRow.loose(**special) if puzzle["special_id"] else None,
    )
    return AttemptRow.loose(**attempt, puzzle=its_puzzle), SoFar.of(*values)


def store(club: Club, attempt: AttemptRow, so_far: SoFar, now: datetime) -> Attempt:
    """In one short transaction. Raises `Outdated` if what was read has changed since."""
    changes = {name: getattr(attempt, name) for name in ANSWERS_CHANGE}
    which = {"attempt_id": attempt.id, "owner_id": attempt.player_id, "as_read": attempt.version}
    keeping, result = _STORE.bind(club.database.dialect, **which, **changes), None
    if attempt.state is State.OPEN:
        club.database.commit([keeping])
    elif not attempt.contest_id and (credit := crediting.credit(club, attempt, so_far, now)):
        # On SQLite, the more solves wait together, the more of them share a commit.
        stepping_aside = club.costly.slots.given_up(nearly_done=True)
        with stepping_aside if club.database.is_sqlite else nullcontext():
            result = credit.result(club.database.commit([keeping, *credit.statements])[1:])
    else:
        _store_in_a_session(club, attempt, so_far, keeping, now)
    if attempt.puzzle.retired_at is None and (result or attempt.state is State.OPEN):
        return shown(attempt, now, result)
    with club.database.read() as session:
        return view(session, attempt, now)


def _store_in_a_session(
    club: Club, attempt: AttemptRow, so_far: SoFar, keeping: Bound, now: datetime
) -> None:
    """For a solve that moves a contest on, or for which the running figures will not do."""
    with finishing(club, attempt) as session:
        run(session.connection(), keeping)
        if not RULES[attempt.mode].recorded:
            return
        if attempt.contest_id and (credit := crediting.credit(club, attempt, so_far, now)):
            for statement in credit.statements:
                run(session.connection(), statement)
        else:
            crediting.credit_by_a_recount(session, club, attempt, now)


def finishing(club: Club, attempt: AttemptRow) -> AbstractContextManager[Session]:
    """The transaction in which an attempt ends."""
    if attempt.contest_id is None:
        return club.database.write()
    return club.hooks.contests[attempt.mode].finishing(club, attempt.contest_id, attempt.id)

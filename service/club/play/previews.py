"""An admin's look at a daily's grid, after which their attempt at it starts off the clock."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Exists, SQLColumnExpression, delete, exists, select
from sqlalchemy.orm import Session

from service.club.attempts.tables import AttemptRow, PreviewRow
from service.club.calendar.puzzles import find_puzzle, no_such_puzzle
from service.club.calendar.tables import Purpose
from service.club.core import admin_log
from service.club.core.club import Club
from service.club.players.players import find_player
from service.club.progress.results import unrank
from service.club.progress.tables import ResultRow
from service.db.database import upsert


@dataclass(frozen=True)
class Preview:
    level: str
    grid: str
    rules_text: str


def preview(club: Club, puzzle_id: int, admin: str, player_id: int | None) -> Preview:
    """An attempt that has begun stays ranked, since its clock is running already."""
    with club.database.write() as session:
        now = club.now()
        puzzle = find_puzzle(session, puzzle_id)
        if puzzle.purpose not in (Purpose.DAILY, Purpose.WAITING):
            raise no_such_puzzle()
        details = f"{puzzle.day or 'waiting'} {puzzle.level}: puzzle {puzzle_id}"
        if player_id is not None:
            find_player(session, player_id, lock=True)
            note_seen(session, player_id, [puzzle_id], now)
            details += f", as player {player_id}"
        admin_log.record(session, now, admin, "preview", details)
        return Preview(puzzle.level, puzzle.grid, puzzle.rules_text)


def note_seen(
    session: Session, player_id: int | None, puzzle_ids: Collection[int], now: datetime
) -> None:
    """For an admin who has looked at these or brought them, if they are known as a player."""
    if player_id is not None and puzzle_ids:
        session.connection().execute(
            upsert(session, PreviewRow).on_conflict_do_nothing(),
            [{"puzzle_id": each, "player_id": player_id, "seen_at": now} for each in puzzle_ids],
        )


def has_seen(player_id: int | None, puzzle_id: int | SQLColumnExpression[int]) -> Exists:
    return exists().where(PreviewRow.player_id == player_id, PreviewRow.puzzle_id == puzzle_id)


def spoiled_attempts(session: Session, player_ids: Collection[int]) -> Sequence[AttemptRow]:
    """What one of these players started after any of them had previewed it."""
    seen_before = exists().where(
        PreviewRow.player_id.in_(player_ids),
        PreviewRow.puzzle_id == AttemptRow.puzzle_id,
        PreviewRow.seen_at <= AttemptRow.started_at,
    )
    theirs = select(AttemptRow).where(AttemptRow.player_id.in_(player_ids), seen_before)
    return session.scalars(theirs.order_by(AttemptRow.id)).all()


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    for attempt in spoiled_attempts(session, (from_id, to_id)):
        attempt.off_clock = True
        unrank(session, ResultRow.attempt_id == attempt.id)
    theirs = PreviewRow.player_id.in_((from_id, to_id))
    latest_first = select(PreviewRow.puzzle_id, PreviewRow.seen_at).where(theirs)
    first_seen = dict(session.execute(latest_first.order_by(PreviewRow.seen_at.desc())).all())
    session.execute(delete(PreviewRow).where(theirs))
    for puzzle_id, seen_at in first_seen.items():
        session.add(PreviewRow(puzzle_id=puzzle_id, player_id=to_id, seen_at=seen_at))


def export(session: Session, player_id: int) -> dict[str, Any]:
    rows = session.scalars(select(PreviewRow).filter_by(player_id=player_id))
    return {"previews": [row.as_dict() for row in rows]}

"""A player's rows in championships, when accounts are joined, exported or deleted."""

from collections.abc import Collection, Iterator
from typing import Any

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from service.club.boards.board import value_of
from service.club.boards.tables import ScoreRow
from service.club.championships.tables import ChampionRow
from service.club.progress import tallies
from service.club.progress.marks import KIND_OF_KEY, championship_of
from service.club.progress.tables import ChampionshipRow, EntrantRow


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    """Of two divisions the joined player gets the higher, so that no join is a way down."""
    for table in (EntrantRow, ChampionRow):
        moving = delete(table).filter_by(player_id=from_id).returning(table.__table__)
        for row in session.connection().execute(moving).mappings().all():
            key = {"player_id": to_id, "championship_id": row["championship_id"]}
            kept = session.scalar(select(table.division).filter_by(**key))
            if kept is None or row["division"] < kept:
                session.merge(table(**{**row, **key}))
    tallies.retally(session, [to_id], settled_too=True)
    tallies.settle_again(session, _totals(session, from_id))


def promotions(session: Session, player_ids: Collection[int]) -> Iterator[tuple[int, str, int]]:
    """Where a join would move somebody who has a total up: the id, the title and the division."""
    placed = select(EntrantRow).where(EntrantRow.player_id.in_(player_ids))
    divisions = {
        (row.championship_id, row.player_id): row.division for row in session.scalars(placed)
    }
    if not divisions:
        return
    totals = {player_id: _totals(session, player_id) for player_id in player_ids}
    divided = select(ChampionshipRow).where(ChampionshipRow.divisions > 1)
    for row in session.scalars(divided.order_by(ChampionshipRow.id)):
        theirs = {each: divisions.get((row.id, each), row.divisions) for each in player_ids}
        highest = min(theirs.values())
        if any(row.id in totals[each] and theirs[each] > highest for each in player_ids):
            yield row.id, row.title, highest


def let_go(session: Session, player_id: int) -> None:
    """A title that they held passes to the next."""
    tallies.settle_again(session, _totals(session, player_id))


def export(session: Session, player_id: int) -> dict[str, Any]:
    theirs = _totals(session, player_id)
    entered = select(EntrantRow.championship_id, EntrantRow.division).filter_by(player_id=player_id)
    divisions = dict(session.execute(entered).all())
    won = set(session.scalars(select(ChampionRow.championship_id).filter_by(player_id=player_id)))
    found = select(ChampionshipRow).where(ChampionshipRow.id.in_({*theirs, *divisions}))
    return {
        "championships": [
            {
                "id": row.id,
                "title": row.title,
                "first_day": row.first_day,
                "last_day": row.last_day,
                "division": divisions.get(row.id, row.divisions),
                "total": theirs.get(row.id, 0),
                "champion": row.id in won,
            }
            for row in session.scalars(found.order_by(ChampionshipRow.id))
        ]
    }


def _totals(session: Session, player_id: int) -> dict[int, int]:
    theirs = select(ScoreRow.board, ScoreRow.score).filter_by(player_id=player_id)
    rows = session.execute(theirs.where(ScoreRow.board.startswith(KIND_OF_KEY)))
    return {championship_of(key): value_of(score) for key, score in rows}

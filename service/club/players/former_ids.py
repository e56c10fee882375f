"""The ids of accounts that were joined to others, so that the log still knows whom it means."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from service.club.players.tables import FormerIdRow


def present_ids(session: Session, player_ids: Collection[int]) -> dict[int, int]:
    """An id that was never joined away stands for itself."""
    joined = select(FormerIdRow.former_id, FormerIdRow.player_id)
    found = session.execute(joined.where(FormerIdRow.former_id.in_(player_ids)))
    return {each: each for each in player_ids} | dict(found.all())


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    session.execute(update(FormerIdRow).filter_by(player_id=from_id).values(player_id=to_id))
    session.add(FormerIdRow(former_id=from_id, player_id=to_id))


def export(session: Session, player_id: int) -> dict[str, Any]:
    theirs = select(FormerIdRow.former_id).filter_by(player_id=player_id)
    return {"former_ids": sorted(session.scalars(theirs))}

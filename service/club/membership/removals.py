"""Who has been removed from the club. That outweighs every way in but an admin's own word."""

from datetime import datetime

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from service.club.membership.tables import RemovalRow
from service.club.players.tables import PlayerRow
from service.db.database import upsert


def find(session: Session, player: PlayerRow) -> RemovalRow | None:
    return session.scalar(select(RemovalRow).filter_by(**_key(player)))


def add(session: Session, player: PlayerRow, now: datetime) -> None:
    removal = upsert(session, RemovalRow).values(removed_at=now, **_key(player))
    session.execute(removal.on_conflict_do_nothing())


def lift(session: Session, player: PlayerRow) -> None:
    session.execute(delete(RemovalRow).filter_by(**_key(player)))


def _key(player: PlayerRow) -> dict[str, int]:
    return {"telegram_id": player.telegram_id} if player.telegram_id else {"player_id": player.id}

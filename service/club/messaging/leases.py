"""What the inbox and the outbox share: a worker holds a row only as long as it shows life."""

from collections.abc import Collection, Sequence
from datetime import timedelta
from typing import TypeVar

from sqlalchemy import ColumnElement, Select, Update, or_, select, update

from service.club.core.club import Club
from service.club.messaging.tables import Job

J = TypeVar("J", bound=Job)

LEASE = timedelta(seconds=15)


def take(club: Club, table: type[J], wanted: Select[J], in_hand: Collection[int]) -> Sequence[J]:
    """Lease those of the wanted rows that no worker holds. Finding none takes no lock."""
    now = club.now()
    unleased = or_(table.leased_until.is_(None), table.leased_until <= now)
    free = wanted.where(unleased, table.id.not_in(in_hand))
    with club.database.glance() as connection:
        if connection.scalar(free.with_only_columns(table.id).limit(1)) is None:
            return ()
    with club.database.write() as session:
        rows = session.scalars(free.with_for_update(skip_locked=True)).all()
        for row in rows:
            row.leased_until, row.tries = now + LEASE, row.tries + 1
        return rows


def renew(club: Club, table: type[Job], in_hand: Collection[int]) -> None:
    held = update_in_order(table, table.id.in_(in_hand), table.leased_until.is_not(None))
    with club.database.write() as session:
        session.connection().execute(held.values(leased_until=club.now() + LEASE))


def update_in_order(table: type[Job], *which: ColumnElement[bool]) -> Update:
    """Two updates that met the same rows in different orders would deadlock on PostgreSQL."""
    locked = select(table.id).where(*which).order_by(table.id).with_for_update().correlate(None)
    return update(table).where(table.id.in_(locked))

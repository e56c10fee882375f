"""What the queues share: a worker holds a row only as long as it shows life."""

from collections.abc import Collection, Sequence
from datetime import timedelta
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, Update, bindparam, select, update
from sqlalchemy.orm import InstrumentedAttribute

from service.club.core.club import Club
from service.club.messaging.tables import Job
from service.db.base import Instant
from service.db.prepared import Prepared

LEASE = timedelta(seconds=15)
NOW = bindparam("now", type_=Instant())


class Lease(NamedTuple):
    id: int
    tries: int
    interrupted: bool
    """Whether the try before this one came to no end, so that anything may have been done."""


class Queue:
    """The rows of a table that are `due`, and perhaps must be `among` certain ids too."""

    def __init__(
        self,
        table: type[Job],
        *columns: InstrumentedAttribute[Any],
        due: ColumnElement[bool],
        order: InstrumentedAttribute[Any],
        among: Select[int] | None = None,
    ) -> None:
        free = due & (table.leased_until.is_(None) | (table.leased_until <= NOW))
        wanted = select(table.id, table.tries, table.leased_until.is_not(None)).where(free)
        if among is not None:
            wanted = wanted.where(table.id.in_(among.correlate(None)))
        self._find = Prepared(wanted.order_by(order).limit(bindparam("most")))
        self._claim = Prepared(
            update(table)
            .where(table.id == bindparam("job"), table.tries == bindparam("tried"), free)
            .values(leased_until=bindparam("until"), tries=table.tries + 1)
            .returning(*columns)
        )

    def take(
        self, club: Club, limit: int, in_hand: Collection[int]
    ) -> list[tuple[Lease, Sequence[Any]]]:
        """Lease rows that no worker holds, and return their columns. Finding none takes no lock."""
        database = club.database
        while True:
            now = club.now()
            found = database.fetch(self._find, now=now, most=limit + len(in_hand))
            # By id, or two replicas could deadlock.
            wanted = sorted(
                [row for row in found if row[0] not in in_hand][:limit], key=itemgetter(0)
            )
            if not wanted:
                return []
            claims = [
                self._claim.bind(database.dialect, job=job, tried=tries, now=now, until=now + LEASE)
                for job, tries, _ in wanted
            ]
            taken = [
                (Lease(job, tries + 1, bool(was_leased)), rows[0])
                for (job, tries, was_leased), rows in zip(
                    wanted, database.commit(claims), strict=True
                )
                if rows
            ]
            # Otherwise another replica was quicker.
            if taken:
                return taken


def renew(club: Club, table: type[Job], in_hand: Collection[int]) -> None:
    held = update_in_order(table, table.id.in_(in_hand), table.leased_until.is_not(None))
    with club.database.write() as session:
        session.connection().execute(held.values(leased_until=club.now() + LEASE))


def update_in_order(table: type[Job], *which: ColumnElement[bool]) -> Update:
    """Two updates that met the same rows in different orders would deadlock on PostgreSQL."""
    locked = select(table.id).where(*which).order_by(table.id).with_for_update().correlate(None)
    return update(table).where(table.id.in_(locked))


def doubling(tries: int, first: timedelta, longest: timedelta) -> timedelta:
    """How long to wait after so many tries."""
    return min(first * (1 << min(tries - 1, 20)), longest)

"""The scheduler's work. Each chore says by a query when it is due, so one statement asks all."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Delete, Select, Update, select
from sqlalchemy.orm import InstrumentedAttribute, Session

from service.club.core.club import Club
from service.club.core.errors import OUTAGES

BATCH = 500
# At a pass every five seconds, that keeps up with 86 million rows a day.
BATCHES_A_PASS = 10

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Chore:
    due: Select[Any]
    """It finds a row if there is something to do."""
    do: Callable[[Club], object]


def do_due(club: Club, chores: Iterable[Chore]) -> None:
    chores = list(chores)
    found = (chore.due.limit(1).scalar_subquery().is_not(None) for chore in chores)
    with club.database.glance() as connection:
        dues = connection.execute(select(*found)).one()
    for chore, is_due in zip(chores, dues, strict=True):
        if is_due:
            with on_its_own():
                chore.do(club)


@contextmanager
def on_its_own() -> Iterator[None]:
    """Work that fails stays due, and must not keep the rest from being done."""
    try:
        yield
    except OUTAGES:
        raise
    except Exception:
        log.exception("A chore failed; the next pass tries again.")


def in_batches(wanted: Select[int], change: Callable[[Session, Sequence[int]], object]) -> Chore:
    """Change rows a few at a time, so that no player waits behind it.

    Order them by an index: else PostgreSQL hopes for an early match, and reads them all for none.
    """

    def do(club: Club) -> None:
        for _ in range(BATCHES_A_PASS):
            with club.database.write() as session:
                batch = session.scalars(wanted.limit(BATCH).with_for_update(skip_locked=True)).all()
                change(session, batch)
            if len(batch) < BATCH:
                return

    return Chore(wanted, do)


def sweep(
    change: Delete | Update,
    key: InstrumentedAttribute[int],
    *which: ColumnElement[bool],
    by: InstrumentedAttribute[datetime],
) -> Chore:
    return in_batches(
        select(key).where(*which).order_by(by),
        lambda session, batch: session.connection().execute(change.where(key.in_(batch))),
    )

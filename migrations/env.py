"""Run the migrations on the connection that `puzzleday migrate` hands over.

Under the `alembic` command, which writes new revisions, they run on the configured database.
"""

from typing import Literal

from alembic import context
from sqlalchemy import Connection

import service.club  # noqa: F401 - it declares the tables
from service.db.base import Instant, Integer64
from service.db.database import Database
from service.db.schema import METADATA
from service.settings import load_settings


def render(kind: str, item: object, _: object) -> str | Literal[False]:
    """Keep our own types out of a revision, which must not change when they do."""
    if isinstance(item, Instant):
        return "sa.DateTime(timezone=True)"
    return "INTEGER" if item is Integer64 else False


def run(connection: Connection) -> None:
    context.configure(
        connection, target_metadata=METADATA, render_as_batch=True, render_item=render
    )
    with context.begin_transaction():
        context.run_migrations()


if handed_over := context.config.attributes.get("connection"):
    run(handed_over)
else:
    with Database(load_settings().database).engine.connect() as configured:
        run(configured)

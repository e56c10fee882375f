"""Note the newest attempt with the scheduler's heartbeat, for when the clock is put back."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("heartbeats", sa.Column("newest_attempt_id", INTEGER, nullable=True))

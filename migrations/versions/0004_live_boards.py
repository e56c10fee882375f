"""Keep the message that is an attempt's board in the chat, and what its buttons remember."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "live_boards",
        sa.Column("attempt_id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("message_id", INTEGER),
        sa.Column("entries_below", INTEGER, nullable=False),
        sa.Column("last_update", INTEGER),
        sa.Column("last_message", INTEGER, nullable=False),
        sa.Column("last_delivery", INTEGER),
        sa.Column("selected", INTEGER),
        sa.Column("noting", sa.Boolean(), nullable=False),
        sa.Column("step", INTEGER, nullable=False),
        sa.Column("trail", sa.JSON(), nullable=False),
        sa.Column("trusted_until", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("attempt_id", name="pk_live_boards"),
        sa.ForeignKeyConstraint(
            ["attempt_id"],
            ["attempts.id"],
            name="fk_live_boards_attempt_id",
            onupdate="CASCADE",
            ondelete="CASCADE",
        ),
    )
    op.create_index("ix_live_boards_trusted_until", "live_boards", ["trusted_until"])

"""Keep announcements, and the levels that a chat's card shows."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
INSTANT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("chats", sa.Column("levels", sa.Text()))
    op.create_table(
        "announcements",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("group_id", INTEGER),
        sa.Column("request", sa.Text()),
        sa.Column("drafted_at", INSTANT, nullable=False),
        sa.Column("sent_at", INSTANT),
        sa.Column("queued_up_to", INTEGER),
        sa.Column("stopped", sa.Boolean(), nullable=False),
        sa.Column("chats", INTEGER, nullable=False),
        sa.Column("delivered", INTEGER),
        sa.PrimaryKeyConstraint("id", name="pk_announcements"),
        sa.UniqueConstraint("request", name="uq_announcements_request"),
        sa.ForeignKeyConstraint(
            ["group_id"],
            ["leagues.id"],
            name="fk_announcements_group_id",
            ondelete="CASCADE",
            onupdate="CASCADE",
        ),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_announcements_group_id", "announcements", ["group_id"])

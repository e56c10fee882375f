"""Keep the replies that Telegram could not take."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
INSTANT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "replies",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("tries", INTEGER, nullable=False),
        sa.Column("leased_until", INSTANT),
        sa.Column("cause", sa.Text()),
        sa.Column("fate", sa.String(16), nullable=False),
        sa.Column("doubts", INTEGER, nullable=False),
        sa.Column("message_id", INTEGER),
        sa.Column("method", sa.Text()),
        sa.Column("form", sa.JSON()),
        sa.Column("file", sa.LargeBinary()),
        sa.Column("attempt_id", INTEGER),
        sa.Column("made_at", INSTANT, nullable=False),
        sa.Column("due_at", INSTANT, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_replies"),
        sa.UniqueConstraint("cause", name="uq_replies_cause"),
        sa.ForeignKeyConstraint(
            ["chat_id"],
            ["chats.id"],
            name="fk_replies_chat_id",
            ondelete="CASCADE",
            onupdate="CASCADE",
        ),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_replies_chat_id", "replies", ["chat_id"])
    op.create_index("ix_replies_fate_chat_id_id", "replies", ["fate", "chat_id", "id"])
    op.create_index("ix_replies_made_at", "replies", ["made_at"])

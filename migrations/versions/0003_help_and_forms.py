"""Keep what each hint was worked out from, and the answers to forms that may come again."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("hints", sa.Column("progress", sa.Text()))
    op.add_column("hints", sa.Column("number", INTEGER, nullable=False, server_default="0"))
    op.create_table(
        "forms",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("sent_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("answer", sa.Text()),
        sa.PrimaryKeyConstraint("id", name="pk_forms"),
        sa.UniqueConstraint("digest", name="uq_forms_digest"),
    )
    op.create_index("ix_forms_sent_at", "forms", ["sent_at"])

"""Keep specials, and which puzzles are theirs."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
INSTANT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "specials",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("note", sa.Text(), nullable=False),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("last_day", sa.Date(), nullable=False),
        sa.Column("opens_at", INSTANT, nullable=False),
        sa.Column("ends_at", INSTANT, nullable=False),
        sa.Column("closes_at", INSTANT, nullable=False),
        sa.Column("announced", sa.Boolean(), nullable=False),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_specials"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_specials_closes_at", "specials", ["closes_at"])
    # On SQLite, Alembic adds a foreign key by rebuilding the table, which forgets its ids.
    op.execute(
        f"ALTER TABLE puzzles ADD COLUMN special_id {INTEGER.compile(op.get_bind().dialect)} "
        "CONSTRAINT fk_puzzles_special_id REFERENCES specials (id)"
    )
    op.add_column("puzzles", sa.Column("number", INTEGER))
    op.create_index("ix_puzzles_special_id", "puzzles", ["special_id"])

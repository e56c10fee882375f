"""Keep what the ratings are worked out from, and the days that are excused."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "rating_round",
        sa.Column("id", INTEGER, autoincrement=False, nullable=False),
        sa.Column("settling", sa.Text(), nullable=False),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("pars", sa.JSON(), nullable=False),
        sa.Column("rated_up_to", INTEGER),
        sa.PrimaryKeyConstraint("id", name="pk_rating_round"),
    )
    op.create_table(
        "excuses",
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("day", name="pk_excuses"),
    )
    op.execute("INSERT INTO excuses (day, reason) SELECT day, '' FROM days WHERE excused")

"""Keep what the ratings are worked out from."""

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

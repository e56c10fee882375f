"""Keep championships, their entrants and their champions."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
OF_THE_CLUB = sa.text("league_id IS NULL")


def upgrade() -> None:
    op.create_table(
        "championships",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("league_id", INTEGER),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("last_day", sa.Date(), nullable=False),
        sa.Column("levels", sa.Text(), nullable=False),
        sa.Column("best_days", INTEGER, nullable=False),
        sa.Column("divisions", INTEGER, nullable=False),
        sa.Column("floors", sa.JSON()),
        sa.Column("monthly", sa.JSON()),
        sa.Column("request", sa.Text()),
        sa.Column("counted_up_to", INTEGER),
        sa.Column("closes_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("settled", sa.Boolean(), nullable=False),
        sa.Column("to_settle", INTEGER, nullable=False),
        sa.Column("verdicts", INTEGER, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_championships"),
        sa.UniqueConstraint("request", name="uq_championships_request"),
        sa.UniqueConstraint(
            "league_id", "title", "first_day", name="uq_championships_league_id_title_first_day"
        ),
        _owned("championships", "league"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_championships_to_settle", "championships", ["to_settle"])
    op.create_index(
        "uq_championships_of_club",
        "championships",
        ["title", "first_day"],
        unique=True,
        sqlite_where=OF_THE_CLUB,
        postgresql_where=OF_THE_CLUB,
    )
    op.create_table(
        "entrants",
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("championship_id", INTEGER, nullable=False),
        sa.Column("division", INTEGER, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "championship_id", name="pk_entrants"),
        _owned("entrants", "player"),
        _owned("entrants", "championship"),
    )
    op.create_index("ix_entrants_championship_id", "entrants", ["championship_id"])
    op.create_table(
        "champions",
        sa.Column("championship_id", INTEGER, nullable=False),
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("division", INTEGER, nullable=False),
        sa.Column("total", INTEGER, nullable=False),
        sa.PrimaryKeyConstraint("championship_id", "player_id", name="pk_champions"),
        _owned("champions", "championship"),
        _owned("champions", "player"),
    )
    op.create_index("ix_champions_player_id", "champions", ["player_id"])


def _owned(table: str, owner: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [f"{owner}_id"],
        [f"{owner}s.id"],
        name=f"fk_{table}_{owner}_id",
        ondelete="CASCADE",
        onupdate="CASCADE",
    )

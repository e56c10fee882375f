"""Keep the organiser's own puzzles, what became of each import, and the week's plan."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
PUBLISHED = sa.text("day IS NOT NULL OR purpose = 'special' OR purpose = 'waiting'")


def _owner(table: str, column: str, owner: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column],
        [f"{owner}.id"],
        name=f"fk_{table}_{column}",
        onupdate="CASCADE",
        ondelete="CASCADE",
    )


def upgrade() -> None:
    op.add_column("days", sa.Column("lineup", sa.JSON()))
    op.create_table(
        "week_plan",
        sa.Column("weekday", INTEGER, autoincrement=False, nullable=False),
        sa.Column("levels", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("weekday", name="pk_week_plan"),
    )
    op.drop_index("uq_puzzles_daily_grid", "puzzles")
    op.create_index(
        "uq_puzzles_published_grid",
        "puzzles",
        ["grid"],
        unique=True,
        sqlite_where=PUBLISHED,
        postgresql_where=PUBLISHED,
    )
    op.create_table(
        "own_puzzles",
        sa.Column("puzzle_id", INTEGER, nullable=False),
        sa.Column("place", INTEGER, nullable=False),
        sa.Column("pinned", sa.Boolean(), nullable=False),
        _owner("own_puzzles", "puzzle_id", "puzzles"),
        sa.PrimaryKeyConstraint("puzzle_id", name="pk_own_puzzles"),
    )
    _imports()


def _imports() -> None:
    op.create_table(
        "imports",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("admin", sa.Text(), nullable=False),
        sa.Column("player_id", INTEGER),
        sa.Column("request", sa.Text()),
        sa.Column("read_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("begun", sa.Boolean(), nullable=False),
        sa.Column("special_id", INTEGER),
        _owner("imports", "player_id", "players"),
        sa.PrimaryKeyConstraint("id", name="pk_imports"),
        sa.UniqueConstraint("request", name="uq_imports_request"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_imports_player_id", "imports", ["player_id"])
    op.create_index("ix_imports_read_at", "imports", ["read_at"])
    op.create_table(
        "import_entries",
        sa.Column("import_id", INTEGER, nullable=False),
        sa.Column("number", INTEGER, nullable=False),
        sa.Column("line", INTEGER, nullable=False),
        sa.Column("grid", sa.Text()),
        sa.Column("turned", sa.Boolean(), nullable=False),
        sa.Column("refusal", sa.JSON()),
        sa.Column("puzzle_id", INTEGER),
        _owner("import_entries", "import_id", "imports"),
        sa.PrimaryKeyConstraint("import_id", "number", name="pk_import_entries"),
    )

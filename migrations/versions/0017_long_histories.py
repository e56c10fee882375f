"""Find a player's own times, latest attempts and open games without reading their history."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def index_where(name: str, table: str, columns: list[str], where: str) -> None:
    condition = sa.text(where)
    op.create_index(name, table, columns, sqlite_where=condition, postgresql_where=condition)


def upgrade() -> None:
    op.add_column("results", sa.Column("timed_level", sa.Text()))
    op.execute(
        """UPDATE results SET timed_level = puzzles.level FROM puzzles
        WHERE puzzles.id = results.puzzle_id AND puzzles.day IS NOT NULL AND standing = 'ranked'"""
    )
    # Of two joined accounts' results on one puzzle, the worse.
    op.execute(
        """UPDATE results SET timed_level = NULL WHERE attempt_id IN (
            SELECT attempt_id FROM (
                SELECT attempt_id, row_number() OVER (
                    PARTITION BY player_id, puzzle_id ORDER BY score_ms, attempt_id
                ) AS place FROM results WHERE timed_level IS NOT NULL
            ) AS timed WHERE place > 1
        )"""
    )
    times = ["player_id", "timed_level", "score_ms", "streak_day", "puzzle_id"]
    index_where("ix_results_times", "results", times, "timed_level IS NOT NULL")
    op.create_index("ix_attempts_player_id_id", "attempts", ["player_id", "id"])
    index_where(
        "ix_attempts_open", "attempts", ["player_id", "mode", "touched_at"], "state = 'open'"
    )
    # They have gained some counts, which each player's next solve derives.
    op.execute("UPDATE figures SET figures = NULL, version = version + 1")

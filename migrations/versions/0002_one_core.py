"""Store each attempt's mode, put every board in one table, and make a run's grids attempts."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
INSTANT = sa.DateTime(timezone=True)
WORD = sa.String(16)
HELD = 10**15


def upgrade() -> None:
    _add_modes()
    _turn_grids_into_attempts()
    _merge_the_boards()
    _add_figures()
    _add_endings()


def _add(table: str, name: str, kind: sa.types.TypeEngine[Any], default: str | None = None) -> None:
    """In place: rebuilding a table on SQLite would forget the ids that it has given out."""
    filling = sa.text(default) if default else None
    op.add_column(table, sa.Column(name, kind, nullable=not default, server_default=filling))


def _index_where(name: str, table: str, column: str, where: str) -> None:
    op.create_index(
        name, table, [column], sqlite_where=sa.text(where), postgresql_where=sa.text(where)
    )


def _owner(table: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        ["player_id"],
        ["players.id"],
        name=f"fk_{table}_player_id",
        onupdate="CASCADE",
        ondelete="CASCADE",
    )


def _add_modes() -> None:
    _add("puzzles", "purpose", WORD, "'daily'")
    op.execute(
        """UPDATE puzzles SET purpose = CASE
            WHEN for_duel THEN 'duel'
            WHEN id IN (SELECT puzzle_id FROM turn_games) THEN 'two_players'
            ELSE 'practice' END
        WHERE day IS NULL"""
    )
    op.drop_column("puzzles", "for_duel")
    _add("attempts", "mode", WORD, "'daily'")
    _add("attempts", "contest_id", INTEGER)
    _add("attempts", "ends_at", INSTANT)
    _add("attempts", "version", INTEGER, "0")
    _index_where("ix_attempts_contest", "attempts", "contest_id", "contest_id IS NOT NULL")
    op.execute(
        """UPDATE attempts SET
            mode = (SELECT purpose FROM puzzles WHERE id = attempts.puzzle_id),
            contest_id = (SELECT id FROM duels WHERE duels.puzzle_id = attempts.puzzle_id)
        WHERE puzzle_id IN (SELECT id FROM puzzles WHERE day IS NULL)"""
    )
    op.execute(
        """UPDATE attempts SET mode = 'preview' WHERE off_clock AND EXISTS (
            SELECT 1 FROM previews
            WHERE previews.puzzle_id = attempts.puzzle_id
                AND previews.player_id = attempts.player_id AND seen_at <= attempts.started_at)"""
    )
    op.execute(
        """UPDATE attempts SET mode = 'archive' WHERE started_at >= (
            SELECT closes_at FROM days JOIN puzzles ON puzzles.day = days.day
            WHERE puzzles.id = attempts.puzzle_id)"""
    )


def _turn_grids_into_attempts() -> None:
    connection = op.get_bind()
    store_puzzle = sa.text(
        """INSERT INTO puzzles (purpose, level, grid, solution, rating, techniques, created_at)
        SELECT 'time_attack', 'mini', grid, solution, 0, '[]', dealt_at
        FROM attack_grids WHERE run_id = :run_id AND number = :number RETURNING id"""
    )
    store_attempt = sa.text(
        """INSERT INTO attempts (
            puzzle_id, player_id, mode, contest_id, ends_at, state, progress, last_message,
            started_at, touched_at, finished_at,
            twin, notes, revision, off_clock, paused_ms, wrong_answers, hints_taken, seen)
        SELECT :puzzle_id, player_id, 'time_attack', run_id, ends_at,
            CASE WHEN solved_at IS NULL THEN 'open' ELSE 'solved' END, progress, message_id,
            dealt_at, coalesce(solved_at, dealt_at), solved_at,
            0, '', 0, false, 0, 0, 0, true
        FROM attack_grids JOIN attack_runs ON attack_runs.id = run_id
        WHERE run_id = :run_id AND number = :number"""
    )
    grids = sa.text("SELECT run_id, number FROM attack_grids ORDER BY run_id, number")
    for grid in connection.execute(grids).mappings().all():
        puzzle_id = connection.scalar(store_puzzle, dict(grid))
        connection.execute(store_attempt, {**grid, "puzzle_id": puzzle_id})
    op.drop_table("attack_grids")
    _add("attack_runs", "void", sa.Boolean(), "false")


def _merge_the_boards() -> None:
    op.create_table(
        "scores",
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("board", sa.Text(), nullable=False),
        *(
            sa.Column(name, INTEGER, nullable=False)
            for name in ("entry", "score", "band", "detail")
        ),
        _owner("scores"),
        sa.PrimaryKeyConstraint("player_id", "board", "entry", name="pk_scores"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "bands",
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("band", INTEGER, nullable=False),
        sa.Column("scores", INTEGER, nullable=False),
        sa.PrimaryKeyConstraint("board", "band", name="pk_bands"),
        sqlite_with_rowid=False,
    )
    # Where more is better, the score is the value's negative, and its band is rounded down too.
    op.execute(
        f"""INSERT INTO scores (player_id, board, entry, score, band, detail)
        SELECT player_id, board, entry, score, score - (score % width + width) % width, detail
        FROM (
            SELECT player_id, 'puzzle:' || puzzle_id AS board, attempt_id AS entry,
                score_ms + CASE standing WHEN 'held' THEN {HELD} ELSE 0 END AS score,
                1000 AS width, score_ms - elapsed_ms AS detail
            FROM results WHERE standing IN ('ranked', 'held')
            UNION ALL SELECT player_id, board, -player_id, -value, 1, 0
            FROM totals WHERE board = 'streak'
            UNION ALL SELECT player_id, 'points:' || board, -player_id, -value, 16, 0
            FROM totals WHERE board <> 'streak'
            UNION ALL SELECT player_id, 'time_attack', -player_id, -merit, 1000, 0
            FROM attack_bests
        ) AS every_board"""
    )
    op.create_index("ix_scores_board_score_entry", "scores", ["board", "score", "entry"])
    op.execute("INSERT INTO bands SELECT board, band, count(*) FROM scores GROUP BY board, band")
    op.execute(
        f"""INSERT INTO bands SELECT board, {HELD - 1}, sum(scores) FROM bands
        WHERE band < {HELD} GROUP BY board"""
    )
    for table in ("score_counts", "totals", "total_counts", "attack_counts"):
        op.drop_table(table)
    op.drop_index("ix_attack_bests_merit_player_id", "attack_bests")
    op.drop_index("ix_results_board", "results")
    op.create_index("ix_results_puzzle_id", "results", ["puzzle_id"])
    _add("results", "unposted", sa.Boolean(), "false")
    _index_where("ix_results_unposted", "results", "attempt_id", "unposted")


def _add_figures() -> None:
    """They are left empty, for each player's next solve to derive."""
    op.create_table(
        "figures",
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("version", INTEGER, nullable=False),
        sa.Column("figures", sa.JSON(), nullable=True),
        _owner("figures"),
        sa.PrimaryKeyConstraint("player_id", name="pk_figures"),
    )
    op.execute("INSERT INTO figures (player_id, version) SELECT DISTINCT player_id, 1 FROM results")
    _add("achievements", "contest_id", INTEGER)
    _add("days", "levels", INTEGER, "0")
    op.execute(
        """UPDATE days SET
        levels = (SELECT count(DISTINCT level) FROM puzzles WHERE puzzles.day = days.day)"""
    )


def _add_endings() -> None:
    _add("days", "down", sa.Boolean(), "false")
    _add("days", "to_settle", INTEGER, "1")
    op.execute("UPDATE days SET to_settle = 0 WHERE settled")
    op.create_index("ix_days_to_settle", "days", ["to_settle"])
    op.create_table(
        "outages",
        sa.Column("started_at", INSTANT, nullable=False),
        sa.Column("ended_at", INSTANT, nullable=False),
        sa.PrimaryKeyConstraint("started_at", name="pk_outages"),
    )
    _add("heartbeats", "trusted_at", INSTANT)
    op.execute("UPDATE heartbeats SET trusted_at = at WHERE role = 'scheduler'")
    _add("updates", "sent_at", INSTANT, "'1970-01-01 00:00:00+00:00'")
    op.execute("UPDATE updates SET sent_at = received_at")
    _date_waiting_updates()


def _date_waiting_updates() -> None:
    """An answer that waits during the upgrade is still timed by when it was sent."""
    connection = op.get_bind()
    waiting = sa.text("SELECT id, payload FROM updates WHERE NOT handled").columns(payload=sa.JSON)
    earlier = sa.text("UPDATE updates SET sent_at = :at WHERE id = :id AND sent_at > :at")
    for id_, payload in connection.execute(waiting).all():
        message = payload.get("message") or payload.get("edited_message") or {}
        if isinstance(seconds := message.get("edit_date", message.get("date")), int):
            at = sa.bindparam("at", datetime.fromtimestamp(seconds + 1, UTC), INSTANT)
            connection.execute(earlier.bindparams(at, id=id_))

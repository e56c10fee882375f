"""Keep who waits for approval, who was removed and who was joined to whom, and index names."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
INSTANT = sa.DateTime(timezone=True)


def _of_a_player(table: str) -> sa.Constraint:
    return sa.ForeignKeyConstraint(
        ["player_id"],
        ["players.id"],
        f"fk_{table}_player_id",
        onupdate="CASCADE",
        ondelete="CASCADE",
    )


def _add_flag(table: str, name: str) -> None:
    op.add_column(table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))


def upgrade() -> None:
    op.create_index("ix_players_name", "players", ["name"])
    _add_flag("sign_in_links", "by_admin")
    _add_flag("invitations", "needs_approval")
    op.add_column("invitations", sa.Column("asked", INTEGER, nullable=False, server_default="0"))
    op.add_column(
        "admissions", sa.Column("way", sa.String(16), nullable=False, server_default="invitation")
    )
    op.execute("UPDATE admissions SET way = 'with-all' WHERE invitation_id IS NULL")
    op.create_table(
        "join_requests",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("player_id", INTEGER, nullable=False),
        sa.Column("invitation_id", INTEGER, nullable=False),
        sa.Column("asked_at", INSTANT, nullable=False),
        sa.Column("expires_at", INSTANT, nullable=False),
        sa.Column("declined", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_join_requests"),
        sa.UniqueConstraint("player_id", name="uq_join_requests_player_id"),
        _of_a_player("join_requests"),
        sa.ForeignKeyConstraint(
            ["invitation_id"], ["invitations.id"], "fk_join_requests_invitation_id"
        ),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_join_requests_invitation_id", "join_requests", ["invitation_id"])
    op.create_table(
        "removals",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("player_id", INTEGER),
        sa.Column("telegram_id", INTEGER),
        sa.Column("removed_at", INSTANT, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_removals"),
        sa.UniqueConstraint("player_id", name="uq_removals_player_id"),
        sa.UniqueConstraint("telegram_id", name="uq_removals_telegram_id"),
        _of_a_player("removals"),
    )
    op.create_table(
        "former_ids",
        sa.Column("former_id", INTEGER, nullable=False, autoincrement=False),
        sa.Column("player_id", INTEGER, nullable=False),
        sa.PrimaryKeyConstraint("former_id", name="pk_former_ids"),
        _of_a_player("former_ids"),
    )
    op.create_index("ix_former_ids_player_id", "former_ids", ["player_id"])

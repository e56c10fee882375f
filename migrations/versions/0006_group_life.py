"""Keep a group's choices, who is seen there, its story, its duels, and the posts to rewrite."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

INTEGER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
INSTANT = sa.DateTime(timezone=True)
CHOICE = sa.String(16)


def _owned(table: str, column: str, owner: str, on_delete: str = "CASCADE") -> sa.Constraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{owner}.id"], f"fk_{table}_{column}", onupdate="CASCADE", ondelete=on_delete
    )


def _index(table: str, *columns: str) -> None:
    op.create_index(f"ix_{table}_{'_'.join(columns)}", table, list(columns))


def upgrade() -> None:
    op.add_column(
        "chats", sa.Column("offered", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    _groups()
    _posts()
    _stories()
    op.create_table(
        "open_challenges",
        sa.Column("duel_id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.PrimaryKeyConstraint("duel_id", name="pk_open_challenges"),
        _owned("open_challenges", "duel_id", "duels"),
        _owned("open_challenges", "chat_id", "chats"),
    )
    _index("open_challenges", "chat_id")


def _groups() -> None:
    op.create_table(
        "groups",
        sa.Column("league_id", INTEGER, nullable=False),
        sa.Column("is_channel", sa.Boolean()),
        sa.Column("story", CHOICE, nullable=False),
        sa.Column("pins", sa.Boolean()),
        sa.Column("pinned_id", INTEGER),
        sa.Column("asked_up_to", INTEGER),
        sa.PrimaryKeyConstraint("league_id", name="pk_groups"),
        _owned("groups", "league_id", "leagues"),
    )
    op.execute(
        'INSERT INTO "groups" (league_id, story, asked_up_to) '
        "SELECT id, 'winners', 0 FROM leagues WHERE chat_id IS NOT NULL"
    )
    op.create_table(
        "sightings",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("league_id", INTEGER, nullable=False),
        sa.Column("telegram_id", INTEGER, nullable=False),
        sa.Column("seen_at", INSTANT, nullable=False),
        sa.Column("stays_off", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_sightings"),
        sa.UniqueConstraint("league_id", "telegram_id", name="uq_sightings_league_id_telegram_id"),
        _owned("sightings", "league_id", "leagues"),
    )
    _index("sightings", "telegram_id")
    _index("sightings", "seen_at")


def _posts() -> None:
    op.create_table(
        "posts",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("chat_id", INTEGER, nullable=False),
        sa.Column("message_id", INTEGER, nullable=False),
        sa.Column("view", sa.Text(), nullable=False),
        sa.Column("has_picture", sa.Boolean(), nullable=False),
        sa.Column("written_at", INSTANT, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_posts"),
        sa.UniqueConstraint("chat_id", "message_id", name="uq_posts_chat_id_message_id"),
    )
    _index("posts", "written_at")
    op.create_table(
        "mentions",
        sa.Column("post_id", INTEGER, nullable=False),
        sa.Column("player_id", INTEGER, nullable=False),
        sa.PrimaryKeyConstraint("post_id", "player_id", name="pk_mentions"),
        _owned("mentions", "post_id", "posts"),
        _owned("mentions", "player_id", "players"),
    )
    _index("mentions", "player_id")
    # Of the messages so far, only the standings' ids were kept. They may name any member.
    op.execute(
        'INSERT INTO posts (chat_id, message_id, "view", has_picture, written_at) '
        "SELECT chat_id, message_id, 'standings:' || subject, false, posted_at FROM deliveries "
        "WHERE topic = 'standings' AND message_id IS NOT NULL ON CONFLICT DO NOTHING"
    )
    op.execute(
        "INSERT INTO mentions (post_id, player_id) SELECT posts.id, members.player_id FROM posts "
        "JOIN leagues ON leagues.chat_id = posts.chat_id "
        "JOIN members ON members.league_id = leagues.id"
    )


def _stories() -> None:
    op.create_table(
        "story_lines",
        sa.Column("id", INTEGER, nullable=False),
        sa.Column("league_id", INTEGER, nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("event", CHOICE, nullable=False),
        sa.Column("player_id", INTEGER),
        sa.Column("puzzle_id", INTEGER),
        sa.Column("value", INTEGER, nullable=False),
        sa.Column("chapter", INTEGER),
        sa.PrimaryKeyConstraint("id", name="pk_story_lines"),
        _owned("story_lines", "league_id", "leagues"),
        _owned("story_lines", "player_id", "players", on_delete="SET NULL"),
        _owned("story_lines", "puzzle_id", "puzzles"),
    )
    _index("story_lines", "league_id", "day")
    _index("story_lines", "day")
    _index("story_lines", "player_id")
    _index("story_lines", "puzzle_id")

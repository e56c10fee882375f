"""Results, what they have earned, and the championships that they count for."""

from datetime import date, datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from service.club.progress.standing import Standing
from service.db.base import NEVER_REUSE_IDS, Id, Table, index_where, owner, unique_where

IS_HELD = text("standing = 'held'")
IS_UNPOSTED = text("unposted")


class ResultRow(Table):
    __tablename__ = "results"
    __table_args__ = (
        Index(None, "puzzle_id"),
        Index(None, "player_id", "streak_day"),
        index_where("ix_results_held", "attempt_id", where=IS_HELD.text),
        index_where("ix_results_unposted", "attempt_id", where=IS_UNPOSTED.text),
        index_where(
            "ix_results_times",
            *("player_id", "timed_level", "score_ms", "streak_day", "puzzle_id"),
            where="timed_level IS NOT NULL",
        ),
    )

    attempt_id: Mapped[int] = mapped_column(owner("attempts.id"), primary_key=True)
    puzzle_id: Mapped[int] = mapped_column(ForeignKey("puzzles.id"))
    player_id: Mapped[int] = mapped_column(owner("players.id"))
    standing: Mapped[Standing]
    elapsed_ms: Mapped[int]
    score_ms: Mapped[int]
    points: Mapped[int]
    new_record: Mapped[bool]
    podium: Mapped[bool] = mapped_column(default=False)
    """Whether it ranked in the first three when its day was settled."""
    streak_day: Mapped[date | None]
    """The day that this solve counts for; none if it came after that day had closed."""
    unposted: Mapped[bool] = mapped_column(default=False)
    """The standings in its player's groups have yet to take it in."""
    timed_level: Mapped[str | None]
    """A ranked daily's level, for `own_times.py`. Of two on one puzzle, only the better has it."""


class FiguresRow(Table):
    """A player's running figures, so that a solve reads no history. It comes with their first."""

    __tablename__ = "figures"

    player_id: Mapped[int] = mapped_column(owner("players.id"), primary_key=True)
    version: Mapped[int]
    """Raised by whoever changes the player's results, scores or achievements."""
    figures: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    """None while they are still to be derived from the results."""


class AchievementRow(Table):
    __tablename__ = "achievements"

    player_id: Mapped[int] = mapped_column(owner("players.id"), primary_key=True)
    code: Mapped[str] = mapped_column(primary_key=True)
    attempt_id: Mapped[int | None] = mapped_column(owner("attempts.id"), index=True)
    """The solve that announces it."""
    contest_id: Mapped[int | None]
    """Or the duel whose verdict does. One with neither waits for the next solve."""
    earned_at: Mapped[datetime]


class ChampionshipRow(Table):
    """It is kept here because a solve reads its terms. `championships/` does all else with it."""

    __tablename__ = "championships"
    __table_args__ = (
        UniqueConstraint("league_id", "title", "first_day"),
        unique_where("uq_championships_of_club", "title", "first_day", where="league_id IS NULL"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[Id]
    title: Mapped[str]
    league_id: Mapped[int | None] = mapped_column(owner("leagues.id"))
    """None if it is the whole club's."""
    first_day: Mapped[date]
    last_day: Mapped[date]
    levels: Mapped[str]
    """Their names, with commas between."""
    best_days: Mapped[int]
    divisions: Mapped[int]
    floors: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))
    """The lowest rating in each division but the last, from when it has begun."""
    monthly: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))
    """The days of the month on which its successor is to begin and end, and how many count."""
    request: Mapped[str | None] = mapped_column(unique=True)
    """The chat message that made it, which may be edited or delivered again."""
    counted_up_to: Mapped[int | None]
    """The last player whose earlier results it has taken in. None once it has everybody's."""
    closes_at: Mapped[datetime]
    """As foreseen when it was made. Once its last day is stored, that day's closing holds."""
    settled: Mapped[bool] = mapped_column(default=False)
    to_settle: Mapped[int] = mapped_column(default=1, index=True)
    """Counts what its settling has yet to take in, as a day's does."""
    verdicts: Mapped[int] = mapped_column(default=0)
    """How often its champions have changed."""


class EntrantRow(Table):
    """A member in their league's championship, or a player's division in the club's.

    A player who has no row in one of the club's stands in its last division.
    """

    __tablename__ = "entrants"

    player_id: Mapped[int] = mapped_column(owner("players.id"), primary_key=True)
    championship_id: Mapped[int] = mapped_column(
        owner("championships.id"), primary_key=True, index=True
    )
    division: Mapped[int]

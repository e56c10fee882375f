"""Attempts, the help that has been paid for, and their boards in the chat."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, text
from sqlalchemy.ext.hybrid import hybrid_property
from sqlalchemy.orm import Mapped, mapped_column, relationship

from service.club.calendar.tables import PuzzleRow
from service.db.base import NEVER_REUSE_IDS, Id, Table, index_where, owner
from service.puzzles.hint import Depth


class Mode(StrEnum):
    DAILY = "daily"
    ARCHIVE = "archive"
    """A daily that was begun after it had closed, or a special after it had ended."""
    PREVIEW = "preview"
    """A daily or a special that an admin began after seeing its grid."""
    PRACTICE = "practice"
    DUEL = "duel"
    TIME_ATTACK = "time_attack"
    SPECIAL = "special"
    DRILL = "drill"


class State(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    GIVEN_UP = "given_up"


IS_OPEN = text("state = 'open'")


class AttemptRow(Table):
    __tablename__ = "attempts"
    __table_args__ = (
        UniqueConstraint("puzzle_id", "player_id", "twin"),
        Index(None, "player_id", "touched_at"),
        Index(None, "player_id", "id"),
        index_where("ix_attempts_open", "player_id", "mode", "touched_at", where=IS_OPEN.text),
        index_where("ix_attempts_contest", "contest_id", where="contest_id IS NOT NULL"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[Id]
    puzzle_id: Mapped[int] = mapped_column(ForeignKey("puzzles.id"))
    player_id: Mapped[int] = mapped_column(owner("players.id"))
    mode: Mapped[Mode]
    contest_id: Mapped[int | None]
    """The duel or the run that it is part of. A drill is a contest by itself."""
    ends_at: Mapped[datetime | None]
    """From then on it takes no answer."""
    version: Mapped[int] = mapped_column(default=0, onupdate=text("attempts.version + 1"))
    """Every UPDATE raises it, so that an answer can be judged with no lock held."""
    twin: Mapped[int] = mapped_column(default=0)
    """0, but where linking has left a player two attempts at a puzzle, the later one's own id."""
    state: Mapped[State] = mapped_column(default=State.OPEN)
    progress: Mapped[str]
    notes: Mapped[str] = mapped_column(default="")
    timeline: Mapped[str] = mapped_column(default="")
    """When each entry was made: see `timeline.py`."""
    revision: Mapped[int] = mapped_column(default=0)
    """Counts the changes to `progress` and `notes`, so that a stale device overwrites nothing."""
    off_clock: Mapped[bool] = mapped_column(default=False)
    paused_at: Mapped[datetime | None]
    paused_ms: Mapped[int] = mapped_column(default=0)
    """Below 0 if a clock was put back, and its true time is not known: see `timing.py`."""
    countdown_minutes: Mapped[int | None]
    """The time that a player of practice has set themselves. Running out of it costs nothing."""
    wrong_answers: Mapped[int] = mapped_column(default=0)
    hints_taken: Mapped[int] = mapped_column(default=0)
    seen: Mapped[bool] = mapped_column(default=False)
    """Whether the player has acted on it, and so surely got the grid."""
    last_request: Mapped[str | None]
    """The chat update that changed it last, which may be delivered again."""
    last_message: Mapped[int | None]
    progress_before: Mapped[str | None]
    """Before `last_message`, whose edit takes its place. None once anything else has followed."""
    started_at: Mapped[datetime]
    touched_at: Mapped[datetime]
    finished_at: Mapped[datetime | None]

    puzzle: Mapped[PuzzleRow] = relationship(lazy="joined", innerjoin=True)

    @hybrid_property
    def untimed(self) -> bool:
        return self.paused_ms < 0

    def touch(self, now: datetime) -> None:
        self.touched_at, self.seen = max(self.touched_at, now), True


class HintRow(Table):
    """A hint or a check that has been paid for, so that asking for it again is free."""

    __tablename__ = "hints"

    attempt_id: Mapped[int] = mapped_column(owner("attempts.id"), primary_key=True)
    service: Mapped[str] = mapped_column(primary_key=True)
    position: Mapped[str] = mapped_column(primary_key=True)
    """What the player saw, which several paths of moves may lead to."""
    noted: Mapped[str] = mapped_column(primary_key=True, default="")
    """What they had pencilled, in the kind's own form."""
    progress: Mapped[str | None]
    """What it was worked out from. None in those that format 1 stored."""
    number: Mapped[int] = mapped_column(default=0)
    """Counts the attempt's hints and checks."""
    depth: Mapped[Depth] = mapped_column(default=Depth.STEP)
    """How far the player has chosen to read it."""
    elapsed_ms: Mapped[int | None]
    """The attempt's clock when it was taken. None in those that format 1 stored."""

    @property
    def key(self) -> tuple[int, str, str, str]:
        return self.attempt_id, self.service, self.position, self.noted


class LiveBoardRow(Table):
    """The one message that shows an attempt in the chat. See `play/live_boards.py`."""

    __tablename__ = "live_boards"

    attempt_id: Mapped[int] = mapped_column(owner("attempts.id"), primary_key=True)
    chat_id: Mapped[int]
    message_id: Mapped[int | None]
    entries_below: Mapped[int]
    last_update: Mapped[int | None]
    last_message: Mapped[int]
    last_delivery: Mapped[int | None]
    selected: Mapped[int | None]
    noting: Mapped[bool]
    step: Mapped[int]
    trail: Mapped[list[list[str]]] = mapped_column(JSON)
    """The sheets that undo goes back through, and last the one that the chat has left."""
    trusted_until: Mapped[datetime] = mapped_column(index=True)


class PreviewRow(Table):
    """Not an attempt: one at a day to come could be solved before that day."""

    __tablename__ = "previews"

    puzzle_id: Mapped[int] = mapped_column(owner("puzzles.id"), primary_key=True)
    player_id: Mapped[int] = mapped_column(owner("players.id"), primary_key=True, index=True)
    seen_at: Mapped[datetime]


# Of two attempts that linking has brought together, a solved one speaks first, then an open one.
FOREMOST_ATTEMPT = (
    AttemptRow.state != State.SOLVED,
    AttemptRow.state != State.OPEN,
    AttemptRow.twin,
)

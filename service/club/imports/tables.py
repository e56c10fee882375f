"""Each file that an admin has brought, and what became of its puzzles."""

from datetime import datetime

from sqlalchemy import JSON
from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import NEVER_REUSE_IDS, Id, Table, owner


class ImportRow(Table):
    __tablename__ = "imports"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    admin: Mapped[str]
    player_id: Mapped[int | None] = mapped_column(owner("players.id"), index=True)
    """The admin as a player, who has seen these puzzles."""
    request: Mapped[str | None] = mapped_column(unique=True)
    """The chat message that brought it, which may be delivered again."""
    read_at: Mapped[datetime] = mapped_column(index=True)
    begun: Mapped[bool] = mapped_column(default=False)
    """False until the admin has said what its puzzles are to become."""
    special_id: Mapped[int | None]


class EntryRow(Table):
    """It has a grid until that is proved, and then a refusal or a puzzle."""

    __tablename__ = "import_entries"

    import_id: Mapped[int] = mapped_column(owner("imports.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    line: Mapped[int]
    grid: Mapped[str | None]
    rules_text: Mapped[str] = mapped_column(default="")
    turned: Mapped[bool] = mapped_column(default=False)
    """Its rows and columns were swapped, to make its boxes wide."""
    refusal: Mapped[dict[str, str] | None] = mapped_column(JSON(none_as_null=True))
    """By language."""
    puzzle_id: Mapped[int | None]
    """It stays when the puzzle is withdrawn."""

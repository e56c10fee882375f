"""The tables of two on one board. A game's position and score are replayed from its moves."""

from datetime import datetime

from sqlalchemy import JSON, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from service.club.calendar.tables import PuzzleRow
from service.db.base import NEVER_REUSE_IDS, Id, Table, owner


class TurnMoveRow(Table):
    __tablename__ = "turn_moves"
    __table_args__ = (UniqueConstraint("game_id", "cell", "digit"),)

    game_id: Mapped[int] = mapped_column(owner("turn_games.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    """How many moves came before it."""
    cell: Mapped[int]
    digit: Mapped[int]


class TurnGameRow(Table):
    __tablename__ = "turn_games"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    player_id: Mapped[int] = mapped_column(owner("players.id"), index=True)
    """Whose device it is played on."""
    puzzle_id: Mapped[int] = mapped_column(ForeignKey("puzzles.id"), unique=True)
    names: Mapped[list[str | None]] = mapped_column(JSON)
    starter: Mapped[int]
    rematch_of: Mapped[int | None] = mapped_column(
        ForeignKey("turn_games.id", ondelete="SET NULL"), unique=True
    )
    touched_at: Mapped[datetime] = mapped_column(index=True)

    puzzle: Mapped[PuzzleRow] = relationship()
    moves: Mapped[list[TurnMoveRow]] = relationship(order_by=TurnMoveRow.number)

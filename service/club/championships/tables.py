"""The hall of fame. A championship's terms and entrants are in `progress/tables.py`."""

from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import Table, owner


class ChampionRow(Table):
    """One who stood first in their division when the championship was last settled."""

    __tablename__ = "champions"

    championship_id: Mapped[int] = mapped_column(owner("championships.id"), primary_key=True)
    player_id: Mapped[int] = mapped_column(owner("players.id"), primary_key=True, index=True)
    division: Mapped[int]
    total: Mapped[int]

"""Players, and the secrets by which they are recognised."""

from datetime import datetime

from sqlalchemy.ext.hybrid import hybrid_property
from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import NEVER_REUSE_IDS, Id, Table, owner


class PlayerRow(Table):
    __tablename__ = "players"
    __table_args__ = NEVER_REUSE_IDS

    id: Mapped[Id]
    name: Mapped[str] = mapped_column(index=True)
    telegram_id: Mapped[int | None] = mapped_column(unique=True)
    hiding: Mapped[bool] = mapped_column(default=False)
    """The player's own choice."""
    hidden_by_admin: Mapped[bool] = mapped_column(default=False)
    banned: Mapped[bool] = mapped_column(default=False)
    language: Mapped[str | None]
    joined_at: Mapped[datetime]

    @hybrid_property
    def hidden(self) -> bool:
        return self.hiding | self.hidden_by_admin | self.banned


class TokenRow(Table):
    __tablename__ = "tokens"

    digest: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(owner("players.id"), index=True)
    issued_at: Mapped[datetime]


class EndedTokenRow(Table):
    """A token that was ended on purpose. A restore leaves it ended."""

    __tablename__ = "ended_tokens"

    digest: Mapped[str] = mapped_column(primary_key=True)


class SignInLinkRow(Table):
    __tablename__ = "sign_in_links"

    digest: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(owner("players.id"), unique=True)
    expires_at: Mapped[datetime]
    by_admin: Mapped[bool] = mapped_column(default=False)


class FormerIdRow(Table):
    """The id of an account that has been joined to this player."""

    __tablename__ = "former_ids"

    former_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    player_id: Mapped[int] = mapped_column(owner("players.id"), index=True)


class BannedAccountRow(Table):
    """A banned Telegram account. It outlives its player, so that deleting them lifts no ban."""

    __tablename__ = "banned_accounts"

    telegram_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)

"""Who a player is: joining, being recognised, and their name."""

import hashlib
import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, bindparam, delete, exists, select
from sqlalchemy.orm import Session

from service.club.core.club import Club
from service.club.core.errors import Conflict, NotFound
from service.club.players.names import borrowed_name, checked_name, guest_name
from service.club.players.naming import in_words, is_guest_name
from service.club.players.tables import (
    BannedAccountRow,
    EndedTokenRow,
    PlayerRow,
    SignInLinkRow,
    TokenRow,
)
from service.db.base import is_id
from service.db.database import upsert
from service.db.prepared import Prepared
from service.text.phrases import Phrase, Text

_BY_TOKEN = Prepared(
    select(
        PlayerRow.id,
        PlayerRow.name,
        PlayerRow.hidden,
        PlayerRow.language,
        PlayerRow.telegram_id.is_not(None),
        PlayerRow.banned,
    )
    .join(TokenRow)
    .filter_by(digest=bindparam("digest"))
)
_BY_ID = select(PlayerRow).filter_by(id=bindparam("id"))
_LOCKED_BY_ID = _BY_ID.with_for_update()


@dataclass(frozen=True)
class Player:
    id: int
    name: str
    hidden: bool
    """Whether the boards withhold their name."""
    language: str | None
    on_telegram: bool
    banned: bool

    @classmethod
    def of(cls, row: PlayerRow) -> "Player":
        on_telegram = row.telegram_id is not None
        return cls(row.id, row.name, row.hidden, row.language, on_telegram, row.banned)

    @property
    def is_nameless(self) -> bool:
        return is_guest_name(self.name)

    @property
    def shown_name(self) -> str | Text:
        """As they see it themselves."""
        return in_words(self.name)


@dataclass(frozen=True)
class SignedIn:
    player: Player
    token: str
    """Shown this once: only its digest is stored."""


def register(club: Club, name: str | None) -> SignedIn:
    with club.database.write() as session:
        return add_guest(session, club, name)


def add_guest(session: Session, club: Club, name: str | None) -> SignedIn:
    """A guest who gives no name gets a number until they choose one."""
    chosen = guest_name(club.random) if name is None else checked_name(name)
    row = PlayerRow(name=chosen, joined_at=club.now())
    session.add(row)
    session.flush()
    return issue_token(session, row, club.now())


def player(club: Club, player_id: int) -> Player:
    with club.database.read() as session:
        return Player.of(find_player(session, player_id))


def with_token(club: Club, token: str) -> Player | None:
    rows = club.database.fetch(_BY_TOKEN, digest=digest(token))
    return Player(*rows[0]) if rows else None


def from_telegram(club: Club, telegram_id: int, name: str) -> Player:
    """The player behind a Telegram account, who joins under its name when first seen."""
    known = select(PlayerRow).where(PlayerRow.telegram_id == telegram_id)
    with club.database.read() as session:
        if row := session.scalar(known):
            return Player.of(row)
    with club.database.write() as session:
        session.execute(
            upsert(session, PlayerRow)
            .values(name=borrowed_name(name), telegram_id=telegram_id, joined_at=club.now())
            .values(banned=exists().where(BannedAccountRow.telegram_id == telegram_id))
            .on_conflict_do_nothing()
        )
        return Player.of(session.scalars(known).one())


def sign_in(club: Club, player_id: int) -> SignedIn:
    with club.database.write() as session:
        return issue_token(session, find_player(session, player_id, lock=True), club.now())


def sign_out(club: Club, token: str) -> None:
    with club.database.write() as session:
        end_tokens(session, TokenRow.digest == digest(token))


def sign_out_others(club: Club, player_id: int, token: str) -> None:
    """A sign-in link that is on its way to one of them goes too."""
    with club.database.write() as session:
        find_player(session, player_id, lock=True)
        session.execute(delete(SignInLinkRow).filter_by(player_id=player_id))
        end_tokens(session, TokenRow.player_id == player_id, TokenRow.digest != digest(token))


def end_tokens(session: Session, *which: ColumnElement[bool]) -> None:
    if ended := session.scalars(delete(TokenRow).where(*which).returning(TokenRow.digest)).all():
        remember = upsert(session, EndedTokenRow).on_conflict_do_nothing()
        session.connection().execute(remember, [{"digest": each} for each in ended])


def change(
    club: Club,
    player_id: int,
    *,
    name: str | None = None,
    hidden: bool | None = None,
    language: str | None = None,
) -> Player:
    """What is not given stays as it is. An empty language follows the device again."""
    with club.database.write() as session:
        row = find_player(session, player_id, lock=True)
        before = (row.name, row.hidden)
        row.name = row.name if name is None else checked_name(name, row.name)
        if hidden is not None and hidden != row.hidden:
            if row.hidden_by_admin:
                raise Conflict(Phrase("An admin has hidden your name, and only one can undo that."))
            row.hiding = hidden
        row.language = row.language if language is None else language or None
        if (row.name, row.hidden) != before:
            club.hooks.renamed(session, player_id, club.now())
        return Player.of(row)


def rename(session: Session, club: Club, row: PlayerRow, name: str) -> None:
    """As a part of something else that the player asks for."""
    if (name := checked_name(name, row.name)) != row.name:
        row.name = name
        club.hooks.renamed(session, row.id, club.now())


def find_player(session: Session, player_id: int, lock: bool = False) -> PlayerRow:
    """Whoever writes a row of a player's locks the player first, or they might be gone by then."""
    query = _LOCKED_BY_ID if lock else _BY_ID
    row = session.scalar(query, {"id": player_id}) if is_id(player_id) else None
    if row is None:
        raise NotFound(Phrase("That account has been deleted, or linked to another."))
    return row


def issue_token(session: Session, row: PlayerRow, now: datetime) -> SignedIn:
    token = secrets.token_urlsafe(32)
    session.add(TokenRow(digest=digest(token), player_id=row.id, issued_at=now))
    return SignedIn(Player.of(row), token)


def digest(secret: str) -> str:
    # 256 random bits cannot be guessed, so a slow password hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def lock_players(session: Session, player_ids: Collection[int | None]) -> Sequence[int]:
    """In the order of their ids, so that no two callers deadlock. Returns those that exist."""
    found = select(PlayerRow.id).where(PlayerRow.id.in_(player_ids)).order_by(PlayerRow.id)
    return session.scalars(found.with_for_update()).all()

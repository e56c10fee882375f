"""One identity on every device: sign-in links, by which two accounts can also be joined."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.orm import Session

from service.club.account import joining
from service.club.account.joining import Consent, Terms
from service.club.core import admin_log
from service.club.core.club import Club
from service.club.core.errors import Conflict, NotFound
from service.club.membership import admission
from service.club.players.players import (
    Player,
    SignedIn,
    digest,
    find_player,
    issue_token,
    lock_players,
)
from service.club.players.tables import PlayerRow, SignInLinkRow
from service.db.database import upsert
from service.text.phrases import Phrase

LINK_LIFE = timedelta(minutes=10)
GIVEN_LINK_LIFE = timedelta(days=3)
"""Of one that an admin hands over: from a Friday's lesson to Monday's."""
NO_CONSENT = Consent()


@dataclass(frozen=True)
class Invitation:
    player: Player
    joining: Terms | None
    """If the visitor is somebody else here, whose history can be joined to this player's."""
    by_admin: bool
    to_an_admin: bool
    """Whether the visitor is somebody else, as whom an admin plays."""


def new_link(club: Club, player_id: int) -> str:
    """The link's secret. It takes the place of the player's earlier link."""
    with club.database.write() as session:
        find_player(session, player_id, lock=True)
        return _store(session, player_id, club.now() + LINK_LIFE, by_admin=False)


def give_link(club: Club, admin: str, player_id: int, request: str | None = None) -> str:
    """`new_link`, for an admin to hand to a player who is signed in nowhere."""
    with club.database.write() as session:
        now = club.now()
        if find_player(session, player_id, lock=True).telegram_id in club.admin_chats:
            raise Conflict(Phrase("An admin gets their own sign-in link, by /web in the bot."))
        admin_log.refuse_repeat(session, request)
        admin_log.record(session, now, admin, "sign-in-link", f"player {player_id}", "", request)
        return _store(session, player_id, now + GIVEN_LINK_LIFE, by_admin=True)


def _store(session: Session, player_id: int, expires_at: datetime, by_admin: bool) -> str:
    secret = secrets.token_urlsafe(24)
    link = {"digest": digest(secret), "expires_at": expires_at, "by_admin": by_admin}
    session.execute(
        upsert(session, SignInLinkRow)
        .values(player_id=player_id, **link)
        .on_conflict_do_update(index_elements=["player_id"], set_=link)
    )
    return secret


def minutes_left(club: Club, secret: str, owner_id: int) -> int:
    """0 once the link has expired, or been used or replaced."""
    now = club.now()
    pending = select(SignInLinkRow.expires_at).filter_by(player_id=owner_id)
    with club.database.read() as session:
        expires_at = session.scalar(pending.where(*_valid(secret, now))) or now
    return ceil((expires_at - now) / timedelta(minutes=1))


def read_link(club: Club, secret: str, visitor: Player | None) -> Invitation:
    """Whose link it is. Looking does not use it up, since a chat's link preview looks too."""
    with club.database.read() as session:
        link = _find(session, club, secret)
        owner = find_player(session, link.player_id)
        other = find_player(session, visitor.id) if visitor else owner
        terms = joining.terms(session, club, owner, _to_join(club, link, owner, other))
        to_an_admin = other is not owner and admission.is_an_admins(session, club, other)
        return Invitation(Player.of(owner), terms, link.by_admin, to_an_admin)


def use_link(
    club: Club, secret: str, bringing_id: int | None, consent: Consent = NO_CONSENT
) -> SignedIn:
    """Sign in as the link's owner, bringing along the history of the player signed in so far.

    A join that costs more than was agreed to is refused, and the link stays as it was.
    """
    now = club.now()
    with club.database.write() as session:
        link = _find(session, club, secret)
        owner_id = link.player_id
        lock_players(session, [owner_id, bringing_id])
        used = delete(SignInLinkRow).where(*_valid(secret, now)).returning(SignInLinkRow.player_id)
        if session.scalar(used) is None:
            raise _spent()
        owner, other = find_player(session, owner_id), find_player(session, bringing_id or owner_id)
        kept = joining.join(session, club, owner, _to_join(club, link, owner, other), consent)
        return issue_token(session, kept, now)


def _find(session: Session, club: Club, secret: str) -> SignInLinkRow:
    """A link that an admin gave is void once its owner has become an admin."""
    found = select(SignInLinkRow, PlayerRow.telegram_id).join(PlayerRow)
    for link, telegram_id in session.execute(found.where(*_valid(secret, club.now()))).all():
        if not (link.by_admin and telegram_id in club.admin_chats):
            return link
    raise _spent()


def _to_join(club: Club, link: SignInLinkRow, owner: PlayerRow, visitor: PlayerRow) -> PlayerRow:
    """An admin who opens the link that they were to hand over must not swallow its owner."""
    return owner if link.by_admin and visitor.telegram_id in club.admin_chats else visitor


def _valid(secret: str, now: datetime) -> tuple[ColumnElement[bool], ...]:
    return SignInLinkRow.digest == digest(secret), SignInLinkRow.expires_at > now


def _spent() -> NotFound:
    return NotFound(Phrase("That sign-in link has expired or been used. Ask for a new one."))

"""One identity on every device: sign-in links, by which two accounts can also be joined."""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from sqlalchemy import ColumnElement, delete, select

from service.club.account import joining
from service.club.account.joining import Consent, Terms
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.players.players import (
    Player,
    SignedIn,
    digest,
    find_player,
    issue_token,
    lock_players,
)
from service.club.players.tables import SignInLinkRow
from service.db.database import upsert
from service.text.phrases import Phrase

LINK_LIFE = timedelta(minutes=10)
NO_CONSENT = Consent()


@dataclass(frozen=True)
class Invitation:
    player: Player
    joining: Terms | None
    """If the visitor is somebody else here, whose history can be joined to this player's."""


def new_link(club: Club, player_id: int) -> str:
    """The link's secret. It takes the place of the player's earlier link."""
    secret = secrets.token_urlsafe(24)
    link = {"digest": digest(secret), "expires_at": club.now() + LINK_LIFE}
    with club.database.write() as session:
        find_player(session, player_id, lock=True)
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
        owner_id = session.scalar(
            select(SignInLinkRow.player_id).where(*_valid(secret, club.now()))
        )
        if owner_id is None:
            raise _spent()
        owner = find_player(session, owner_id)
        other = find_player(session, visitor.id) if visitor else owner
        return Invitation(Player.of(owner), joining.terms(session, club, owner, other))


def use_link(
    club: Club, secret: str, bringing_id: int | None, consent: Consent = NO_CONSENT
) -> SignedIn:
    """Sign in as the link's owner, bringing along the history of the player signed in so far.

    A join that costs more than was agreed to is refused, and the link stays as it was.
    """
    now = club.now()
    with club.database.write() as session:
        owner_id = session.scalar(select(SignInLinkRow.player_id).where(*_valid(secret, now)))
        lock_players(session, [owner_id, bringing_id])
        used = delete(SignInLinkRow).where(*_valid(secret, now)).returning(SignInLinkRow.player_id)
        if owner_id is None or session.scalar(used) is None:
            raise _spent()
        owner, other = find_player(session, owner_id), find_player(session, bringing_id or owner_id)
        return issue_token(session, joining.join(session, club, owner, other, consent), now)


def _valid(secret: str, now: datetime) -> tuple[ColumnElement[bool], ...]:
    return SignInLinkRow.digest == digest(secret), SignInLinkRow.expires_at > now


def _spent() -> NotFound:
    return NotFound(Phrase("That sign-in link has expired or been used. Ask for a new one."))

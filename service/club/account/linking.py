"""One identity on every device: sign-in links, and joining a guest's history to a player's."""

import secrets
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from sqlalchemy import ColumnElement, delete, intersect, select, update
from sqlalchemy.orm import Session

from service.club.account.feature_data import FEATURES
from service.club.attempts.tables import AttemptRow, PreviewRow, State
from service.club.boards import scores
from service.club.calendar.puzzles import is_live
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.players.names import is_guest_name
from service.club.players.players import (
    Player,
    SignedIn,
    digest,
    find_player,
    issue_token,
    lock_players,
)
from service.club.players.tables import PlayerRow, SignInLinkRow, TokenRow
from service.club.progress import board_list, recounting
from service.club.progress.results import unrank
from service.club.progress.tables import AchievementRow, ResultRow
from service.db.database import upsert
from service.text.phrases import Phrase

LINK_LIFE = timedelta(minutes=10)


@dataclass(frozen=True)
class Invitation:
    player: Player
    can_merge: bool
    """Whether the visitor is somebody else here, whose history can be joined to this player's."""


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
        owner = Player.of(find_player(session, owner_id))
        return Invitation(owner, visitor is not None and _can_merge(owner, visitor))


def use_link(club: Club, secret: str, bringing_id: int | None) -> SignedIn:
    """Sign in as the link's owner, bringing along the history of the player signed in so far."""
    now = club.now()
    with club.database.write() as session:
        owner_id = session.scalar(select(SignInLinkRow.player_id).where(*_valid(secret, now)))
        lock_players(session, [owner_id, bringing_id])
        used = delete(SignInLinkRow).where(*_valid(secret, now)).returning(SignInLinkRow.player_id)
        if owner_id is None or session.scalar(used) is None:
            raise _spent()
        kept, other = find_player(session, owner_id), find_player(session, bringing_id or owner_id)
        if _can_merge(Player.of(kept), Player.of(other)):
            if guest_made_the_link := bool(other.telegram_id):
                kept, other = other, kept
            if guest_made_the_link or kept.telegram_id in club.admin_chats:
                # The guest may be somebody else, and must not come away with this account.
                session.execute(delete(TokenRow).filter_by(player_id=other.id))
            _merge(session, club, kept, other)
        return issue_token(session, kept, now)


def _valid(secret: str, now: datetime) -> tuple[ColumnElement[bool], ...]:
    return SignInLinkRow.digest == digest(secret), SignInLinkRow.expires_at > now


def _spent() -> NotFound:
    return NotFound(Phrase("That sign-in link has expired or been used. Ask for a new one."))


def _can_merge(one: Player, other: Player) -> bool:
    if one.banned or other.banned:
        return False  # The ban would either be shed, or spread to whoever opens the link.
    # Two Telegram accounts are two people.
    return one.id != other.id and not (one.on_telegram and other.on_telegram)


def _merge(session: Session, club: Club, kept: PlayerRow, guest: PlayerRow) -> None:
    changes_results = any(
        session.scalar(select(table.puzzle_id).filter_by(player_id=guest.id).limit(1))
        for table in (AttemptRow, PreviewRow)
    )
    _mark_twins(session, (kept.id, guest.id), club.now())
    already_held = select(AchievementRow.code).filter_by(player_id=kept.id)
    session.execute(
        delete(AchievementRow)
        .filter_by(player_id=guest.id)
        .where(AchievementRow.code.in_(already_held))
    )
    for table in (AttemptRow, ResultRow, AchievementRow, TokenRow):
        theirs = update(table).filter_by(player_id=guest.id)
        session.connection().execute(theirs.values(player_id=kept.id))
    scores.hand_over(session, guest.id, kept.id, board_list.PUZZLE)
    session.expire_all()
    for feature in FEATURES:
        feature.hand_over(session, guest.id, kept.id)
    if is_guest_name(kept.name):
        kept.name = guest.name
    kept.hiding |= guest.hiding
    kept.hidden_by_admin |= guest.hidden_by_admin
    kept.language = kept.language or guest.language
    kept.joined_at = min(kept.joined_at, guest.joined_at)
    scores.remove_player(session, guest.id)
    if changes_results:
        recounting.recount(session, club, [kept.id])
    session.flush()
    session.delete(guest)


def _mark_twins(session: Session, player_ids: tuple[int, int], now: datetime) -> None:
    """Where both began one puzzle, the later had seen the grid, so it leaves an open board."""
    begun = (select(AttemptRow.puzzle_id).filter_by(player_id=each) for each in player_ids)
    by_puzzle = defaultdict(list)
    for attempt in session.scalars(
        select(AttemptRow)
        .where(AttemptRow.player_id.in_(player_ids), AttemptRow.puzzle_id.in_(intersect(*begun)))
        .order_by(AttemptRow.started_at, AttemptRow.id)
    ):
        by_puzzle[attempt.puzzle_id].append(attempt)
    for first, *later in by_puzzle.values():
        for attempt in later:
            attempt.twin = attempt.id
            if first.state is attempt.state is State.OPEN and first.revision == 0:
                first.progress, first.notes, first.revision = attempt.progress, attempt.notes, 1
            if is_live(attempt.puzzle, now):
                unrank(session, ResultRow.attempt_id == attempt.id)
    session.flush()

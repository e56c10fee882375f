"""Make one player of two, on terms that they have been shown and have agreed to."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from service.club.account import losses, twins
from service.club.account.feature_data import FEATURES
from service.club.account.losses import Loss
from service.club.attempts.tables import AttemptRow, PreviewRow
from service.club.boards import scores
from service.club.core.club import Club
from service.club.core.errors import Conflict
from service.club.membership import admission
from service.club.messaging import posts
from service.club.players.naming import is_guest_name
from service.club.players.players import Player, end_tokens
from service.club.players.tables import PlayerRow, TokenRow
from service.club.progress import board_list, recounting
from service.club.progress.tables import AchievementRow, ResultRow
from service.text.phrases import Phrase, Text

CHANGED = Phrase("Something has changed since you opened this page. Please look again.")


@dataclass(frozen=True)
class Consent:
    losses: Collection[str] = ()
    """The keys of those that the player was shown."""
    hiding: bool | None = None
    """Their choice, where only one of the two hides their name."""


@dataclass(frozen=True)
class Terms:
    name: str | Text
    """The joined player's."""
    visitor: str | Text
    """The name of the one who is signed in so far, told apart from the link's owner."""
    losses: tuple[Loss, ...]
    hider: str | Text | None
    """The one who hides their name, if the other does not."""
    signed_out: str | Text | None
    """The guest, if their other devices will be."""

    def are_met_by(self, consent: Consent) -> bool:
        has_chosen = self.hider is None or consent.hiding is not None
        return has_chosen and all(loss.key in consent.losses for loss in self.losses)


def terms(session: Session, club: Club, owner: PlayerRow, visitor: PlayerRow) -> Terms | None:
    """For the owner of a sign-in link and its visitor. None if they cannot be joined."""
    if owner.banned or visitor.banned:
        return None  # The ban would either be shed, or spread to whoever opens the link.
    if any(admission.is_shut_out(session, club, each.id) for each in (owner, visitor)):
        return None  # And so would a removal.
    if owner.id == visitor.id or (owner.telegram_id and visitor.telegram_id):
        return None  # Two Telegram accounts are two people.
    kept, guest = _kept_and_guest(owner, visitor)
    names = _names(owner, visitor)
    lost = losses.of_joining(session, names, club.now())
    hiders = [names[each.id] for each in (kept, guest) if each.hidden]
    hider = hiders[0] if len(hiders) == 1 else None
    if kept.hidden_by_admin != guest.hidden_by_admin:
        effect = Phrase("An admin has hidden one of the two, so the joined player is hidden too.")
        lost, hider = (*lost, Loss("hidden", Phrase("Your name"), effect)), None
    # The guest may be somebody else, and must not come away with this account.
    may_take_over = guest is owner or kept.telegram_id in club.admin_chats
    return Terms(
        name=Player.of(_namesake(kept, guest)).shown_name,
        visitor=names[visitor.id],
        losses=lost,
        hider=hider,
        signed_out=names[guest.id] if may_take_over else None,
    )


def join(
    session: Session, club: Club, owner: PlayerRow, visitor: PlayerRow, consent: Consent
) -> PlayerRow:
    """Returns the player who is left, or the owner if they cannot be joined. Both are locked."""
    due = terms(session, club, owner, visitor)
    if due is None:
        return owner
    if not due.are_met_by(consent):
        raise Conflict(CHANGED)
    kept, guest = _kept_and_guest(owner, visitor)
    if due.signed_out:
        end_tokens(session, TokenRow.player_id == guest.id)
    hiding = bool(consent.hiding) if due.hider else kept.hiding or guest.hiding
    _merge(session, club, kept, guest, hiding)
    return kept


def _names(owner: PlayerRow, visitor: PlayerRow) -> losses.Pair:
    """One person's two accounts often have the same name."""
    names = {each.id: Player.of(each).shown_name for each in (visitor, owner)}
    if owner.name == visitor.name:
        names[visitor.id] = Phrase("{name} (in this browser)", name=names[visitor.id])
    return names


def _kept_and_guest(owner: PlayerRow, visitor: PlayerRow) -> tuple[PlayerRow, PlayerRow]:
    return (visitor, owner) if visitor.telegram_id else (owner, visitor)


def _namesake(kept: PlayerRow, guest: PlayerRow) -> PlayerRow:
    return guest if is_guest_name(kept.name) else kept


def _merge(session: Session, club: Club, kept: PlayerRow, guest: PlayerRow, hiding: bool) -> None:
    changes_results = any(
        session.scalar(select(table.puzzle_id).filter_by(player_id=guest.id).limit(1))
        for table in (AttemptRow, PreviewRow)
    )
    twins.mark(session, (kept.id, guest.id), club.now())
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
    for each in (kept, guest):
        posts.rename(session, each.id, club.now())
    kept.name, kept.hiding = _namesake(kept, guest).name, hiding
    kept.hidden_by_admin |= guest.hidden_by_admin
    kept.language = kept.language or guest.language
    kept.joined_at = min(kept.joined_at, guest.joined_at)
    scores.remove_player(session, guest.id)
    if changes_results:
        recounting.recount(session, club, [kept.id])
    session.flush()
    session.delete(guest)

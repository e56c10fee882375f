"""Invitations into a members-only club: each admits so many people, for so many days."""

import re
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.orm import Session

from service.club.core import admin_log, key_values
from service.club.core.club import Club
from service.club.core.errors import Invalid, KeptOut, NotFound
from service.club.membership import admission, join_requests, statuses
from service.club.membership.statuses import Status
from service.club.membership.tables import AdmissionRow, InvitationRow, JoinRequestRow
from service.club.players import players
from service.club.players.players import Player, SignedIn
from service.club.players.tables import PlayerRow
from service.db.base import is_id
from service.text.phrases import Phrase

USUAL_DAYS = 7
MOST_DAYS = 365
MOST_PEOPLE = 10_000
LONGEST_NOTE = 60
SECRET_BYTES = 20
IN_A_LINK = re.compile(rf"invite[/_]([0-9a-f]{{{2 * SECRET_BYTES}}})")
NO_SUCH_INVITATION = Phrase("No open invitation has that number.")


@dataclass(frozen=True)
class Invitation:
    id: int
    note: str
    """For admins alone."""
    people: int
    used: int
    expires_at: datetime
    needs_approval: bool

    @classmethod
    def of(cls, row: InvitationRow) -> "Invitation":
        return cls(row.id, row.note, row.people, row.used, row.expires_at, row.needs_approval)


@dataclass(frozen=True)
class Issued:
    invitation: Invitation
    secret: str
    """Shown this once: only its digest is stored."""
    telegram_url: str | None


def issue(
    club: Club,
    admin: str,
    people: int = 1,
    days: int = USUAL_DAYS,
    note: str = "",
    needs_approval: bool = False,
    request: str | None = None,
) -> Issued:
    if not 1 <= people <= MOST_PEOPLE:
        raise Invalid(Phrase("An invitation admits 1 to {count} people.", count=MOST_PEOPLE))
    if not 1 <= days <= MOST_DAYS:
        raise Invalid(Phrase("An invitation lasts 1 to {count} days.", count=MOST_DAYS))
    if len(note.strip()) > LONGEST_NOTE:
        raise Invalid(Phrase("A note can have at most {count} characters.", count=LONGEST_NOTE))
    # In hex, since chat apps leave a last "-" or "_" out of a link.
    secret, now = secrets.token_hex(SECRET_BYTES), club.now()
    in_telegram = telegram_url(club, secret)
    row = InvitationRow(
        digest=players.digest(secret),
        note=admin_log.checked_reason(note),
        people=people,
        expires_at=now + timedelta(days=days),
        needs_approval=needs_approval,
    )
    with club.database.write() as session:
        admin_log.refuse_repeat(session, request)
        session.add(row)
        session.flush()
        details = f"invitation {row.id}, people: {people}, days: {days}"
        details += ", with approval" if needs_approval else ""
        admin_log.record(session, now, admin, "invite", details, note, request)
        return Issued(Invitation.of(row), secret, in_telegram)


def recall(club: Club, secret: str) -> Issued | None:
    """For an admin who still has its secret. None unless it is open."""
    with club.database.read() as session:
        row = _find_open(session, club, _known_by(secret))
    return Issued(Invitation.of(row), secret, telegram_url(club, secret)) if row else None


def telegram_url(club: Club, secret: str) -> str | None:
    bot_link = key_values.bot_link(club)
    return bot_link and f"{bot_link}?start=invite_{secret}"


def still_open(club: Club) -> tuple[Invitation, ...]:
    """The newest first."""
    found = select(InvitationRow).where(*_open(club)).order_by(InvitationRow.id.desc())
    with club.database.read() as session:
        return tuple(map(Invitation.of, session.scalars(found)))


def withdraw(club: Club, admin: str, invitation_id: int) -> None:
    """Those who have come in by it stay."""
    with club.database.write() as session:
        withdrawn = is_id(invitation_id) and session.scalar(
            update(InvitationRow)
            .where(InvitationRow.id == invitation_id, *_open(club))
            .values(withdrawn=True)
            .returning(InvitationRow.id)
        )
        if not withdrawn:
            raise NotFound(NO_SUCH_INVITATION)
        admin_log.record(session, club.now(), admin, "withdraw", f"invitation {invitation_id}")


def ask_for_approval(club: Club, admin: str, invitation_id: int, needed: bool) -> Invitation:
    """Or stop asking. Its links stay the same, and whoever is waiting goes on waiting."""
    with club.database.write() as session:
        row = set_approval(session, club, admin, invitation_id, needed)
        if row is None:
            raise NotFound(NO_SUCH_INVITATION)
        return Invitation.of(row)


def set_approval(
    session: Session, club: Club, admin: str, invitation_id: int, needed: bool
) -> InvitationRow | None:
    """None unless it is open."""
    this = InvitationRow.id == invitation_id
    row = is_id(invitation_id) and _find_open(session, club, this, lock=True)
    if row and row.needs_approval != needed:
        row.needs_approval = needed
        details = f"invitation {row.id}: {'with' if needed else 'without'} approval"
        admin_log.record(session, club.now(), admin, "change", details)
    return row or None


def secret_in(text: str) -> str | None:
    """Of either kind of link, pasted with whatever came around it."""
    link = IN_A_LINK.search(text)
    return link[1] if link else None


def look_at(club: Club, secret: str) -> Invitation:
    """Looking uses nothing up, since a chat's link preview looks too."""
    with club.database.read() as session:
        row = _find_open(session, club, _known_by(secret))
        if row is None:
            raise _spent()
        return Invitation.of(row)


def offer(club: Club, secret: str, player_id: int | None) -> Invitation | None:
    """The invitation, if it is for this visitor to accept. A member has no need of it."""
    with club.database.read() as session:
        player = players.find_player(session, player_id) if player_id else None
        row = _offered(session, club, _known_by(secret), player)
        return Invitation.of(row) if row else None


def accept(club: Club, secret: str, player_id: int, name: str | None = None) -> Status:
    """A member takes no place, so an admin can try a link and anyone can follow theirs twice.

    The name is for a guest who has only a number so far, if they have to ask for approval.
    """
    with club.database.write() as session:
        player = players.find_player(session, player_id, lock=True)
        name = name if Player.of(player).is_nameless else None
        return _follow(session, club, _known_by(secret), player, name)


def accept_by_name(club: Club, invitation_id: int, player_id: int, name: str | None) -> Status:
    """For a player who has shown the invitation's secret, and then been asked who they are."""
    with club.database.write() as session:
        player = players.find_player(session, player_id, lock=True)
        return _follow(session, club, InvitationRow.id == invitation_id, player, name)


def accept_as_newcomer(club: Club, secret: str, name: str | None) -> SignedIn:
    with club.database.write() as session:
        joined = players.add_guest(session, club, name)
        _follow(session, club, _known_by(secret), players.find_player(session, joined.player.id))
        return joined


def _follow(
    session: Session,
    club: Club,
    which: ColumnElement[bool],
    player: PlayerRow,
    name: str | None = None,
) -> Status:
    if row := _offered(session, club, which, player, lock=True):
        if row.needs_approval:
            players.rename(session, club, player, name or player.name)
            join_requests.add(session, club, player, row)
        else:
            row.used += 1
            now = club.now()
            session.add(AdmissionRow(player_id=player.id, invitation_id=row.id, admitted_at=now))
            session.execute(delete(JoinRequestRow).filter_by(player_id=player.id))
    return statuses.find(session, club, player.id)


def _offered(
    session: Session,
    club: Club,
    which: ColumnElement[bool],
    player: PlayerRow | None,
    lock: bool = False,
) -> InvitationRow | None:
    """None for a member, and for somebody whom it would only make wait again."""
    status = statuses.find(session, club, player.id if player else None)
    if player:
        admission.refuse_if_banned(Player.of(player))
    if status is Status.MEMBER:
        return None
    row = _find_open(session, club, which, lock)
    if status is Status.WAITING and (row is None or row.needs_approval):
        return None
    request = join_requests.find(session, player.id) if player else None
    is_a_new_one = row and request and row.id != request.invitation_id
    if status is Status.REMOVED or (status is Status.DECLINED and not is_a_new_one):
        raise KeptOut(admission.REFUSALS[status])
    if row is None:
        raise _spent()
    return row


def _find_open(
    session: Session, club: Club, which: ColumnElement[bool], lock: bool = False
) -> InvitationRow | None:
    found = select(InvitationRow).where(which, *_open(club))
    return session.scalar(found.with_for_update() if lock else found)


def _known_by(secret: str) -> ColumnElement[bool]:
    return InvitationRow.digest == players.digest(secret)


def _open(club: Club) -> tuple[ColumnElement[bool], ...]:
    return (
        ~InvitationRow.withdrawn,
        InvitationRow.used < InvitationRow.people,
        InvitationRow.expires_at > club.now(),
    )


def _spent() -> NotFound:
    return NotFound(
        Phrase("That invitation has expired, been used up or been withdrawn. Ask for a new one.")
    )

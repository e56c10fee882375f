"""Invitations into a members-only club: each admits so many people, for so many days."""

import re
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.orm import Session

from service.club.core import admin_log, key_values
from service.club.core.club import Club
from service.club.core.errors import Invalid, NotFound
from service.club.membership import admission
from service.club.membership.tables import AdmissionRow, InvitationRow
from service.club.players import players
from service.club.players.players import SignedIn
from service.db.base import is_id
from service.text.phrases import Phrase

USUAL_DAYS = 7
MOST_DAYS = 365
MOST_PEOPLE = 10_000
LONGEST_NOTE = 60
SECRET_BYTES = 20
IN_A_LINK = re.compile(rf"invite[/_]([0-9a-f]{{{2 * SECRET_BYTES}}})")


@dataclass(frozen=True)
class Invitation:
    id: int
    note: str
    """For admins alone."""
    people: int
    used: int
    expires_at: datetime

    @classmethod
    def of(cls, row: InvitationRow) -> "Invitation":
        return cls(row.id, row.note, row.people, row.used, row.expires_at)


@dataclass(frozen=True)
class Issued:
    invitation: Invitation
    secret: str
    """Shown this once: only its digest is stored."""
    telegram_url: str | None


def issue(
    club: Club, admin: str, people: int = 1, days: int = USUAL_DAYS, note: str = ""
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
    )
    with club.database.write() as session:
        session.add(row)
        session.flush()
        details = f"invitation {row.id}, people: {people}, days: {days}"
        admin_log.record(session, now, admin, "invite", details, note)
        return Issued(Invitation.of(row), secret, in_telegram)


def telegram_url(club: Club, secret: str) -> str | None:
    """None until the bot has run, and so learnt its own name."""
    bot_link = key_values.recall(club, key_values.Key.BOT_LINK)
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
            raise NotFound(Phrase("No open invitation has that number."))
        admin_log.record(session, club.now(), admin, "withdraw", f"invitation {invitation_id}")


def secret_in(text: str) -> str | None:
    """Of either kind of link, pasted with whatever came around it."""
    link = IN_A_LINK.search(text)
    return link[1] if link else None


def look_at(club: Club, secret: str) -> Invitation:
    """Looking uses nothing up, since a chat's link preview looks too."""
    with club.database.read() as session:
        row = session.scalar(select(InvitationRow).where(_known_by(secret), *_open(club)))
        if row is None:
            raise _spent()
        return Invitation.of(row)


def is_needless(club: Club, player_id: int | None) -> bool:
    with club.database.read() as session:
        return player_id is not None and admission.is_member(session, club, player_id)


def accept(club: Club, secret: str, player_id: int) -> None:
    """A member takes no place, so an admin can try a link and anyone can follow theirs twice."""
    with club.database.write() as session:
        players.find_player(session, player_id, lock=True)
        if not admission.is_member(session, club, player_id):
            _take_a_place(session, club, secret, player_id)


def accept_as_newcomer(club: Club, secret: str, name: str | None) -> SignedIn:
    with club.database.write() as session:
        joined = players.add_guest(session, club, name)
        _take_a_place(session, club, secret, joined.player.id)
        return joined


def _take_a_place(session: Session, club: Club, secret: str, player_id: int) -> None:
    invitation_id = session.scalar(
        update(InvitationRow)
        .where(_known_by(secret), *_open(club))
        .values(used=InvitationRow.used + 1)
        .returning(InvitationRow.id)
    )
    if invitation_id is None:
        raise _spent()
    session.add(
        AdmissionRow(player_id=player_id, invitation_id=invitation_id, admitted_at=club.now())
    )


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

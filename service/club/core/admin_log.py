"""The log of what admins have done: who, when and why."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.core.club import Club
from service.club.core.errors import Conflict, Invalid
from service.club.core.paging import PAGE, Page, newest, page_of
from service.club.core.tables import AdminActionRow
from service.text.phrases import Phrase

LONGEST_REASON = 500
ACTED_ON = Phrase("That message has been acted on already.")


@dataclass(frozen=True)
class AdminAction:
    id: int
    at: datetime
    admin: str
    action: str
    details: str
    reason: str


def checked_reason(text: str) -> str:
    reason = " ".join(text.split())
    if len(reason) > LONGEST_REASON:
        raise Invalid(Phrase("A reason can have at most {count} characters.", count=LONGEST_REASON))
    # A terminal shows the log, and PostgreSQL stores no NUL.
    return "".join(character if character.isprintable() else "�" for character in reason)


def stated_reason(text: str) -> str:
    if reason := checked_reason(text):
        return reason
    raise Invalid(Phrase("Give a reason for the log."))


def record(
    session: Session,
    now: datetime,
    admin: str,
    action: str,
    details: str,
    reason: str = "",
    request: str | None = None,
) -> None:
    what = {"action": action, "details": details, "reason": checked_reason(reason)}
    session.add(AdminActionRow(at=now, admin=admin, request=request, **what))


def refuse_repeat(session: Session, request: str | None) -> None:
    """For a chat message that has been edited, or delivered again."""
    if request and session.scalar(select(AdminActionRow.id).filter_by(request=request)):
        raise Conflict(ACTED_ON)


def note(club: Club, admin: str, action: str, details: str, reason: str = "") -> None:
    """For an action that is no single transaction."""
    with club.database.write() as session:
        record(session, club.now(), admin, action, details, reason)


def page(club: Club, before: int | None = None, size: int = PAGE) -> Page[AdminAction]:
    with club.database.read() as session:
        rows = session.scalars(newest(select(AdminActionRow), AdminActionRow.id, before, size))
        return page_of([AdminAction(**row.as_dict("request")) for row in rows], size)

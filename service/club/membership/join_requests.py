"""Those who have followed an invitation that asks for approval, and the news of them."""

from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum

from sqlalchemy import Select, delete, func, select
from sqlalchemy.orm import Session

from service.club.core.club import Club
from service.club.core.errors import Conflict, Invalid
from service.club.membership import statuses
from service.club.membership.statuses import Status
from service.club.membership.tables import InvitationRow, JoinRequestRow
from service.club.messaging import outbox
from service.club.messaging.outbox import Letter, Topic
from service.club.players.naming import is_guest_name
from service.club.players.tables import PlayerRow
from service.text.phrases import Phrase

LIFE = timedelta(days=14)
"""Of a request that gets no answer, and of a refusal."""
MOST_WAITING = 100
"""By one invitation."""
SPARE_REQUESTS = 10


class Event(StrEnum):
    ASKED = "asked"
    APPROVED = "approved"
    DECLINED = "declined"
    LET_IN = "let-in"
    """Without a request, as after a removal."""


@dataclass(frozen=True)
class News:
    """The subject of a delivery."""

    event: Event
    occasion: int
    """The request's id, or where there is none, the second at which it happened."""

    def __str__(self) -> str:
        return f"{self.event}:{self.occasion}"

    @classmethod
    def read(cls, subject: str) -> "News":
        event, _, occasion = subject.partition(":")
        return cls(Event(event), int(occasion))


def add(session: Session, club: Club, player: PlayerRow, invitation: InvitationRow) -> None:
    """Both are locked. It takes no place, so that a gatecrasher keeps nobody out."""
    if is_guest_name(player.name):
        raise Invalid(Phrase("Give your name, so that the admin knows who is asking."))
    _require_room(session, club, invitation)
    now = club.now()
    session.execute(delete(JoinRequestRow).filter_by(player_id=player.id))
    request = JoinRequestRow(
        player_id=player.id, invitation_id=invitation.id, asked_at=now, expires_at=now + LIFE
    )
    invitation.asked += 1
    session.add(request)
    session.flush()
    for admin in club.admin_chats:
        tell(session, club, admin, News(Event.ASKED, request.id))


def _require_room(session: Session, club: Club, invitation: InvitationRow) -> None:
    if invitation.asked >= 2 * invitation.people + SPARE_REQUESTS:
        raise Conflict(Phrase("Too many people have asked by this invitation. Ask for a new one."))
    theirs = waiting(club).where(JoinRequestRow.invitation_id == invitation.id)
    if session.scalars(theirs.with_only_columns(func.count())).one() >= MOST_WAITING:
        raise Conflict(Phrase("Too many people are waiting for an answer. Try again later."))


def waiting(club: Club) -> Select[JoinRequestRow]:
    requests = select(JoinRequestRow).join_from(JoinRequestRow, PlayerRow)
    return requests.where(statuses.stands(club, Status.WAITING))


def find(session: Session, player_id: int) -> JoinRequestRow | None:
    return session.scalar(select(JoinRequestRow).filter_by(player_id=player_id))


def who_still_waits(club: Club, request_id: int) -> int | None:
    with club.database.read() as session:
        request = session.scalar(waiting(club).where(JoinRequestRow.id == request_id))
        return request.player_id if request else None


def tell(session: Session, club: Club, chat_id: int | None, news: News) -> None:
    if chat_id:
        now = club.now()
        outbox.post(session, [Letter(chat_id, Topic.ADMISSION, str(news), now + LIFE)], now)

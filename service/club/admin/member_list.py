"""Who is in the club, how they came in, and who is waiting."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Select, func, select, true
from sqlalchemy.orm import Session, aliased

from service.club.admin import roster
from service.club.admin.roster import Enrolled
from service.club.core.club import Club
from service.club.core.paging import PAGE, Page, newest, page_of
from service.club.leagues.tables import LeagueRow, MemberRow
from service.club.membership import join_requests, statuses
from service.club.membership.invitations import Invitation
from service.club.membership.statuses import Status
from service.club.membership.tables import AdmissionRow, InvitationRow, JoinRequestRow
from service.club.membership.tables import Way as Way
from service.club.players.players import find_player
from service.club.players.tables import PlayerRow
from service.text.phrases import Phrase, Text

WAYS = {
    Way.ADMIN: Phrase("An admin"),
    Way.APPROVAL: Phrase("Let in by an admin"),
    Way.INVITATION: Phrase("Came by an invitation"),
    Way.WITH_ALL: Phrase("Admitted with all who had played"),
}
STATUSES = {
    Status.WAITING: Phrase("Waiting for approval"),
    Status.DECLINED: Phrase("Declined by an admin"),
    Status.REMOVED: Phrase("Removed by an admin"),
    Status.OUTSIDE: Phrase("Not a member"),
}


@dataclass(frozen=True)
class Membership:
    player: Enrolled
    status: Status
    way: Way | None
    """How a member came in."""
    invitation: Invitation | None
    """The one by which they came or asked."""
    group: str | None
    """The title of an approved group that they are in."""
    since: datetime | None
    """When they were admitted, or asked to be."""
    request_id: int | None
    may_play: bool
    has_namesake: bool
    is_admin: bool
    """In Telegram, and so cannot be removed or signed in by another."""

    @property
    def id(self) -> int:
        return self.player.id

    @property
    def in_words(self) -> Text:
        if self.way is Way.GROUP:
            return Phrase("In the group {title}", title=self.group)
        return WAYS[self.way] if self.way else STATUSES[self.status]

    @property
    def guarded_invitation(self) -> Text | None:
        """What an admin who has removed them is told of the link that they came by."""
        if not (self.invitation and self.invitation.needs_approval):
            return None
        return Phrase(
            "Invitation {number} asks for approval, so a new account cannot walk in by it.",
            number=self.invitation.id,
        )


@dataclass(frozen=True)
class Counts:
    members: int
    waiting: int


def counts(club: Club) -> Counts:
    waiting = select(func.count()).select_from(join_requests.waiting(club).subquery())
    with club.database.read() as session:
        return Counts(statuses.count_members(session, club), session.scalars(waiting).one())


def search(
    club: Club,
    text: str = "",
    status: Status | None = None,
    before: int | None = None,
    size: int = PAGE,
) -> Page[Membership]:
    """As `roster.search` finds players, the newest first."""
    stands = statuses.stands(club, status) if status else true()
    found = _query(club).where(roster.matches(text), stands)
    with club.database.read() as session:
        return page_of(_read(session, club, newest(found, PlayerRow.id, before, size)), size)


def waiting(club: Club) -> tuple[Membership, ...]:
    """The longest waiting first."""
    found = _query(club).where(statuses.stands(club, Status.WAITING)).order_by(JoinRequestRow.id)
    with club.database.read() as session:
        return _read(session, club, found)


def of_player(club: Club, player_id: int) -> Membership:
    with club.database.read() as session:
        find_player(session, player_id)
        return _read(session, club, _query(club).where(PlayerRow.id == player_id))[0]


Row = Select[PlayerRow, str, AdmissionRow, JoinRequestRow, InvitationRow, str, bool]


def _query(club: Club) -> Row:
    approved = select(func.min(LeagueRow.title)).join(MemberRow).where(LeagueRow.approved)
    group = approved.where(MemberRow.player_id == PlayerRow.id).scalar_subquery()
    other = aliased(PlayerRow)
    namesake = select(other.id).where(other.name == PlayerRow.name, other.id != PlayerRow.id)
    invitation_id = func.coalesce(AdmissionRow.invitation_id, JoinRequestRow.invitation_id)
    rows = AdmissionRow, JoinRequestRow, InvitationRow
    return (
        select(PlayerRow, statuses.status(club), *rows, group, namesake.exists())
        .outerjoin_from(PlayerRow, AdmissionRow)
        .outerjoin_from(PlayerRow, JoinRequestRow)
        .outerjoin(InvitationRow, InvitationRow.id == invitation_id)
    )


def _read(session: Session, club: Club, query: Row) -> tuple[Membership, ...]:
    found = []
    for player, status, admission, request, invitation, group, namesake in session.execute(query):
        is_admin = player.telegram_id in club.admin_chats
        way = Way.ADMIN if is_admin else admission.way if admission else Way.GROUP
        is_let_in = status == Status.MEMBER or not club.members_only
        found.append(
            Membership(
                player=Enrolled.of(player),
                status=Status(status),
                way=way if status == Status.MEMBER else None,
                invitation=Invitation.of(invitation) if invitation else None,
                group=group,
                since=admission.admitted_at if admission else request.asked_at if request else None,
                request_id=request.id if request else None,
                may_play=is_let_in and not player.banned,
                has_namesake=namesake,
                is_admin=is_admin,
            )
        )
    return tuple(found)

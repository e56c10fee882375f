"""Where a player stands with the club, as conditions on a row of `players`.

They hold whatever the switch says, so that a club can gather its members before it closes.
"""

from enum import StrEnum

from sqlalchemy import ColumnElement, case, exists, func, select, true
from sqlalchemy.orm import Mapped, Session, aliased

from service.club.core.club import Club
from service.club.leagues.tables import LeagueRow, MemberRow
from service.club.membership.tables import AdmissionRow, JoinRequestRow, RemovalRow
from service.club.players.tables import PlayerRow


class Status(StrEnum):
    MEMBER = "member"
    WAITING = "waiting"
    DECLINED = "declined"
    REMOVED = "removed"
    OUTSIDE = "outside"


def _has(*which: ColumnElement[bool] | Mapped[bool]) -> ColumnElement[bool]:
    return exists().where(*which).correlate(PlayerRow)


IS_REMOVED = _has(RemovalRow.player_id == PlayerRow.id) | _has(
    RemovalRow.telegram_id == PlayerRow.telegram_id
)
_ON_TELEGRAM = PlayerRow.telegram_id.is_not(None)
_IN_AN_APPROVED_GROUP = _ON_TELEGRAM & _has(
    MemberRow.player_id == PlayerRow.id, MemberRow.league_id == LeagueRow.id, LeagueRow.approved
)
_IS_LET_IN = (_has(AdmissionRow.player_id == PlayerRow.id) | _IN_AN_APPROVED_GROUP) & ~IS_REMOVED

_OTHER = aliased(PlayerRow)
_ASKED = PlayerRow.id.in_(select(JoinRequestRow.player_id).correlate(None))
_NAMED_IN_A_REMOVAL = PlayerRow.id.in_(
    select(RemovalRow.player_id).union(
        select(_OTHER.id).where(_OTHER.telegram_id.in_(select(RemovalRow.telegram_id)))
    )
)


def is_member(club: Club) -> ColumnElement[bool]:
    return _IS_LET_IN | (_ON_TELEGRAM & PlayerRow.telegram_id.in_(club.admin_chats))


def status(club: Club) -> ColumnElement[str]:
    asked = JoinRequestRow.player_id == PlayerRow.id, JoinRequestRow.expires_at > club.now()
    return case(
        (is_member(club), Status.MEMBER.value),
        (IS_REMOVED, Status.REMOVED.value),
        (_has(*asked, JoinRequestRow.declined), Status.DECLINED.value),
        (_has(*asked, ~PlayerRow.banned), Status.WAITING.value),
        else_=Status.OUTSIDE.value,
    )


def stands(club: Club, wanted: Status) -> ColumnElement[bool]:
    """Where few can stand so, the search begins from them."""
    among = {Status.WAITING: _ASKED, Status.DECLINED: _ASKED, Status.REMOVED: _NAMED_IN_A_REMOVAL}
    return among.get(wanted, true()) & (status(club) == wanted.value)


def count_members(session: Session, club: Club) -> int:
    """The admissions, put right by looking only at the players for whom those do not decide."""
    admitted = _has(AdmissionRow.player_id == PlayerRow.id)
    in_groups = select(MemberRow.player_id).join(LeagueRow).where(LeagueRow.approved)
    admins = select(_OTHER.id).where(_OTHER.telegram_id.in_(club.admin_chats))
    players = select(func.count()).select_from(PlayerRow)
    counts = (
        select(func.count()).select_from(AdmissionRow),
        players.where(PlayerRow.id.in_(in_groups.union(admins)), ~admitted, is_member(club)),
        players.where(_NAMED_IN_A_REMOVAL, admitted, ~is_member(club)),
    )
    admissions, more, fewer = (session.scalars(each).one() for each in counts)
    return admissions + more - fewer


def find(session: Session, club: Club, player_id: int | None) -> Status:
    found = session.scalar(select(status(club)).where(PlayerRow.id == player_id))
    return Status(found or Status.OUTSIDE)


def of(club: Club, player_id: int | None) -> Status:
    """None is a visitor who is not signed in."""
    with club.database.read() as session:
        return find(session, club, player_id)

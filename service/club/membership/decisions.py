"""An admin's say about one person: let them in, turn their request down, or remove them."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.core import admin_log
from service.club.core.club import Club
from service.club.core.errors import Conflict
from service.club.membership import admission, invitations, join_requests, removals, statuses
from service.club.membership.join_requests import Event, News
from service.club.membership.statuses import Status
from service.club.membership.tables import AdmissionRow, InvitationRow, JoinRequestRow, Way
from service.club.players.players import find_player, lock_players
from service.club.players.tables import PlayerRow
from service.db.base import is_id
from service.text.phrases import Phrase

NOT_KEPT_OUT = Phrase(
    "For now anyone can play, so a removal keeps nobody out until PUZZLEDAY_MEMBERS_ONLY is on. "
    "To stop somebody now, ban them."
)


def admit(club: Club, admin: str, player_id: int) -> None:
    """Whether they are waiting, were declined or removed, or have never asked."""
    with club.database.write() as session:
        player = find_player(session, player_id, lock=True)
        if player.banned:
            raise Conflict(Phrase("That player is banned. Lift the ban first."))
        if removals.find(session, player) or not session.get(AdmissionRow, player_id):
            _let_in(session, club, admin, player)


def answer(club: Club, admin: str, player_id: int, approved: bool) -> bool:
    """Whether they were still waiting. If not, an earlier answer stands."""
    with club.database.write() as session:
        player = find_player(session, player_id, lock=True)
        if statuses.find(session, club, player_id) is not Status.WAITING:
            return False
        (_let_in if approved else _decline)(session, club, admin, player)
        return True


def answer_all(club: Club, admin: str, up_to: int, approved: bool) -> int:
    """Up to the last request that the admin was shown. Returns how many were waiting."""
    if not is_id(up_to):
        return 0
    shown = join_requests.waiting(club).where(JoinRequestRow.id <= up_to)
    askers = shown.with_only_columns(JoinRequestRow.player_id)
    with club.database.write() as session:
        lock_players(session, session.scalars(askers).all())
        # By invitation, so that two admins lock those in the same order too.
        player_ids = session.scalars(askers.order_by(JoinRequestRow.invitation_id)).all()
        for player_id in player_ids:
            player = find_player(session, player_id)
            (_let_in if approved else _decline)(session, club, admin, player)
        return len(player_ids)


def _let_in(session: Session, club: Club, admin: str, player: PlayerRow) -> None:
    request = join_requests.find(session, player.id)
    if not request and club.members_only and not admission.is_member(session, club, player.id):
        news = News(Event.LET_IN, int(club.now().timestamp()))
        join_requests.tell(session, club, player.telegram_id, news)
    removals.lift(session, player)
    if not session.get(AdmissionRow, player.id):
        invitation_id = request.invitation_id if request else None
        way = {"way": Way.APPROVAL, "invitation_id": invitation_id}
        session.add(AdmissionRow(player_id=player.id, admitted_at=club.now(), **way))
    if request:
        invitation = session.get_one(InvitationRow, request.invitation_id, with_for_update=True)
        # An admin may let in more than the invitation would have.
        invitation.used = min(invitation.used + 1, invitation.people)
        join_requests.tell(session, club, player.telegram_id, News(Event.APPROVED, request.id))
        session.delete(request)
    admin_log.record(session, club.now(), admin, "admit", f"player {player.id}")


def _decline(session: Session, club: Club, admin: str, player: PlayerRow) -> None:
    request = session.scalars(select(JoinRequestRow).filter_by(player_id=player.id)).one()
    request.declined, request.expires_at = True, club.now() + join_requests.LIFE
    join_requests.tell(session, club, player.telegram_id, News(Event.DECLINED, request.id))
    admin_log.record(session, club.now(), admin, "decline", f"player {player.id}")


def remove(club: Club, admin: str, player_id: int, reason: str) -> None:
    """All that they have earned stays.

    Anyone can make a new account, so the invitation that they came by asks for approval from now.
    """
    reason = admin_log.stated_reason(reason)
    with club.database.write() as session:
        player = find_player(session, player_id, lock=True)
        if player.telegram_id in club.admin_chats:
            raise Conflict(Phrase("An admin cannot be removed."))
        if removals.find(session, player):
            return
        removals.add(session, player, club.now())
        admin_log.record(session, club.now(), admin, "remove", f"player {player_id}", reason)
        if request := join_requests.find(session, player_id):
            session.delete(request)
        way_in = session.get(AdmissionRow, player_id)
        if way_in and way_in.invitation_id:
            invitations.set_approval(session, club, admin, way_in.invitation_id, True)


def admit_own_player(club: Club, admin: str, player_id: int) -> None:
    """An admin who plays stays a member when their session ends. It overrules no decision."""
    with club.database.write() as session:
        is_there = lock_players(session, [player_id])
        if is_there and statuses.find(session, club, player_id) is Status.OUTSIDE:
            session.add(AdmissionRow(player_id=player_id, way=Way.ADMIN, admitted_at=club.now()))
            admin_log.record(session, club.now(), admin, "admit", f"player {player_id}, their own")

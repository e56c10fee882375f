"""May this player in? Every adapter's gate asks here."""

from typing import Any

from sqlalchemy import exists, literal, or_, select, update
from sqlalchemy.orm import Session

from service.club.attempts.tables import AttemptRow
from service.club.core import admin_log
from service.club.core.club import Club
from service.club.core.errors import KeptOut
from service.club.leagues.tables import LeagueRow
from service.club.membership import join_requests, removals, statuses
from service.club.membership.statuses import Status
from service.club.membership.tables import AdmissionRow, JoinRequestRow, Way
from service.club.messaging.tables import ScheduleRow
from service.club.players.players import Player, find_player
from service.club.players.tables import PlayerRow
from service.db.base import Instant
from service.db.database import upsert
from service.text.phrases import Phrase

BANNED = Phrase("An admin has banned you from this club.")
REFUSALS = {
    Status.OUTSIDE: Phrase(
        "This club is for members only. To join, ask its admin for an invitation."
    ),
    Status.WAITING: Phrase("You have asked to join, and are waiting for an admin's answer."),
    Status.DECLINED: Phrase(
        "An admin has declined your request to join. If that is a mistake, speak to them."
    ),
    Status.REMOVED: Phrase(
        "An admin has removed you from this club, and only an admin can let you back in."
    ),
}


def may_enter(club: Club, player_id: int | None) -> bool:
    """None is a visitor who is not signed in."""
    if not club.members_only:
        return True
    with club.database.read() as session:
        return player_id is not None and is_member(session, club, player_id)


def require_entry(club: Club, player_id: int | None) -> None:
    if club.members_only and (refusal := REFUSALS.get(statuses.of(club, player_id))):
        raise KeptOut(refusal)


def refuse_if_banned(player: Player) -> None:
    """It takes the player whom the adapter has loaded anyway, and so costs no query."""
    if player.banned:
        raise KeptOut(BANNED)


def may_hear(club: Club, chat_id: int) -> bool:
    """Whether the bot may show anything of the club in a chat, be it a player's or a group's."""
    if not club.members_only or chat_id in club.admin_chats:
        return True
    with club.database.read() as session:
        if player_id := session.scalar(select(PlayerRow.id).filter_by(telegram_id=chat_id)):
            return is_member(session, club, player_id)
        return bool(session.scalar(select(LeagueRow.approved).filter_by(chat_id=chat_id)))


def is_member(session: Session, club: Club, player_id: int) -> bool:
    """Whatever the switch says, so that a club can gather its members before it closes."""
    found = select(PlayerRow.id).filter_by(id=player_id).where(statuses.is_member(club))
    return session.scalar(found) is not None


def is_shut_out(session: Session, club: Club, player_id: int) -> bool:
    """Whether they are kept out by a removal, which means nothing while the club is open."""
    return club.members_only and statuses.find(session, club, player_id) is Status.REMOVED


def is_an_admins(session: Session, club: Club, player: PlayerRow) -> bool:
    """Whether an admin plays as them, by their Telegram account or in a session of a link."""
    admission = session.get(AdmissionRow, player.id)
    return player.telegram_id in club.admin_chats or bool(admission and admission.way is Way.ADMIN)


def admit_all(club: Club, admin: str) -> int:
    """Admit all who have played or subscribed, as no outsider can. Returns how many were new.

    Those who were removed or declined stay out.
    """
    now = club.now()
    took_part = or_(
        exists().where(AttemptRow.player_id == PlayerRow.id),
        exists().where(ScheduleRow.chat_id == PlayerRow.telegram_id),
    )
    undecided = statuses.status(club).in_([Status.OUTSIDE.value, Status.WAITING.value])
    admission = PlayerRow.id, literal(now, Instant), literal(Way.WITH_ALL.value)
    outside = select(*admission).where(took_part, undecided)
    with club.database.write() as session:
        admitted = session.scalars(
            upsert(session, AdmissionRow)
            .from_select(["player_id", "admitted_at", "way"], outside)
            .on_conflict_do_nothing()
            .returning(AdmissionRow.player_id)
        ).all()
        admin_log.record(session, now, admin, "admit-all", f"players admitted: {len(admitted)}")
        return len(admitted)


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    for table in (AdmissionRow, JoinRequestRow):
        if session.scalar(select(table.player_id).filter_by(player_id=to_id)) is None:
            session.execute(update(table).filter_by(player_id=from_id).values(player_id=to_id))
    if removal := removals.find(session, find_player(session, from_id)):
        removals.add(session, find_player(session, to_id), removal.removed_at)


def export(session: Session, player_id: int) -> dict[str, Any]:
    rows = {
        "admission": session.get(AdmissionRow, player_id),
        "join_request": join_requests.find(session, player_id),
        "removal": removals.find(session, find_player(session, player_id)),
    }
    return {name: row and row.as_dict() for name, row in rows.items()}

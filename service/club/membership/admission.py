"""May this player in? Every adapter's gate asks here."""

from typing import Any

from sqlalchemy import ColumnElement, exists, literal, or_, select, update
from sqlalchemy.orm import Session

from service.club.attempts.tables import AttemptRow
from service.club.core import admin_log
from service.club.core.club import Club
from service.club.core.errors import KeptOut
from service.club.leagues.tables import LeagueRow, MemberRow
from service.club.membership.tables import AdmissionRow
from service.club.messaging.tables import ScheduleRow
from service.club.players.players import Player
from service.club.players.tables import PlayerRow
from service.db.base import Instant
from service.db.database import upsert
from service.text.phrases import Phrase

BANNED = Phrase("An admin has banned you from this club.")


def may_enter(club: Club, player_id: int | None) -> bool:
    """None is a visitor who is not signed in."""
    if not club.members_only:
        return True
    with club.database.read() as session:
        return player_id is not None and is_member(session, club, player_id)


def require_entry(club: Club, player_id: int | None) -> None:
    if not may_enter(club, player_id):
        raise KeptOut(
            Phrase("This club is for members only. To join, ask its admin for an invitation.")
        )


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
    found = select(PlayerRow.id).filter_by(id=player_id).where(_membership(club))
    return session.scalar(found) is not None


def _membership(club: Club) -> ColumnElement[bool]:
    in_an_approved_group = exists().where(
        MemberRow.player_id == PlayerRow.id, MemberRow.league_id == LeagueRow.id, LeagueRow.approved
    )
    return or_(
        exists().where(AdmissionRow.player_id == PlayerRow.id),
        PlayerRow.telegram_id.is_not(None)
        & (PlayerRow.telegram_id.in_(club.admin_chats) | in_an_approved_group),
    )


def admit_all(club: Club, admin: str) -> int:
    """Admit all who have played or subscribed, as no outsider can. Returns how many were new."""
    now = club.now()
    took_part = or_(
        exists().where(AttemptRow.player_id == PlayerRow.id),
        exists().where(ScheduleRow.chat_id == PlayerRow.telegram_id),
    )
    outside = select(PlayerRow.id, literal(now, Instant)).where(took_part, ~_membership(club))
    with club.database.write() as session:
        admitted = session.scalars(
            upsert(session, AdmissionRow)
            .from_select(["player_id", "admitted_at"], outside)
            .on_conflict_do_nothing()
            .returning(AdmissionRow.player_id)
        ).all()
        admin_log.record(session, now, admin, "admit-all", f"players admitted: {len(admitted)}")
        return len(admitted)


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    if session.get(AdmissionRow, to_id) is None:
        session.execute(update(AdmissionRow).filter_by(player_id=from_id).values(player_id=to_id))


def export(session: Session, player_id: int) -> dict[str, Any]:
    row = session.get(AdmissionRow, player_id)
    return {"admission": row and row.as_dict()}

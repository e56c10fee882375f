"""The two ways into the admin pages: a one-time link, and an admin's Telegram account."""

import secrets
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.orm import Session

from service.club.admin.tables import AdminKeyRow
from service.club.core import admin_log
from service.club.core.clock_steps import Step
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.players.players import digest
from service.club.players.tables import PlayerRow
from service.text.phrases import Phrase

LINK_LIFE = timedelta(minutes=10)
SESSION_LIFE = timedelta(hours=12)


def new_link(club: Club, admin: str) -> str:
    """The link's secret."""
    now = club.now()
    with club.database.write() as session:
        session.execute(delete(AdminKeyRow).where(AdminKeyRow.expires_at <= now))
        admin_log.record(session, now, admin, "admin-link", "")
        return _new_key(session, f"{admin} (web)", now + LINK_LIFE, is_link=True)


def look_at_link(club: Club, secret: str) -> None:
    """Looking does not use it up, since a chat's link preview looks too."""
    if _holder(club, secret, is_link=True) is None:
        raise _spent()


def use_link(club: Club, secret: str) -> str:
    """The new session's secret."""
    now = club.now()
    with club.database.write() as session:
        used = delete(AdminKeyRow).where(*_valid(secret, now, is_link=True))
        admin = session.scalar(used.returning(AdminKeyRow.admin))
        if admin is None:
            raise _spent()
        admin_log.record(session, now, admin, "sign-in", "")
        return _new_key(session, admin, now + SESSION_LIFE, is_link=False)


def admin_of_session(club: Club, secret: str) -> str | None:
    return _holder(club, secret, is_link=False)


def admin_of_player(club: Club, player_id: int) -> str | None:
    with club.database.read() as session:
        telegram_id = session.scalar(select(PlayerRow.telegram_id).filter_by(id=player_id))
    return telegram_admin(telegram_id) if telegram_id in club.admin_chats else None


def telegram_admin(telegram_id: int) -> str:
    """Their name in the log."""
    return f"telegram:{telegram_id}"


def end_session(club: Club, secret: str) -> None:
    with club.database.write() as session:
        ended = delete(AdminKeyRow).filter_by(digest=digest(secret))
        if admin := session.scalar(ended.returning(AdminKeyRow.admin)):
            admin_log.record(session, club.now(), admin, "sign-out", "")


def end_all_sessions(club: Club, admin: str) -> None:
    """Links that have not been used yet go too."""
    with club.database.write() as session:
        session.execute(delete(AdminKeyRow))
        admin_log.record(session, club.now(), admin, "sign-out", "every session and link")


def follow_the_clock(session: Session, step: Step) -> None:
    is_link = AdminKeyRow.is_link.is_(True)
    step.move_deadline(session, AdminKeyRow.expires_at, LINK_LIFE, is_link)
    step.move_deadline(session, AdminKeyRow.expires_at, SESSION_LIFE, ~is_link)


def _new_key(session: Session, admin: str, expires_at: datetime, is_link: bool) -> str:
    secret = secrets.token_urlsafe(32)
    session.add(
        AdminKeyRow(digest=digest(secret), is_link=is_link, admin=admin, expires_at=expires_at)
    )
    return secret


def _holder(club: Club, secret: str, is_link: bool) -> str | None:
    with club.database.read() as session:
        return session.scalar(select(AdminKeyRow.admin).where(*_valid(secret, club.now(), is_link)))


def _valid(secret: str, now: datetime, is_link: bool) -> tuple[ColumnElement[bool], ...]:
    unexpired = AdminKeyRow.expires_at > now
    return AdminKeyRow.digest == digest(secret), AdminKeyRow.is_link == is_link, unexpired


def _spent() -> NotFound:
    return NotFound(Phrase("That admin link has expired or been used. Make a new one."))

"""What an admin can do to a player: rename, hide or ban them, and strike out a best."""

from sqlalchemy import delete
from sqlalchemy.orm import Session

from service.club.attempts.scoring import clock_face
from service.club.core import admin_log
from service.club.core.club import Club
from service.club.core.errors import Conflict
from service.club.messaging import posts
from service.club.players.names import checked_name
from service.club.players.players import find_player
from service.club.players.tables import BannedAccountRow, PlayerRow
from service.club.time_attack import time_attack
from service.text.phrases import Phrase


def moderate(
    club: Club,
    player_id: int,
    admin: str,
    reason: str,
    *,
    name: str | None = None,
    hidden: bool | None = None,
    banned: bool | None = None,
) -> None:
    """What is not given stays as it is, and only what changes is logged."""
    with club.database.write() as session:
        row, changes = find_player(session, player_id, lock=True), {}
        if name is not None and (name := checked_name(name, row.name)) != row.name:
            changes["rename"] = f"player {row.id}: {row.name} became {name}"
            row.name = name
        if hidden is not None and hidden != row.hidden_by_admin:
            changes["hide" if hidden else "unhide"] = f"player {row.id}"
            row.hidden_by_admin = hidden
        if banned is not None and banned != row.banned:
            changes["ban" if banned else "unban"] = f"player {row.id}"
            _set_ban(session, club, row, banned)
        for action, details in changes.items():
            admin_log.record(session, club.now(), admin, action, details, reason)
        if changes:
            posts.rename(session, player_id, club.now())


def _set_ban(session: Session, club: Club, row: PlayerRow, banned: bool) -> None:
    if banned and row.telegram_id in club.admin_chats:
        raise Conflict(Phrase("An admin cannot be banned."))
    row.banned = banned
    session.execute(delete(BannedAccountRow).filter_by(telegram_id=row.telegram_id))
    if banned and row.telegram_id:
        session.add(BannedAccountRow(telegram_id=row.telegram_id))


def strike_out_best(club: Club, player_id: int, admin: str, reason: str) -> None:
    """Of time attack. Their next run sets a new one."""
    with club.database.write() as session:
        find_player(session, player_id, lock=True)
        best = time_attack.strike_out_best(session, player_id, club.now())
        details = f"time attack: {best.solved} in {clock_face(best.time_ms)} of player {player_id}"
        admin_log.record(session, club.now(), admin, "void", details, reason)

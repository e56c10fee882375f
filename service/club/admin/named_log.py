"""The admins' log with its players named as they are now.

An entry says "player 12", which stays true whatever becomes of them.
"""

import re
from dataclasses import dataclass

from sqlalchemy import select

from service.club.admin.roster import Enrolled
from service.club.core import admin_log
from service.club.core.admin_log import AdminAction
from service.club.core.club import Club
from service.club.core.paging import PAGE, Page
from service.club.players import former_ids
from service.club.players.tables import PlayerRow

ABOUT_A_PLAYER = {
    *("rename", "hide", "unhide", "ban", "unban", "void", "clear", "preview"),
    *("admit", "decline", "remove", "sign-in-link"),
}
"""Other actions may hold a title, which can say "player 12" too. In these, a name comes later."""
MENTION = re.compile(r"\bplayer (\d{1,18})\b")
IN_TELEGRAM = re.compile(r"telegram:(\d{1,18})")


@dataclass(frozen=True)
class NamedAction(AdminAction):
    player: Enrolled | None
    """Whom it is about, or the player whom they have been joined to. None if they are gone."""
    admin_player: Enrolled | None
    """Who did it, if that was an admin in Telegram."""

    @property
    def mention(self) -> re.Match[str] | None:
        return _mention(self)


def page(club: Club, before: int | None = None, size: int = PAGE) -> Page[NamedAction]:
    log = admin_log.page(club, before, size)
    about = {each.id: int(found[1]) for each in log.entries if (found := _mention(each))}
    by = {
        each.id: int(found[1]) for each in log.entries if (found := IN_TELEGRAM.match(each.admin))
    }
    with club.database.read() as session:
        present = former_ids.present_ids(session, set(about.values()))
        named = PlayerRow.id.in_(present.values()) | PlayerRow.telegram_id.in_(by.values())
        found_players = [
            Enrolled.of(row) for row in session.scalars(select(PlayerRow).where(named))
        ]
    by_id = {each.id: each for each in found_players}
    by_telegram_id = {each.telegram_id: each for each in found_players}
    players = {entry: by_id.get(present[player_id]) for entry, player_id in about.items()}
    admins = {entry: by_telegram_id.get(telegram_id) for entry, telegram_id in by.items()}
    entries = (
        NamedAction(**vars(each), player=players.get(each.id), admin_player=admins.get(each.id))
        for each in log.entries
    )
    return Page(tuple(entries), log.older_than)


def _mention(entry: AdminAction) -> re.Match[str] | None:
    return MENTION.search(entry.details) if entry.action in ABOUT_A_PLAYER else None

"""Who is behind a chat: a player, a group, or nobody yet."""

from dataclasses import dataclass

from sqlalchemy import bindparam, select

from service.club.core.club import Club
from service.club.leagues.tables import LeagueRow
from service.club.messaging.chats import set_language
from service.club.messaging.tables import ChatRow, ScheduleRow, Topic
from service.club.players.tables import PlayerRow
from service.db.base import Integer64
from service.db.prepared import Prepared


@dataclass(frozen=True)
class Address:
    """Who is behind a chat, and how to speak to them."""

    player_id: int | None
    banned: bool
    group_id: int | None
    thread_id: int | None
    language: str | None
    level: str | None
    """The level whose grid this subscriber gets in place of the card."""
    prompt: str | None


_CHAT_ID = bindparam("chat", type_=Integer64)
_ASKED = select(_CHAT_ID.label("id")).subquery()
_ADDRESS = Prepared(
    select(
        PlayerRow.id,
        PlayerRow.banned,
        PlayerRow.language,
        LeagueRow.id,
        ChatRow.thread_id,
        ChatRow.language,
        ChatRow.prompt,
        ScheduleRow.level,
    )
    .select_from(_ASKED)
    .outerjoin(PlayerRow, PlayerRow.telegram_id == _ASKED.c.id)
    .outerjoin(LeagueRow, LeagueRow.chat_id == _ASKED.c.id)
    .outerjoin(ChatRow, ChatRow.id == _ASKED.c.id)
    .outerjoin(
        ScheduleRow, (ScheduleRow.chat_id == _ASKED.c.id) & (ScheduleRow.topic == Topic.DAILY)
    )
)


def address(club: Club, chat_id: int, client_language: str | None = None) -> Address:
    """A client's language is kept for deliveries, but the player's own choice beats it."""
    [row] = club.database.fetch(_ADDRESS, chat=chat_id)
    player_id, banned, chosen_language, group_id, thread_id, chat_language, prompt, level = row
    if client_language and client_language != chat_language:
        set_language(club, chat_id, client_language)
    return Address(
        player_id=player_id,
        banned=bool(banned),
        group_id=group_id,
        thread_id=thread_id,
        language=chosen_language or client_language or chat_language,
        level=level,
        prompt=prompt,
    )

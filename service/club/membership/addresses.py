"""Who is behind a chat: a player, a group, or nobody yet."""

from dataclasses import dataclass

from sqlalchemy import select

from service.club.core.club import Club
from service.club.leagues.tables import LeagueRow
from service.club.messaging.chats import (
    set_language,
)
from service.club.messaging.tables import ChatRow, ScheduleRow, Topic
from service.club.players.tables import PlayerRow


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


def address(club: Club, chat_id: int, client_language: str | None = None) -> Address:
    """A client's language is kept for deliveries, but the player's own choice beats it."""
    with club.database.read() as session:
        chat = session.get(ChatRow, chat_id) or ChatRow()
        player = session.scalar(select(PlayerRow).filter_by(telegram_id=chat_id))
        daily = session.get(ScheduleRow, (chat_id, Topic.DAILY))
        group_id = session.scalar(select(LeagueRow.id).filter_by(chat_id=chat_id))
    if client_language and client_language != chat.language:
        set_language(club, chat_id, client_language)
    return Address(
        player_id=player.id if player else None,
        banned=player.banned if player else False,
        group_id=group_id,
        thread_id=chat.thread_id,
        language=(player.language if player else None) or client_language or chat.language,
        level=daily.level if daily else None,
        prompt=chat.prompt,
    )

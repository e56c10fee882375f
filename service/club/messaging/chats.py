"""What the bot remembers of a chat: its zone, its language, and what it was last asked."""

from datetime import tzinfo

from sqlalchemy.orm import Session

from service.club.core.club import Club
from service.club.messaging.local_time import find_zone
from service.club.messaging.tables import ChatRow
from service.db.database import upsert


def set_language(club: Club, chat_id: int, language: str) -> None:
    with club.database.write() as session:
        locked_chat(session, chat_id).language = language


def set_prompt(club: Club, chat_id: int, prompt: str | None) -> None:
    with club.database.write() as session:
        locked_chat(session, chat_id).prompt = prompt


def leave_thread(club: Club, chat_id: int) -> None:
    with club.database.write() as session:
        locked_chat(session, chat_id).thread_id = None


def locked_chat(session: Session, chat_id: int) -> ChatRow:
    session.execute(upsert(session, ChatRow).values(id=chat_id).on_conflict_do_nothing())
    return session.get_one(ChatRow, chat_id, with_for_update=True)


def zone_of(club: Club, timezone: str | None) -> tzinfo:
    return find_zone(timezone) if timezone else club.zone

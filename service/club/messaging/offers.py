"""The offer of a subscription, which somebody who comes in from a group gets once."""

from service.club.core.club import Club
from service.club.messaging.chats import locked_chat
from service.club.messaging.tables import ChatRow, ScheduleRow, Topic


def is_due(club: Club, chat_id: int) -> bool:
    with club.database.read() as session:
        chat = session.get(ChatRow, chat_id)
        return not (chat and chat.offered) and not session.get(ScheduleRow, (chat_id, Topic.DAILY))


def note_made(club: Club, chat_id: int) -> None:
    with club.database.write() as session:
        locked_chat(session, chat_id).offered = True

"""Who is in a chat, and what is pinned there."""

from demo.botapi.chats import Chat, Content
from demo.botapi.members import BOT
from demo.botapi.wire import Json, Overtaken
from demo.botapi.world import World


def get_chat(world: World, *, chat_id: int | str) -> Json:
    return world.open_chat(chat_id).profile


def get_chat_member(world: World, *, chat_id: int | str, user_id: int) -> Json:
    chat = world.open_chat(chat_id)
    if chat.withholds_members and not chat.bot_is_admin:
        raise Overtaken("CHAT_ADMIN_REQUIRED")
    if user_id not in world.users:
        raise Overtaken("PARTICIPANT_ID_INVALID")
    return chat.member(world.users[user_id])


def get_chat_administrators(world: World, *, chat_id: int | str) -> list[Json]:
    chat = world.open_chat(chat_id)
    admins = (each for each, role in chat.statuses.items() if role in ("creator", "administrator"))
    return [chat.member(world.users[each]) for each in admins]


def pin_chat_message(
    world: World, *, chat_id: int | str, message_id: int, disable_notification: bool = False
) -> bool:
    chat = _pinnable(world, chat_id)
    message = chat.find(message_id, "pin")
    message.pinned = True
    notice = Content(service={"pinned_message": message.to_json(nested=True)})
    chat.unread.remove(world.post(chat, BOT, notice, silent=disable_notification))
    return True


def unpin_chat_message(world: World, *, chat_id: int | str, message_id: int) -> bool:
    _pinnable(world, chat_id).find(message_id, "unpin").pinned = False
    return True


def _pinnable(world: World, chat_id: int | str) -> Chat:
    chat = world.open_chat(chat_id)
    if not (chat.is_private or chat.bot_is_admin):
        raise Overtaken("not enough rights to manage pinned messages in the chat")
    return chat

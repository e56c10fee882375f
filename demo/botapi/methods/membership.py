"""Who is in a chat."""

from demo.botapi.wire import BadRequest, Json
from demo.botapi.world import World


def get_chat_member(world: World, *, chat_id: int | str, user_id: int) -> Json:
    chat = world.open_chat(chat_id)
    if user_id not in world.users:
        raise BadRequest("user not found")
    return chat.member(world.users[user_id])

"""The bot's own profile and command menus."""

import re
from typing import Literal

from demo.botapi.members import BOT
from demo.botapi.wire import ApiObject, BadRequest, Json
from demo.botapi.world import World

MAX_COMMANDS = 100
MAX_DESCRIPTION_LENGTH = 256


class BotCommand(ApiObject):
    command: str
    description: str


class BroadScope(ApiObject):
    type: Literal["default", "all_private_chats", "all_group_chats", "all_chat_administrators"]


class ChatScope(ApiObject):
    type: Literal["chat", "chat_administrators"]
    chat_id: int | str


class MemberScope(ApiObject):
    type: Literal["chat_member"]
    chat_id: int | str
    user_id: int


Scope = BroadScope | ChatScope | MemberScope
DEFAULT_SCOPE = BroadScope(type="default")


def get_me(world: World) -> Json:
    return BOT | {"can_join_groups": True, "can_read_all_group_messages": False}


def set_my_commands(
    world: World,
    *,
    commands: list[BotCommand],
    scope: Scope = DEFAULT_SCOPE,
    language_code: str = "",
) -> bool:
    if len(commands) > MAX_COMMANDS:
        raise BadRequest("BOT_COMMANDS_TOO_MUCH")
    for entry in commands:
        if not re.fullmatch("[a-z0-9_]{1,32}", entry.command):
            raise BadRequest("BOT_COMMAND_INVALID")
        if not 1 <= len(entry.description.strip()) <= MAX_DESCRIPTION_LENGTH:
            raise BadRequest("BOT_COMMAND_DESCRIPTION_INVALID")
    menu = {entry.command: entry.description for entry in commands}
    world.menus[_audience(world, scope), _checked_language(language_code)] = menu
    return True


def delete_my_commands(
    world: World, *, scope: Scope = DEFAULT_SCOPE, language_code: str = ""
) -> bool:
    world.menus.pop((_audience(world, scope), _checked_language(language_code)), None)
    return True


def _audience(world: World, scope: Scope) -> str:
    if isinstance(scope, BroadScope):
        return scope.type
    chat = world.chat(scope.chat_id)
    if chat.is_channel:
        raise BadRequest("can't change commands in channel chats")
    if chat.is_private and scope.type != "chat":
        raise BadRequest("can't use specified scope in private chats")
    if isinstance(scope, MemberScope):
        return f"{scope.type}:{chat.id}:{scope.user_id}"
    return f"{scope.type}:{chat.id}"


def _checked_language(code: str) -> str:
    if not re.fullmatch("([a-z]{2})?", code):
        raise BadRequest("invalid language code specified")
    return code

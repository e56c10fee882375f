"""Changes to messages already sent. An edit that gives no keyboard removes the one there."""

from dataclasses import replace
from datetime import timedelta
from typing import Literal

from demo.botapi.chats import Content, Message
from demo.botapi.keyboards import NO_KEYBOARD, InlineKeyboardMarkup, check_keyboard
from demo.botapi.markup import parse_caption, parse_text
from demo.botapi.methods.sending import LinkPreviewOptions
from demo.botapi.wire import ApiError, ApiObject, BadRequest, Json, Overtaken, Upload
from demo.botapi.world import World

DELETABLE_FOR = timedelta(hours=48)


class InputMedia(ApiObject):
    type: Literal["photo", "document"]
    media: Upload | str
    caption: str = ""
    parse_mode: str | None = None


def edit_message_text(
    world: World,
    *,
    chat_id: int | str,
    message_id: int,
    text: str,
    parse_mode: str | None = None,
    reply_markup: InlineKeyboardMarkup = NO_KEYBOARD,
    link_preview_options: LinkPreviewOptions | None = None,
) -> Json:
    message = _editable(world, chat_id, message_id)
    if message.content.file:
        raise BadRequest("there is no text in the message to edit")
    return _edit(world, message, Content(parse_text(text, parse_mode), keyboard=reply_markup))


def edit_message_caption(
    world: World,
    *,
    chat_id: int | str,
    message_id: int,
    caption: str = "",
    parse_mode: str | None = None,
    reply_markup: InlineKeyboardMarkup = NO_KEYBOARD,
) -> Json:
    message = _editable(world, chat_id, message_id)
    if not message.content.file:
        raise BadRequest("there is no caption in the message to edit")
    words = parse_caption(caption, parse_mode)
    return _edit(world, message, Content(words, message.content.file, reply_markup))


def edit_message_media(
    world: World,
    *,
    chat_id: int | str,
    message_id: int,
    media: InputMedia,
    reply_markup: InlineKeyboardMarkup = NO_KEYBOARD,
) -> Json:
    message = _editable(world, chat_id, message_id)
    words = parse_caption(media.caption, media.parse_mode)
    file = world.files.accept(media.type, media.media)
    return _edit(world, message, Content(words, file, reply_markup))


def edit_message_reply_markup(
    world: World,
    *,
    chat_id: int | str,
    message_id: int,
    reply_markup: InlineKeyboardMarkup = NO_KEYBOARD,
) -> Json:
    message = _editable(world, chat_id, message_id)
    return _edit(world, message, replace(message.content, keyboard=reply_markup))


def delete_message(world: World, *, chat_id: int | str, message_id: int) -> bool:
    chat = world.open_chat(chat_id)
    message = chat.find(message_id, "delete")
    has_right = message.is_from_bot or chat.is_private or chat.bot_is_admin
    if not has_right:  # Rights come and go, so a correct bot may try.
        raise Overtaken("message can't be deleted")
    if world.clock() - message.date >= DELETABLE_FOR:
        raise BadRequest("message can't be deleted")
    chat.delete(message)
    return True


def _editable(world: World, chat_id: int | str, message_id: int) -> Message:
    message = world.open_chat(chat_id).find(message_id, "edit")
    if not message.is_from_bot:
        raise BadRequest("message can't be edited")
    return message


def _edit(world: World, message: Message, content: Content) -> Json:
    check_keyboard(content.keyboard, private_chat=message.chat.is_private)
    if content.looks_like(message.content):
        # Not counted as a refusal: a double tap draws this from a correct bot.
        raise ApiError(
            400,
            "Bad Request: message is not modified: specified new message content and reply markup "
            "are exactly the same as a current content and reply markup of the message",
        )
    world.count_against_limits(message.chat)
    message.edit(content, world.clock())
    return message.to_json()

"""New messages, and answers to taps. Options that change only how a client looks are ignored."""

from typing import Literal

from demo.botapi.chats import Chat, Content, Message
from demo.botapi.keyboards import NO_KEYBOARD, InlineKeyboardMarkup, check_keyboard
from demo.botapi.markup import parse_caption, parse_text
from demo.botapi.members import BOT
from demo.botapi.wire import ApiError, ApiObject, BadRequest, Json, Upload
from demo.botapi.world import World

MAX_CALLBACK_ANSWER_LENGTH = 200

ChatAction = Literal[
    "typing",
    "upload_photo",
    "record_video",
    "upload_video",
    "record_voice",
    "upload_voice",
    "upload_document",
    "choose_sticker",
    "find_location",
    "record_video_note",
    "upload_video_note",
]


class LinkPreviewOptions(ApiObject):
    is_disabled: bool = False
    url: str | None = None
    prefer_small_media: bool = False
    prefer_large_media: bool = False
    show_above_text: bool = False


class ReplyParameters(ApiObject):
    message_id: int
    allow_sending_without_reply: bool = False
    quote_parse_mode: str | None = None


def send_message(
    world: World,
    *,
    chat_id: int | str,
    message_thread_id: int | None = None,
    text: str,
    parse_mode: str | None = None,
    reply_markup: InlineKeyboardMarkup = NO_KEYBOARD,
    reply_parameters: ReplyParameters | None = None,
    link_preview_options: LinkPreviewOptions | None = None,
    disable_notification: bool = False,
    protect_content: bool = False,
) -> Json:
    content = Content(parse_text(text, parse_mode), keyboard=reply_markup)
    return _send(world, chat_id, content, reply_parameters, message_thread_id, disable_notification)


def send_photo(
    world: World,
    *,
    chat_id: int | str,
    message_thread_id: int | None = None,
    photo: Upload | str,
    caption: str = "",
    parse_mode: str | None = None,
    reply_markup: InlineKeyboardMarkup = NO_KEYBOARD,
    reply_parameters: ReplyParameters | None = None,
    show_caption_above_media: bool = False,
    has_spoiler: bool = False,
    disable_notification: bool = False,
    protect_content: bool = False,
) -> Json:
    world.open_chat(chat_id).check_photos()
    file = world.files.accept("photo", photo)
    content = Content(parse_caption(caption, parse_mode), file, reply_markup)
    return _send(world, chat_id, content, reply_parameters, message_thread_id, disable_notification)


def send_document(
    world: World,
    *,
    chat_id: int | str,
    message_thread_id: int | None = None,
    document: Upload | str,
    caption: str = "",
    parse_mode: str | None = None,
    reply_markup: InlineKeyboardMarkup = NO_KEYBOARD,
    reply_parameters: ReplyParameters | None = None,
    disable_content_type_detection: bool = False,
    disable_notification: bool = False,
    protect_content: bool = False,
) -> Json:
    file = world.files.accept("document", document)
    content = Content(parse_caption(caption, parse_mode), file, reply_markup)
    return _send(world, chat_id, content, reply_parameters, message_thread_id, disable_notification)


def send_chat_action(
    world: World, *, chat_id: int | str, action: ChatAction, message_thread_id: int | None = None
) -> bool:
    world.open_chat(chat_id).check_thread(message_thread_id)
    return True


def answer_callback_query(
    world: World,
    *,
    callback_query_id: str,
    text: str = "",
    show_alert: bool = False,
    cache_time: int = 0,
) -> bool:
    tap = world.taps.get(callback_query_id)
    if tap is None or tap.answered:
        raise BadRequest("query is too old and response timeout expired or query ID is invalid")
    if len(text) > MAX_CALLBACK_ANSWER_LENGTH:
        raise BadRequest("MESSAGE_TOO_LONG")
    tap.answered, tap.answer = True, text or None
    return True


def _send(
    world: World,
    chat_id: int | str,
    content: Content,
    reply: ReplyParameters | None,
    thread: int | None,
    silent: bool,
) -> Json:
    chat = world.open_chat(chat_id)
    check_keyboard(content.keyboard, private_chat=chat.is_private)
    chat.check_thread(thread)
    replied = _replied(chat, reply) if reply else None
    world.count_against_limits(chat)
    return world.post(chat, BOT, content, replied, thread=thread, silent=silent).to_json()


def _replied(chat: Chat, reply: ReplyParameters) -> Message | None:
    try:
        return chat.find(reply.message_id, "be replied")
    except ApiError:
        if reply.allow_sending_without_reply:
            return None
        raise

"""Keep an attempt on one message: edit it while it is in view, and move it down once it is not."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.chats import PrivateChat
from bot.markup import lines
from bot.reply import Reply
from bot.retries import MessageGone
from service.club.play import live_boards
from service.club.play.live_boards import A_SCREENFUL, LiveBoard, Place

# Shorter than the smallest grid.
LONGEST_ENTRY = 32

Show = Callable[[PrivateChat, LiveBoard, Reply], Awaitable[None]]


async def look(chat: PrivateChat, attempt_id: int) -> LiveBoard:
    return await chat.do(live_boards.look, chat.player_id, attempt_id, chat.chat_id)


def is_tapped(chat: PrivateChat, board: LiveBoard) -> bool:
    """Whether the update comes from a button of its own message."""
    return chat.message is not None and chat.message.id == board.place.message_id


def has_answered(chat: PrivateChat, board: LiveBoard) -> bool:
    """Whether the message is an edit of one that it has acted on. Some edits change nothing."""
    origin = chat.origin
    return bool(origin and origin.is_edit and (origin.message_id or 0) <= board.last_message)


async def keep(chat: PrivateChat, board: LiveBoard) -> None:
    if (origin := chat.origin) and origin.message_id:
        board = replace(board, last_message=max(board.last_message, origin.message_id))
    await chat.do(live_boards.keep, board, chat.chat_id, chat.arrival.id if chat.arrival else None)
    await chat.drop_prompt()  # They have gone back to their puzzle without answering.


async def answer(chat: PrivateChat, board: LiveBoard, reply: Reply) -> None:
    """For a command or a button. Only the board's own buttons are answered in place."""
    await (redraw if is_tapped(chat, board) else bring_down)(chat, board, reply)


async def follow(chat: PrivateChat, board: LiveBoard, reply: Reply) -> None:
    """For an entry, which leaves the board where it is for as long as it can be seen."""
    board = replace(board, place=board.place.under(_entries_added(chat)))
    await (redraw if board.place.is_in_view else bring_down)(chat, board, reply)


def _entries_added(chat: PrivateChat) -> int:
    """Whoever sends a grid, writes in a group or taps elsewhere is not looking at the board."""
    text, origin = chat.message and chat.message.text, chat.origin
    if not (text and len(text) <= LONGEST_ENTRY and origin and origin.message_id):
        return A_SCREENFUL
    return 0 if origin.is_edit else 1


async def redraw(chat: PrivateChat, board: LiveBoard, reply: Reply) -> None:
    await keep(chat, board)
    await edit(chat, board, reply)


async def edit(chat: PrivateChat, board: LiveBoard, reply: Reply) -> None:
    """Of a board that has been kept."""
    assert board.place.message_id, "only a board that has been sent is edited"
    try:
        await chat.edit(board.place.message_id, reply)
    except MessageGone:
        await bring_down(chat, board, reply)


async def bring_down(chat: PrivateChat, board: LiveBoard, reply: Reply) -> None:
    await moved(chat, board, await chat.say(replace(reply, attempt_id=board.attempt.id)))


async def moved(chat: PrivateChat, board: LiveBoard, message_id: int | None) -> None:
    """It has been sent anew. Without an id, the old message stands until the new one arrives."""
    place = Place(message_id) if message_id else board.place.under(A_SCREENFUL)
    await keep(chat, replace(board, place=place))
    if message_id and board.place.message_id and board.place.message_id != message_id:
        await remove(chat, board.place.message_id)


async def remove(chat: PrivateChat, message_id: int) -> None:
    if not await chat.delete(message_id):
        with suppress(MessageGone):
            await chat.edit(message_id, Reply(lines()), only="buttons")


async def close(chat: PrivateChat, board: LiveBoard, reply: Reply) -> None:
    """Its last look, wherever it is."""
    if board.place.message_id:
        with suppress(MessageGone):
            await chat.edit(board.place.message_id, reply)

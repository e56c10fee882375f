"""`/drill`, and all that is tapped or typed while a drill is what the chat shows."""

import re

from bot.buttons import NotOurs, Press, by_id
from bot.chats import PrivateChat
from bot.handlers.in_place import show_in_place
from bot.live_board import LONGEST_ENTRY
from bot.messages import drills as messages
from bot.reply import Reply
from service.club.core.errors import Invalid
from service.club.drills import at_hand, dealing, drills, mastery
from service.club.play import recognising
from service.puzzles.hint import Depth

FOR_THE_BOARD = ("hint", "check", "giveup", "undo", "notes", "pause")
"""Under a drill, these must not reach the puzzle above it, where a hint or a check has a price."""
NAMES_A_CELL = re.compile(r"\br\d+ ?c\d|\bcol|[行列]", re.IGNORECASE)
KEY = re.compile(r"(\d+)(?::([0-8])(?::([0-8]))?)?")
DRILLS_BUTTON = re.compile(r"drill-\w+:(\d+)")


async def start(chat: PrivateChat, technique: str) -> None:
    asked_at = chat.arrival.received_at if chat.arrival else chat.club.now()
    try:
        attempt_id = await chat.do(dealing.deal, chat.player_id, technique or None, asked_at)
    except Invalid as unknown:
        await chat.say(Reply(unknown.reason, [[messages.list_button()]]))
        return
    await chat.drop_prompt()  # Or its answer would be taken for that of an earlier question.
    await chat.say(messages.shown(await chat.do(drills.look, chat.player_id, attempt_id)))


async def takes_text(chat: PrivateChat, text: str) -> bool:
    """Whether it was meant for a drill. A whole grid or solution still goes to its puzzle."""
    is_a_grid = len(text) > LONGEST_ENTRY and not NAMES_A_CELL.search(text)
    if is_a_grid or not (attempt_id := await _meant(chat)):
        return False
    if await chat.do(recognising.shows_a_puzzle, chat.player_id, text):
        return False
    await _answer(chat, attempt_id, text, in_place=False)
    return True


async def takes_command(chat: PrivateChat, name: str) -> bool:
    if name not in FOR_THE_BOARD or not (attempt_id := await _meant(chat)):
        return False
    drill = await chat.do(drills.look, chat.player_id, attempt_id)
    if drill.finding:
        await chat.say(messages.over(drill, drills.Over().reason))
        return True
    if name == "hint" and drill.next_depth:
        drill = await chat.do(drills.nudge, chat.player_id, attempt_id, drill.next_depth)
    elif name == "giveup":
        drill = await chat.do(drills.give_up, chat.player_id, attempt_id)
    await chat.say(messages.shown(drill))
    return True


async def _meant(chat: PrivateChat) -> int | None:
    """The drill that is replied to, or else the one at hand, unless the reply is to a board."""
    if quoted := chat.quoted_id(DRILLS_BUTTON):
        await chat.do(at_hand.turn_to, chat.player_id, quoted)
        return quoted
    if chat.quoted_attempt:
        return None
    first_sent_at = chat.message.date if chat.message and chat.message.edit_date else None
    return await chat.do(at_hand.drill_meant, chat.player_id, first_sent_at)


async def _answer(chat: PrivateChat, attempt_id: int, text: str, in_place: bool) -> None:
    try:
        reply = messages.shown(await chat.do(drills.answer, chat.player_id, attempt_id, text))
    except drills.Over as over:
        drill = await chat.do(drills.look, chat.player_id, attempt_id)
        reply = messages.shown(drill) if in_place else messages.over(drill, over.reason)
    await (show_in_place(chat, reply) if in_place else chat.say(reply))


async def keys(chat: PrivateChat, arguments: str) -> None:
    if not (match := KEY.fullmatch(arguments)):
        raise NotOurs
    attempt_id, *place = map(int, filter(None, match.groups()))
    await chat.do(at_hand.turn_to, chat.player_id, attempt_id)
    drill = await chat.do(drills.look, chat.player_id, attempt_id)
    await show_in_place(chat, messages.shown(drill, *place), only_keys=drill.finding is None)


async def mark(chat: PrivateChat, arguments: str) -> None:
    attempt_id, _, text = arguments.partition(":")
    if not attempt_id.isdecimal():
        raise NotOurs
    await _answer(chat, int(attempt_id), text, in_place=True)


async def hint(chat: PrivateChat, attempt_id: int, further: int) -> None:
    depth = Depth.TECHNIQUE if further else Depth.WHERE
    drill = await chat.do(drills.nudge, chat.player_id, attempt_id, depth)
    await show_in_place(chat, messages.shown(drill))


async def show(chat: PrivateChat, attempt_id: int) -> None:
    await show_in_place(
        chat, messages.shown(await chat.do(drills.give_up, chat.player_id, attempt_id))
    )


async def techniques(chat: PrivateChat, page: int) -> None:
    reply = messages.techniques(await chat.do(mastery.mastery, chat.player_id), page)
    await show_in_place(chat, reply)


BUTTONS: dict[str, Press] = {
    messages.START: start,
    messages.LIST: by_id(techniques),
    messages.KEYS: keys,
    messages.MARK: mark,
    messages.HINT: by_id(hint, numbers=2),
    messages.SHOW: by_id(show),
}

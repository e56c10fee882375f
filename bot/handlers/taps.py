"""A tap on a board's keys. Quick taps are all kept, and drawn together."""

import asyncio
import re
from contextlib import suppress
from dataclasses import replace

from bot import live_board
from bot.boards import board_of
from bot.boards.board import AUTO_OFF, AUTO_ON, NOTES, TAP, UNDO, Tapped
from bot.buttons import NotOurs, Press, by_id
from bot.chats import PrivateChat
from bot.handlers import play, showing
from bot.messages.clocks import before_leaving
from bot.messages.hints import STEP
from bot.pacing import steady_clock
from bot.reply import Reply
from service.club.core.errors import Conflict, Invalid, NotFound
from service.club.messaging import inbox, pace
from service.club.play import answers, clocks
from service.club.play.answers import Outcome
from service.club.play.attempts import State
from service.club.play.live_boards import LiveBoard, Place
from service.text.phrases import Phrase, Text

# While Telegram takes no edit, how often to look for another tap to draw with this one.
SECONDS_BETWEEN_LOOKS = 0.1
SWITCH = {"on": True, "off": False, "开": True, "開": True, "关": False, "關": False}
AUTOMATIC = re.compile(r"(?:auto(?:matic)?|自[动動])\s*(.*)")


async def press(chat: PrivateChat, arguments: str) -> None:
    attempt_id, _, key_name = arguments.partition(":")
    if not attempt_id.isdecimal():
        raise NotOurs
    await tap(chat, int(attempt_id), key_name)


async def tap(chat: PrivateChat, attempt_id: int, key_name: str) -> None:
    board = _adopting(chat, await live_board.look(chat, attempt_id))
    is_its_own = live_board.is_tapped(chat, board)
    how = _redraw_unless_more_come if is_its_own else _replace_the_tapped_one
    await _play(chat, board, _tap(board, key_name), how)
    await play.tell_if_over(chat, board)


def _adopting(chat: PrivateChat, board: LiveBoard) -> LiveBoard:
    """A newer message than the one on record, or one from an earlier release, is the board."""
    tapped, has_picture = chat.message, board_of(board.attempt.puzzle).has_picture(board.attempt)
    is_newer = tapped and tapped.id > (board.place.message_id or 0)
    if tapped and is_newer and bool(tapped.photo) == has_picture:
        return replace(board, place=Place(tapped.id))
    return board


async def undo(chat: PrivateChat, _: str) -> None:
    if board := await play.commanded_board(chat):
        await _play(chat, board, _tap(board, UNDO), live_board.follow)


async def notes(chat: PrivateChat, arguments: str) -> None:
    automatic = AUTOMATIC.fullmatch(arguments.lower())
    way = automatic[1] if automatic else arguments.lower()
    if way and way not in SWITCH:
        raise Invalid(
            Phrase(
                "/notes turns notes on or off. While they are on, an entry is a note. "
                "/notes auto fills in the candidates, and /notes auto off ends that."
            )
        )
    if board := await play.commanded_board(chat):
        if automatic:
            tapped = _tap(board, AUTO_ON if SWITCH.get(way, True) else AUTO_OFF)
        else:
            is_so_already = SWITCH.get(way) == board.pad.noting
            tapped = Tapped(board.pad) if is_so_already else _tap(board, NOTES)
        await _play(chat, board, tapped, live_board.follow)


async def _leave_the_clock_for_candidates(chat: PrivateChat, attempt_id: int) -> None:
    await chat.do(clocks.take_off_the_clock, chat.player_id, attempt_id)
    board = await live_board.look(chat, attempt_id)
    await _play(chat, board, _tap(board, AUTO_ON), live_board.answer)


async def typed(chat: PrivateChat, text: str) -> bool:
    """Play a text that stands for the board's keys, such as a lone digit; whether it was one."""
    if len(text) > live_board.LONGEST_ENTRY:
        return False
    try:
        board = await live_board.look(chat, await play.current_attempt(chat))
    except NotFound:
        return False
    tapped = board_of(board.attempt.puzzle).typed(board, text)
    if tapped and not live_board.has_answered(chat, board):
        await _play(chat, board, tapped, live_board.follow)
    return tapped is not None


async def _play(chat: PrivateChat, board: LiveBoard, tapped: Tapped, how: live_board.Show) -> None:
    tapped, outcome = _unless_done(chat, board, tapped), None
    note = tapped.remark
    if note and tapped.is_barred and board.attempt.rules.leaves_the_clock:
        await chat.say(before_leaving(board.attempt, note, "unclock-auto"))
        return
    if tapped.sheet:
        move = (*tapped.sheet, board.attempt.revision, chat.origin)
        # A refusal needs no words: the board will show that the game is over, or has moved on.
        with suppress(Conflict):
            outcome = await chat.do(answers.save, chat.player_id, board.attempt.id, *move)
        if outcome:
            board, note = board.after(outcome, tapped.is_undo), _note_on(outcome, tapped)
        else:
            board = replace(await live_board.look(chat, board.attempt.id), place=board.place)
            note = None
    board = board.tapped(tapped.pad, chat.club.now())
    if outcome and outcome.attempt.result and not outcome.repeated:
        await play.report_a_solve(chat, how, board, outcome)
    else:
        await showing.show(chat, how, board, note)


def _unless_done(chat: PrivateChat, board: LiveBoard, tapped: Tapped) -> Tapped:
    if board.attempt.state is not State.OPEN:
        # Only the very tap that solved it gets through, if its result could not be sent then.
        return Tapped(board.pad, board.attempt.sheet)
    if chat.arrival and chat.arrival.id == board.last_update:
        return Tapped(board.pad)
    return tapped


def _tap(board: LiveBoard, key_name: str) -> Tapped:
    if key_name.startswith(STEP) and key_name[1:].isdecimal() and len(key_name) < 5:
        return Tapped(replace(board.pad, step=int(key_name[1:]), noting=False))
    return board_of(board.attempt.puzzle).tap(board, key_name)


def _note_on(outcome: Outcome, tapped: Tapped) -> Text:
    return Phrase("Undone.") if tapped.is_undo else tapped.remark or outcome.judgement.message


async def _redraw_unless_more_come(chat: PrivateChat, board: LiveBoard, reply: Reply) -> None:
    """Telegram allows about one edit a second, so in a run of taps only the last is shown."""
    await live_board.keep(chat, board)
    chat.spinner.stop()
    clock = steady_clock()
    free_at = await chat.do(pace.free_at, chat.chat_id, False, clock) if chat.paced else 0
    while not await _another_tap_waits(chat, board):
        if clock() >= free_at:
            await live_board.edit(chat, board, reply)
            return
        await asyncio.sleep(min(free_at - clock(), SECONDS_BETWEEN_LOOKS))


async def _another_tap_waits(chat: PrivateChat, board: LiveBoard) -> bool:
    coming = await chat.do(inbox.next_after, chat.arrival) if chat.arrival else {}
    query = coming.get("callback_query", {})
    is_here = query.get("message", {}).get("message_id") == board.place.message_id
    return is_here and str(query.get("data")).startswith(f"{TAP}:")


async def _replace_the_tapped_one(chat: PrivateChat, board: LiveBoard, reply: Reply) -> None:
    """Quick taps may still come from a message that has just been replaced."""
    await (live_board.redraw if board.place.is_in_view else live_board.bring_down)(
        chat, board, reply
    )
    if chat.message:
        await live_board.remove(chat, chat.message.id)


BUTTONS: dict[str, Press] = {TAP: press, "unclock-auto": by_id(_leave_the_clock_for_candidates)}

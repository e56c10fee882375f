"""`/attack`: start a run, end it, and show how it stands. Its grids are played like any others."""

import re

from bot import live_board
from bot.chats import PrivateChat
from bot.handlers import showing, taps
from bot.messages import time_attack as messages
from service.club.play.live_boards import LiveBoard
from service.club.time_attack import attack_bests, time_attack
from service.club.time_attack.views import Run
from service.text.phrases import Text

ROWS = 10
STOP = re.compile(r"stop:(\d{1,19})", re.ASCII)
# The keys that format 1 sent name a grid by its run and its number.
KEY = re.compile(r"key:(\d{1,19}):(\d{1,3}):(.*)", re.ASCII)


async def attack(chat: PrivateChat, _: str = "") -> None:
    """A command is easily sent by a slip of the thumb, so only a button starts the clock."""
    run = await chat.do(time_attack.latest, chat.player_id)
    if run and not run.over:
        await _bring_down(chat, await showing.run_of(chat, run.id), None)
    else:
        await _invite(chat)


async def press(chat: PrivateChat, arguments: str) -> None:
    if arguments == "start":
        await _start(chat)
    elif arguments == "board":
        await _invite(chat)
    elif key := KEY.fullmatch(arguments):
        run = await showing.run_of(chat, int(key[1]))
        if run.sheet and run.number == int(key[2]):
            await taps.tap(chat, run.sheet.id, key[3])
        else:
            await _bring_down(chat, run, None)
    elif stop := STOP.fullmatch(arguments):
        run = await chat.do(time_attack.stop, chat.player_id, int(stop[1]))
        await chat.say(messages.score(run))
        if chat.message:
            await live_board.remove(chat, chat.message.id)
    else:
        await attack(chat)


async def report(chat: PrivateChat, run_id: int) -> None:
    """For an answer to a grid that is no longer in hand."""
    await _bring_down(chat, await showing.run_of(chat, run_id), time_attack.REPEATED.message)


async def _bring_down(chat: PrivateChat, run: Run, note: Text | None) -> None:
    if run.sheet is None:
        await chat.say(messages.score(run))
    else:
        board = await live_board.look(chat, run.sheet.id)
        await live_board.bring_down(chat, board, messages.in_play(run, board, note))


async def tell(chat: PrivateChat, subject: str) -> None:
    """Unasked, when the time is up."""
    if run := await chat.do(time_attack.untold, chat.player_id, int(subject)):
        await chat.say(messages.score(run))


async def _invite(chat: PrivateChat) -> None:
    await chat.say(messages.invitation(await chat.do(attack_bests.board, chat.player_id, ROWS)))


async def _start(chat: PrivateChat) -> None:
    request = chat.origin.request if chat.origin else None

    async def begin() -> tuple[Run, LiveBoard | None]:
        run = await chat.do(time_attack.start, chat.player_id, request)
        return run, await live_board.look(chat, run.sheet.id) if run.sheet else None

    (_, board), message_id = await chat.start_clock(
        begin,
        lambda begun: messages.opening(*begun),
        lambda begun: chat.do(time_attack.withdraw, chat.player_id, begun[0].id, request),
    )
    if board:
        await live_board.moved(chat, board, message_id)

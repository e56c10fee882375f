"""`/attack`: start a run, end it, and show how it stands. Its grids are played like any others."""

import re

from bot.chats import PrivateChat
from bot.messages import time_attack as messages
from bot.retries import with_retries
from service.club.messaging import chats
from service.club.play.answers import Outcome
from service.club.time_attack import attack_bests, time_attack
from service.club.time_attack.views import Run

ROWS = 10
STOP = re.compile(r"stop:(\d{1,19})", re.ASCII)


async def attack(chat: PrivateChat, _: str = "") -> None:
    """A command is easily sent by a slip of the thumb, so only a button starts the clock."""
    run = await chat.do(time_attack.latest, chat.player_id)
    if run and not run.over:
        await chat.say(messages.standing(await shown(chat, run.id), messages.how_to_answer()))
    else:
        await _invite(chat)


async def press(chat: PrivateChat, arguments: str) -> None:
    if arguments == "start":
        await with_retries(lambda: _start(chat))
    elif arguments == "board":
        await _invite(chat)
    elif stop := STOP.fullmatch(arguments):
        run = await chat.do(time_attack.stop, chat.player_id, int(stop[1]))
        await chat.say(messages.score(run))
    else:
        await attack(chat)


async def shown(chat: PrivateChat, run_id: int) -> Run:
    return await chat.do(time_attack.show_in_chat, chat.player_id, run_id)


async def report(chat: PrivateChat, run_id: int, outcome: Outcome | None) -> None:
    """What came of an answer to one of its grids, or with None, of one that was not taken."""
    await chat.say(messages.after(await shown(chat, run_id), outcome))


async def tell(chat: PrivateChat, subject: str) -> None:
    """Unasked, when the time is up."""
    if run := await chat.do(time_attack.untold, chat.player_id, int(subject)):
        await chat.send(messages.score(run))


async def _invite(chat: PrivateChat) -> None:
    await chat.say(messages.invitation(await chat.do(attack_bests.board, chat.player_id, ROWS)))


async def _start(chat: PrivateChat) -> None:
    # The wait for a turn to send comes before the clock starts.
    async with chat.turn():
        request = chat.origin.request if chat.origin else None
        run = await chat.do(time_attack.start, chat.player_id, request)
        await chat.transmit(messages.standing(run, messages.how_to_answer()))
    if chat.prompt:
        await chat.do(chats.set_prompt, chat.chat_id, None)

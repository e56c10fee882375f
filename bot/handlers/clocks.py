"""`/pause` and `/resume`, and going off the clock."""

from dataclasses import replace

from bot import live_board
from bot.buttons import Press, by_id
from bot.chats import PrivateChat
from bot.handlers import showing
from bot.handlers.play import current_attempt, tell_if_over
from bot.messages import clocks as messages
from service.club.play import clocks
from service.club.play.attempts import Attempt, State
from service.club.play.live_boards import LiveBoard
from service.text.phrases import Text


async def pause(chat: PrivateChat, _: str) -> None:
    await _pause(chat, await current_attempt(chat))


async def resume(chat: PrivateChat, _: str) -> None:
    await _resume(chat, await current_attempt(chat))


async def offer_to_leave(chat: PrivateChat, attempt: Attempt, why: Text) -> None:
    await chat.say(messages.before_leaving(attempt, why, "unclock"))


async def _pause(chat: PrivateChat, attempt_id: int) -> None:
    board = await live_board.look(chat, attempt_id)
    if board.attempt.state is State.OPEN and board.attempt.rules.leaves_the_clock:
        await chat.say(messages.before_leaving(board.attempt, messages.NO_PAUSE, "unclock-pause"))
    else:
        attempt = await chat.do(clocks.set_paused, chat.player_id, board.attempt.id, True)
        await live_board.answer(chat, replace(board, attempt=attempt), messages.paused(attempt))


async def _resume(chat: PrivateChat, attempt_id: int) -> None:
    board = await live_board.look(chat, attempt_id)
    await showing.show(chat, live_board.answer, board, None)
    await tell_if_over(chat, board)


async def _leave_the_clock(chat: PrivateChat, attempt_id: int) -> None:
    board = await _off_the_clock(chat, attempt_id)
    await showing.show(chat, live_board.answer, board, board.attempt.rules.why_unranked)


async def _leave_and_pause(chat: PrivateChat, attempt_id: int) -> None:
    await _off_the_clock(chat, attempt_id)
    await _pause(chat, attempt_id)


async def _off_the_clock(chat: PrivateChat, attempt_id: int) -> LiveBoard:
    board = await live_board.look(chat, attempt_id)
    attempt = await chat.do(clocks.take_off_the_clock, chat.player_id, board.attempt.id)
    return replace(board, attempt=attempt)


BUTTONS: dict[str, Press] = {
    "pause": by_id(_pause),
    "resume": by_id(_resume),
    "unclock": by_id(_leave_the_clock),
    "unclock-pause": by_id(_leave_and_pause),
}

"""A board that is played by its own buttons, and edited in place."""

from contextlib import suppress

from bot.boards import board_of
from bot.boards.board import TAP, Tapped
from bot.buttons import NotOurs, Press
from bot.chats import PrivateChat
from bot.handlers import play, time_attack
from bot.messages import play as messages
from bot.messages import time_attack as run_messages
from bot.reply import Reply
from bot.retries import with_retries
from service.club.core.errors import Conflict
from service.club.messaging import chats, inbox
from service.club.play import answers, attempts
from service.club.play.access import TimeIsUp
from service.club.play.answers import Outcome
from service.club.play.attempts import Attempt, State
from service.text.phrases import Text


async def tap(chat: PrivateChat, attempt_id: int, key_name: str) -> None:
    attempt = await chat.do(attempts.look, chat.player_id, attempt_id)
    if attempt.state is State.OPEN:
        tapped = board_of(attempt.puzzle).tap(attempt, key_name, _selected(chat, attempt))
        await _select(chat, attempt, tapped.selected)
    else:
        # Only the very tap that solved it gets through, if its result could not be sent then.
        tapped = Tapped(position=attempt.progress)
    note, solved = tapped.remark, False
    if tapped.position and (outcome := await _move(chat, attempt, tapped.position)):
        attempt, note = outcome.attempt, outcome.judgement.message
        if solved := attempt.result is not None:
            await play.report(chat, outcome)
    if attempt.run_id and solved:
        return
    if solved or not await _more_taps_wait(chat, attempt):
        await _show(chat, attempt, note, tapped.selected)


async def _move(chat: PrivateChat, attempt: Attempt, position: str) -> Outcome | None:
    """None if the attempt takes no more moves."""
    move = (position, None, attempt.revision, chat.origin)
    with suppress(TimeIsUp if attempt.state is State.OPEN else Conflict):
        return await chat.do(answers.save, chat.player_id, attempt.id, *move)
    return None


async def _show(chat: PrivateChat, attempt: Attempt, note: Text | None, cell: int | None) -> None:
    if attempt.run_id is None:
        is_open = attempt.state is State.OPEN
        board = messages.position(attempt, note, selected=cell)
        await _redraw(chat, board if is_open else messages.finished_board(attempt))
        return
    run = await time_attack.shown(chat, attempt.run_id)
    if run.sheet and run.sheet.id == attempt.id:
        await _redraw(chat, run_messages.standing(run, note, selected=cell))
    else:
        await chat.say(run_messages.after(run, None))


def _selected(chat: PrivateChat, attempt: Attempt) -> int | None:
    attempt_id, _, cell = (chat.prompt or "").partition(":")
    return int(cell) if attempt_id == str(attempt.id) else None


async def _select(chat: PrivateChat, attempt: Attempt, cell: int | None) -> None:
    # Kept here and not in the buttons, which a quick tap would find still unchanged.
    prompt = None if cell is None else f"{attempt.id}:{cell}"
    if prompt != chat.prompt:
        await chat.do(chats.set_prompt, chat.chat_id, prompt)


async def _more_taps_wait(chat: PrivateChat, attempt: Attempt) -> bool:
    """Telegram allows about one edit a second, so in a run of taps only the last is shown."""
    coming = await chat.do(inbox.next_after, chat.arrival) if chat.arrival else {}
    data: str = coming.get("callback_query", {}).get("data", "")
    return data.startswith(f"{TAP}:{attempt.id}:")


async def _redraw(chat: PrivateChat, reply: Reply) -> None:
    if board := chat.message:
        await with_retries(lambda: chat.edit(board.id, reply))


async def press(chat: PrivateChat, arguments: str) -> None:
    attempt_id, _, key_name = arguments.partition(":")
    if not attempt_id.isdecimal():
        raise NotOurs
    await tap(chat, int(attempt_id), key_name)


BUTTONS: dict[str, Press] = {TAP: press}

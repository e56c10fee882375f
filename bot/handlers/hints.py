"""Hints and checks, which are shown on the live board until they have been dealt with."""

from dataclasses import replace
from functools import partial

from bot import live_board
from bot.boards import board_of
from bot.buttons import Press, by_id
from bot.chats import PrivateChat
from bot.handlers import clocks, showing
from bot.handlers.play import current_attempt
from bot.messages import hints as messages
from service.club.play import hints
from service.club.play.hints import NoneLeft, PriceChanged, Service


async def hint(chat: PrivateChat, _: str) -> None:
    await ask(chat, await current_attempt(chat))


async def check(chat: PrivateChat, _: str) -> None:
    await ask(chat, await current_attempt(chat), service=Service.CHECK)


async def ask(
    chat: PrivateChat, attempt_id: int, most_ms: int | None = None, service: Service = Service.HINT
) -> None:
    """Help is for the stored position, so it is not sold while that may be out of date."""
    board = await live_board.look(chat, attempt_id)
    price_ms = (await chat.do(hints.quote, chat.player_id, attempt_id)).prices_ms[service]
    if price_ms and board.may_be_behind(chat.club.now()):
        offer = messages.buy_button(board.attempt, service, price_ms)
        await showing.show(chat, live_board.answer, board, messages.IS_IT_CURRENT, offer)
    else:
        await buy(chat, attempt_id, most_ms, service)


async def buy(chat: PrivateChat, attempt_id: int, most_ms: int | None, service: Service) -> None:
    board = await live_board.look(chat, attempt_id)
    try:
        given = await chat.do(hints.take, chat.player_id, attempt_id, service, most_ms)
    except PriceChanged:
        await showing.show(chat, live_board.answer, board, messages.NEW_PRICE)
    except NoneLeft as refusal:
        if not board.attempt.rules.leaves_the_clock:
            raise
        await clocks.offer_to_leave(chat, board.attempt, refusal.reason)
    else:
        pad = board_of(given.attempt.puzzle).pad_for(given.hint, replace(board.pad, step=0))
        board = replace(board, attempt=given.attempt, pad=pad)
        await showing.show(chat, live_board.answer, board, messages.receipt(given))


async def _press_hint(chat: PrivateChat, arguments: str) -> None:
    """Format 1's button names no price."""
    await by_id(ask, numbers=2 if ":" in arguments else 1)(chat, arguments)


BUTTONS: dict[str, Press] = {
    "hint": _press_hint,
    **{f"buy-{each}": by_id(partial(buy, service=each), numbers=2) for each in Service},
}

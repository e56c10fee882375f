"""Start a puzzle, answer it, give it up."""

import httpx
from telegram.error import TelegramError

from bot.buttons import Press, by_id
from bot.chats import PrivateChat
from bot.handlers import finish, time_attack
from bot.messages import days as day_messages
from bot.messages import play as messages
from bot.messages.practice import practice_levels
from bot.retries import with_retries
from service.club.attempts.modes import NO_HELP
from service.club.calendar import choices
from service.club.core.errors import Conflict
from service.club.messaging import chats
from service.club.play import agenda, attempts, countdowns, lineups, practice, recognising
from service.club.play.answers import Outcome


async def today(chat: PrivateChat, _: str = "") -> None:
    await chat.say(day_messages.today(await chat.do(agenda.agenda, chat.player_id)))


async def play(chat: PrivateChat, arguments: str) -> None:
    day, level = await chat.do(choices.read_choice, arguments)
    lineup = await chat.do(lineups.lineup, day, chat.player_id)
    if level is None:
        await chat.say(day_messages.card(lineup))
    else:
        await start(chat, lineup.slot(level).next_to_play)


async def start(chat: PrivateChat, puzzle_id: int, countdown: int | None = None) -> None:
    await with_retries(lambda: send_grid(chat, puzzle_id, countdown=countdown))


async def start_replacement(chat: PrivateChat, retired_id: int) -> None:
    old = await chat.do(attempts.visit, chat.player_id, retired_id)
    await start(chat, old.replacement_id or retired_id)


async def start_practice(chat: PrivateChat, arguments: str) -> None:
    minutes, level = countdowns.take_from(arguments)
    if level and chat.arrival:
        wanted = (chat.player_id, choices.read_level(level), chat.arrival.received_at)
        await start(chat, await chat.do(practice.take_once, *wanted), minutes)
    else:
        await chat.say(practice_levels(minutes))


async def send_grid(
    chat: PrivateChat, puzzle_id: int, unasked: bool = False, countdown: int | None = None
) -> None:
    """One try. If it surely failed, the clock is put back, and starts again with the next."""
    async with chat.turn():
        started = await chat.do(
            attempts.start_in_slot, chat.player_id, puzzle_id, unasked, countdown
        )
        try:
            await chat.transmit(messages.started(started))
        except TelegramError as error:
            if not _may_have_arrived(error):
                await chat.do(attempts.withdraw, started)
            raise
    if chat.prompt:
        await chat.do(chats.set_prompt, chat.chat_id, None)


def _may_have_arrived(error: TelegramError) -> bool:
    return isinstance(
        error.__cause__, httpx.ReadTimeout | httpx.ReadError | httpx.RemoteProtocolError
    )


async def report(chat: PrivateChat, outcome: Outcome) -> None:
    if run_id := outcome.attempt.run_id:
        await time_attack.report(chat, run_id, outcome)
    elif outcome.attempt.result:
        await finish.tell(chat, outcome)
    else:
        await chat.say(messages.judged(outcome))


async def current_attempt(chat: PrivateChat) -> int:
    return await chat.do(recognising.attempt_meant, chat.player_id, "", chat.quoted_attempt)


async def give_up(chat: PrivateChat, _: str) -> None:
    # A command in a message is a link, so it is easily sent by a slip of the thumb.
    await ask_to_give_up(chat, await current_attempt(chat))


async def ask_to_give_up(chat: PrivateChat, attempt_id: int) -> None:
    attempt = await chat.do(attempts.look, chat.player_id, attempt_id)
    if not attempt.rules.gives_up:
        raise Conflict(NO_HELP)
    if attempt.state is attempts.State.OPEN:
        await chat.say(messages.before_giving_up(attempt))
    else:
        await start(chat, attempt.puzzle.id)


async def surrender(chat: PrivateChat, attempt_id: int) -> None:
    await chat.say(messages.given_up(await chat.do(attempts.give_up, chat.player_id, attempt_id)))


BUTTONS: dict[str, Press] = {
    "today": today,
    "day": play,
    "practice": start_practice,
    "play": by_id(start),
    "replacement": by_id(start_replacement),
    "giveup": by_id(ask_to_give_up),
    "surrender": by_id(surrender),
}

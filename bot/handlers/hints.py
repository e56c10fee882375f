"""Hints, checks and the walk-through."""

from bot.chats import PrivateChat
from bot.handlers.play import current_attempt
from bot.markup import Html
from bot.messages import hints as messages
from bot.reply import Reply
from service.club.calendar import choices
from service.club.play import hints, lineups


async def hint(chat: PrivateChat, _: str) -> None:
    await hint_for(chat, await current_attempt(chat))


async def hint_for(chat: PrivateChat, attempt_id: int) -> None:
    await _tell(chat, await chat.do(hints.hint, chat.player_id, attempt_id))


async def check(chat: PrivateChat, _: str) -> None:
    attempt_id = await current_attempt(chat)
    await _tell(chat, await chat.do(hints.check, chat.player_id, attempt_id))


async def _tell(chat: PrivateChat, given: hints.Help) -> None:
    for reply in messages.helped(given):
        await chat.say(reply)


async def explain(chat: PrivateChat, arguments: str) -> None:
    day, level = await chat.do(choices.read_choice, arguments)
    if level is None:
        usage = Html(
            "Name a level, and a day unless it is today: <code>/explain hard 2027-03-28</code>."
        )
        await chat.say(Reply(usage))
    else:
        await steps(chat, (await chat.do(lineups.lineup, day)).puzzle(level).id, 0)


async def steps(chat: PrivateChat, puzzle_id: int, first: int) -> None:
    walkthrough = await chat.do(hints.walkthrough, chat.player_id, puzzle_id)
    await chat.say(messages.steps_from(walkthrough, first, chat.language))

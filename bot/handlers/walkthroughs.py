"""`/explain`, and the pages of a walk-through."""

from contextlib import suppress

from bot.buttons import Press, by_id
from bot.chats import PrivateChat
from bot.markup import Html
from bot.messages import walkthroughs as messages
from bot.reply import Reply
from bot.retries import MessageGone
from service.club.calendar import choices
from service.club.play import hints, lineups, recognising


async def explain(chat: PrivateChat, arguments: str) -> None:
    day, level = await chat.do(choices.read_choice, arguments)
    if not (day or level):
        meant = await chat.do(recognising.puzzle_to_explain, chat.player_id, chat.quoted_attempt)
        await steps(chat, meant, 0)
    elif level is None:
        usage = Html(
            "Name a level, and a day unless it is today: <code>/explain hard 2027-03-28</code>."
        )
        await chat.say(Reply(usage))
    else:
        await steps(chat, (await chat.do(lineups.lineup, day)).puzzle(level).id, 0)


async def steps(chat: PrivateChat, puzzle_id: int, first: int) -> None:
    await chat.say(await _page(chat, puzzle_id, first))


async def turn(chat: PrivateChat, puzzle_id: int, first: int) -> None:
    page = await _page(chat, puzzle_id, first)
    if chat.message:
        with suppress(MessageGone):
            await chat.edit(chat.message.id, page)
            return
    await chat.say(page)


async def _page(chat: PrivateChat, puzzle_id: int, first: int) -> Reply:
    walkthrough = await chat.do(hints.walkthrough, chat.player_id, puzzle_id)
    return messages.steps_from(walkthrough, first, chat.language)


BUTTONS: dict[str, Press] = {"steps": by_id(steps, numbers=2), "turn": by_id(turn, numbers=2)}

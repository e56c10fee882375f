"""`/league`, its buttons, and invite links."""

import re
from collections.abc import Awaitable, Callable
from datetime import date, timedelta
from functools import partial

from bot.chats import PrivateChat
from bot.messages import leagues as messages
from bot.reply import Reply
from service.club.leagues import league_boards, league_members, leagues
from service.club.leagues.leagues import League
from service.club.messaging import chats
from service.club.progress.period_boards import Period

ROWS_FOR_EACH_LEVEL = 5
ROWS_FOR_A_PERIOD = 20
BUTTON = re.compile(r"(\w+):(\d{1,18})(?::(\d{1,18}))?", re.ASCII)
# The league to rename, or 0 for a new one, and when its name was asked for.
PROMPT = re.compile(r"league:(\d+):(\d+)")
TIME_TO_NAME = timedelta(minutes=5)
MOST_DIGITS_IN_A_NAME = 8


async def league(chat: PrivateChat, arguments: str) -> None:
    """A name shows the player's league of that name, or else starts one."""
    mine = await chat.do(leagues.leagues_of, chat.player_id)
    wanted = arguments.casefold().split()
    if not wanted:
        await chat.say(messages.listing(mine))
    elif named := [each for each in mine if each.title.casefold().split() == wanted]:
        await chat.say(await _day(chat, named[0]))
    else:
        await chat.say(await _create(chat, arguments))


async def follow_link(chat: PrivateChat, secret: str) -> None:
    found = await chat.do(league_members.read_link, secret, chat.player_id)
    if found.joined_id:
        await press(chat, f"day:{found.joined_id}")
    else:
        await chat.say(messages.invitation(found, secret))


async def press(chat: PrivateChat, arguments: str) -> None:
    await chat.drop_prompt()
    verb, _, secret = arguments.partition(":")
    if verb == "new":
        reply = await _ask_name(chat, None)
    elif verb == "join":
        reply = await _day(chat, await chat.do(league_members.join, secret, chat.player_id))
    elif verb in ACTIONS and (button := BUTTON.fullmatch(arguments)):
        found = await chat.do(leagues.league, int(button[2]), chat.player_id)
        reply = await ACTIONS[verb](chat, found, int(button[3] or 0))
    else:
        reply = await _listing(chat)
    await chat.say(reply)


async def show_view(chat: PrivateChat, league_id: int, view: str) -> None:
    """One of a channel's boards, for a reader who has tapped its button there."""
    name, when, which, _ = view.split(":")
    found, day = await chat.do(leagues.league, league_id, chat.player_id), date.fromisoformat(when)
    seen_by = (league_id, chat.player_id)
    if name == "period":
        board = await chat.do(
            league_boards.period_board, *seen_by, Period(which), ROWS_FOR_A_PERIOD, day
        )
        reply = messages.period_board(found, board)
    else:
        rows = ROWS_FOR_A_PERIOD if which else ROWS_FOR_EACH_LEVEL
        boards = await chat.do(league_boards.day_boards, *seen_by, rows, day)
        reply = messages.day(found, boards, which or None)
    await chat.say(reply)


async def takes_name(chat: PrivateChat, text: str) -> bool:
    """Deal with a text that follows the question for a name; whether it was the answer."""
    asked = PROMPT.fullmatch(chat.prompt or "")
    if asked is None:
        return False
    league_id, waited = int(asked[1]), chat.club.now().timestamp() - int(asked[2])
    # They may have gone back to their puzzle without answering.
    is_name = (
        waited <= TIME_TO_NAME.seconds and sum(map(str.isdigit, text)) <= MOST_DIGITS_IN_A_NAME
    )
    if is_name and league_id:
        renamed = await chat.do(leagues.rename, league_id, chat.player_id, text)
        await chat.say(await _members(chat, renamed))
    elif is_name:
        await chat.say(await _create(chat, text))
    await chat.drop_prompt()
    return is_name


async def _ask_name(chat: PrivateChat, found: League | None, _: int = 0) -> Reply:
    prompt = f"league:{found.id if found else 0}:{chat.club.now().timestamp():.0f}"
    await chat.do(chats.set_prompt, chat.chat_id, prompt)
    return messages.which_name()


async def _listing(chat: PrivateChat) -> Reply:
    return messages.listing(await chat.do(leagues.leagues_of, chat.player_id))


async def _create(chat: PrivateChat, title: str) -> Reply:
    return await _invite(chat, await chat.do(leagues.create, chat.player_id, title))


async def _day(chat: PrivateChat, found: League, _: int = 0) -> Reply:
    boards = await chat.do(league_boards.day_boards, found.id, chat.player_id, ROWS_FOR_EACH_LEVEL)
    return messages.day(found, boards)


async def _period_board(period: Period, chat: PrivateChat, found: League, _: int) -> Reply:
    board = await chat.do(
        league_boards.period_board, found.id, chat.player_id, period, ROWS_FOR_A_PERIOD
    )
    return messages.period_board(found, board)


async def _invite(chat: PrivateChat, found: League, _: int = 0) -> Reply:
    return messages.invite(found, chat.settings.public_site, chat.bot.link)


async def _members(chat: PrivateChat, found: League, start: int = 0) -> Reply:
    everyone = await chat.do(league_members.members, found.id, chat.player_id)
    return messages.members(found, everyone, start)


async def _renew(chat: PrivateChat, found: League, _: int) -> Reply:
    found = await chat.do(league_members.renew_link, found.id, chat.player_id)
    return messages.invite(found, chat.settings.public_site, chat.bot.link, renewed=True)


async def _ask_remove(chat: PrivateChat, found: League, member_id: int) -> Reply:
    for member in await chat.do(league_members.members, found.id, chat.player_id):
        if member.id == member_id:
            return messages.really_remove(found, member)
    raise league_members.no_such_member()


async def _remove(chat: PrivateChat, found: League, member_id: int) -> Reply:
    found = await chat.do(league_members.remove, found.id, chat.player_id, member_id)
    return messages.invite(found, chat.settings.public_site, chat.bot.link, renewed=True)


async def _ask_leave(chat: PrivateChat, found: League, _: int) -> Reply:
    return messages.really_leave(found)


async def _leave(chat: PrivateChat, found: League, _: int) -> Reply:
    await chat.do(leagues.leave, found.id, chat.player_id)
    return await _listing(chat)


# The number is the button's second: a member's id, or where a page starts.
ACTIONS: dict[str, Callable[[PrivateChat, League, int], Awaitable[Reply]]] = {
    "day": _day,
    **{period: partial(_period_board, period) for period in Period},
    "invite": _invite,
    "members": _members,
    "rename": _ask_name,
    "renew": _renew,
    "ask_remove": _ask_remove,
    "remove": _remove,
    "ask_leave": _ask_leave,
    "leave": _leave,
}

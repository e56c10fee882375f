"""A player's standing, name and sign-in link."""

import re
from datetime import date
from functools import partial

from bot.chats import AnyChat, PrivateChat
from bot.handlers import championships
from bot.markup import Html, Plain
from bot.messages import account as messages
from bot.messages import leaderboards
from bot.reply import Reply
from service.club.account import linking, profiles
from service.club.calendar import choices
from service.club.drills import mastery
from service.club.players import players
from service.club.progress import period_boards, puzzle_boards
from service.club.progress.period_boards import Period

ROWS_FOR_EACH_LEVEL = 3
ROWS_FOR_ONE_LEVEL = 10
PERIODS = {period.value: period for period in Period} | {
    "alltime": Period.ALL,
    "streaks": Period.STREAK,
    "ratings": Period.RATING,
}


async def period_asked(chat: AnyChat, typed: str) -> tuple[Period, date | None] | None:
    """The board that `/top` is asked for, and a day in it; None if it is a day's."""
    if period := PERIODS.get(re.sub(r"[\s-]", "", typed.lower())):
        return period, None
    for period, named in ((Period.WEEK, choices.week_named), (Period.MONTH, choices.month_named)):
        if typed and (day := await chat.do(named, typed)):
            return period, day
    return None


async def top(chat: PrivateChat, arguments: str) -> None:
    offered = await chat.do(period_boards.offered)
    if asked := await period_asked(chat, arguments):
        period, day = asked
        board = await chat.do(
            period_boards.board, period, chat.player_id, ROWS_FOR_ONE_LEVEL, day=day
        )
        await chat.say(leaderboards.period_board(board, offered))
        return
    day, level = await chat.do(choices.read_choice, arguments)
    rows = ROWS_FOR_ONE_LEVEL if level else ROWS_FOR_EACH_LEVEL
    boards = await chat.do(puzzle_boards.day_boards, day, chat.player_id, rows)
    reply = leaderboards.top(boards, level, offered)
    await chat.say(await championships.with_current_ones(chat, reply))


async def me(chat: PrivateChat, _: str) -> None:
    found = await chat.do(profiles.profile, chat.player_id)
    await chat.say(messages.profile(found, await chat.do(mastery.mastery, chat.player_id)))


async def name(chat: PrivateChat, new_name: str) -> None:
    if new_name:
        player = await chat.do(players.change, chat.player_id, name=new_name)
        text = Html("You are now <b>{name}</b> on the leaderboard.", name=Plain(player.shown_name))
    else:
        text = Html(
            "You are <b>{name}</b> on the leaderboard. To change that, send /name and a new name.",
            name=Plain((await chat.do(players.player, chat.player_id)).shown_name),
        )
    await chat.say(Reply(text))


async def web(chat: PrivateChat, _: str) -> None:
    secret = await chat.do(linking.new_link, chat.player_id)
    # Only a link's digest may be stored, and it would lapse before long.
    apologise = partial(chat.say, Reply(messages.NO_LINK))
    await chat.say(messages.sign_in(chat.settings, secret), instead=apologise)

"""What the bot posts in a group. Each message is a view, which can be written again later.

A view is a name and its arguments, as in `day:2027-01-15:easy:0`.
"""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from telegram.error import BadRequest

from bot import championship_views
from bot.chats import AnyChat
from bot.messages import group_boards, group_duels, recap
from bot.messages import groups as messages
from bot.messages import stories as story_messages
from bot.messages.group_boards import ROWS_A_PAGE, ROWS_FOR_EACH_LEVEL
from bot.messages.specials import with_links
from bot.reply import Reply
from bot.retries import MessageGone, error_mentions
from service.club.calendar import days
from service.club.duels import open_challenges
from service.club.leagues import group_setup, groups, recaps, stories
from service.club.messaging import card_levels, posts
from service.club.messaging.posts import Post
from service.club.play import lineups
from service.club.players.naming import Company, Person
from service.club.progress.period_boards import Period
from service.club.specials import specials

NO_PHOTOS = "rights to send photos"


@dataclass(frozen=True)
class Written:
    reply: Reply
    companies: Iterable[Company]
    picture_has_names: bool = False
    """If so, a rewrite replaces the picture too."""

    @property
    def named(self) -> set[Person]:
        return {person for company in self.companies for person in company.people}


async def send(chat: AnyChat, group_id: int, view: str) -> int | None:
    written = await _write(chat, group_id, view)
    # Names that were kept as they are worded now could not be rewritten.
    reply, later = written.reply, partial(chat.do, posts.put_off, chat.chat_id, view)
    try:
        message_id = await chat.say(reply, instead=later)
    except BadRequest as error:
        if not (reply.picture and error_mentions(error, NO_PHOTOS)):
            raise
        reply = replace(reply, picture=None)
        message_id = await chat.say(reply, instead=later)
    if message_id:
        post = Post(message_id, view, has_picture=reply.picture is not None)
        await chat.do(posts.record, chat.chat_id, post, written.named)
    return message_id


async def edit(chat: AnyChat, group_id: int, post: Post) -> None:
    """A message that an admin has deleted stays away."""
    written = await _write(chat, group_id, post.view)
    try:
        await _rewrite(chat, post, written)
    except MessageGone:
        await chat.do(posts.forget, chat.chat_id, post.message_id)
    else:
        await chat.do(posts.record, chat.chat_id, post, written.named)


async def _rewrite(chat: AnyChat, post: Post, written: Written) -> None:
    if post.has_picture and written.picture_has_names:
        try:
            await chat.edit(post.message_id, written.reply)
            return
        except BadRequest as error:
            if not error_mentions(error, NO_PHOTOS):
                raise
    reply = replace(written.reply, picture=None)
    await chat.edit(post.message_id, reply, only="caption" if post.has_picture else None)


async def _write(chat: AnyChat, group_id: int, view: str) -> Written:
    name, *arguments = view.split(":")
    return await VIEWS[name](chat, group_id, *arguments)


async def _morning(chat: AnyChat, group_id: int, day: str, yesterday: str) -> Written:
    lineup = await chat.do(lineups.lineup, date.fromisoformat(day))
    boards = await chat.do(groups.boards, group_id, date.fromisoformat(yesterday), 1)
    setup = await chat.do(group_setup.setup, group_id)
    style = await chat.do(card_levels.style, chat.chat_id)
    reply = messages.morning_post(lineup, group_id, setup, boards, style)
    reply = with_links(reply, await chat.do(specials.open_to_all), group_id)
    reply = await championship_views.with_current_ones(chat, group_id, reply)
    return Written(reply, [board.company for board in boards])


async def _standings(chat: AnyChat, group_id: int, when: str) -> Written:
    day = date.fromisoformat(when)
    boards = await chat.do(groups.boards, group_id, day, ROWS_FOR_EACH_LEVEL)
    return Written(group_boards.standings(day, boards), [board.company for board in boards])


async def _day(chat: AnyChat, group_id: int, when: str, level: str, page: str) -> Written:
    day = date.fromisoformat(when)
    rows = ROWS_A_PAGE * (int(page) + 1) if level else ROWS_FOR_EACH_LEVEL
    boards = await chat.do(groups.boards, group_id, day, rows)
    if level:
        chosen = [board for board in boards if board.puzzle.level.name == level]
        reply = group_boards.one_level(day, level, chosen, int(page))
    else:
        reply = group_boards.whole_day(day, boards, (await chat.do(days.today)).date)
        reply = await championship_views.with_current_ones(chat, group_id, reply)
    return Written(reply, [board.company for board in boards])


async def _period(chat: AnyChat, group_id: int, when: str, period: str, page: str) -> Written:
    day, rows = date.fromisoformat(when), ROWS_A_PAGE * (int(page) + 1)
    board = await chat.do(groups.period_board, group_id, Period(period), rows, day)
    today = (await chat.do(days.today)).date
    return Written(group_boards.period(board, day, int(page), today), [board.company])


async def _recap(chat: AnyChat, group_id: int, told_on: str) -> Written:
    found = await chat.do(recaps.group_recap, group_id, date.fromisoformat(told_on))
    return Written(recap.for_group(found), [found.top.company])


async def _story(chat: AnyChat, group_id: int, day: str, number: str) -> Written:
    found = await chat.do(stories.chapter, group_id, date.fromisoformat(day), int(number))
    return Written(story_messages.chapter(found), [found.company])


async def _duel(chat: AnyChat, _: int, duel_id: str) -> Written:
    found = await chat.do(open_challenges.watch, int(duel_id))
    return Written(group_duels.post(found), [found.company] if found else [])


async def _championship(chat: AnyChat, group_id: int, id_: str, part: str, number: str) -> Written:
    reply, companies = await championship_views.write(chat, group_id, int(id_), part, int(number))
    return Written(reply, companies, picture_has_names=True)


async def _spoiler(chat: AnyChat, _: int, removed: str) -> Written:
    return Written(messages.about_spoiler(removed == "1"), [])


VIEWS: dict[str, Callable[..., Awaitable[Written]]] = {
    "morning": _morning,
    "standings": _standings,
    "day": _day,
    "period": _period,
    "recap": _recap,
    "story": _story,
    "challenge": _duel,
    "verdict": _duel,
    groups.CHAMPIONSHIP_VIEW: _championship,
    "spoiler": _spoiler,
}

"""What anybody in a group can ask for: the day's post, the boards, and a duel."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import fields, replace
from datetime import date, timedelta
from typing import Any

from telegram.error import BadRequest, Forbidden, TelegramError

from bot import group_views, membership
from bot.chats import AnyChat, PrivateChat
from bot.handlers import leagues
from bot.handlers.account import period_asked
from bot.messages.group_boards import day_view, period_view
from bot.spinner import Spinner
from service.club.calendar import choices, days
from service.club.core.errors import Invalid, NotFound
from service.club.duels import open_challenges
from service.club.duels.referee import challenge_view
from service.club.leagues import groups, stories
from service.club.leagues.groups import Group
from service.club.membership import addresses, admission
from service.club.messaging import posts, subscriptions
from service.club.messaging.posts import Post
from service.club.play import lineups
from service.club.players import players
from service.club.progress.period_boards import Period
from service.puzzles.catalogue import LEVELS
from service.text.languages import best_language
from service.text.phrases import Phrase

USUAL_DUEL = "easy"
BOARD_VIEW = re.compile(
    rf"(?:day:(?P<day>[\d-]{{10}}):(?:{'|'.join(LEVELS)}|)"
    rf"|period:(?P<within>[\d-]{{10}}):(?:{'|'.join(Period)})):\d{{1,4}}",
    re.ASCII,
)
# Anybody can tap, and a group takes 20 messages a minute: what was just shown is not shown again.
JUST_SHOWN = timedelta(minutes=1)


async def registered(chat: AnyChat) -> Group:
    """A message brings the group's present title."""
    if chat.message is None and (known := await chat.do(groups.at_chat, chat.chat_id)):
        return known
    title = chat.message.chat.title if chat.message else None
    return await chat.do(groups.register, chat.chat_id, title or "", chat.language_code)


def elsewhere(chat: AnyChat, chat_id: int, language: str | None, **more: Any) -> dict[str, Any]:
    """The fields of another chat, in which to go on with the same update."""
    same = {field.name: getattr(chat, field.name) for field in fields(AnyChat)}
    spoken = best_language([language, chat.language_code])
    return same | {"chat_id": chat_id, "thread_id": None, "language_code": spoken, **more}


async def private_chat_of(chat: AnyChat, user_id: int) -> PrivateChat | None:
    """None unless they are a player whom the club lets in."""
    address = await chat.do(addresses.address, user_id)
    player_id = address.player_id
    if player_id is None or address.banned or not await chat.do(admission.may_enter, player_id):
        return None
    return PrivateChat(**elsewhere(chat, user_id, address.language), player_id=player_id)


async def today(chat: AnyChat, _: str) -> None:
    day = (await chat.do(days.today)).date
    await post_the_day(chat, (await registered(chat)).id, day)
    if (await chat.do(subscriptions.chat, chat.chat_id)).subscription:
        await chat.do(groups.follow_standings, chat.chat_id, day)


async def post_the_day(chat: AnyChat, group_id: int, day: date) -> int | None:
    message_id = await group_views.send(chat, group_id, stories.morning_view(day))
    for each in (day - days.ONE_DAY, day):
        await chat.do(groups.follow_story, chat.chat_id, each)
    return message_id


async def top(chat: AnyChat, arguments: str) -> None:
    group = await registered(chat)
    if asked := await period_asked(chat, arguments):
        period, day = asked
        view = period_view(period, day or (await chat.do(days.today)).date)
    else:
        day, level = await chat.do(choices.read_choice, arguments)
        view = day_view((await chat.do(lineups.lineup, day)).day.date, level)
    with suppress(TelegramError):
        await membership.ask_about_players(chat, group)
    await group_views.send(chat, group.id, view)


def is_a_board(data: str) -> bool:
    found = BOARD_VIEW.fullmatch(data)
    with suppress(ValueError):
        return bool(found and date.fromisoformat(found["day"] or found["within"]).year > 1)
    return False


async def tapped_post(chat: AnyChat) -> Post | None:
    return await chat.do(posts.find, chat.chat_id, chat.message.id) if chat.message else None


async def show_board(chat: AnyChat, group: Group, view: str) -> None:
    """A board's own buttons turn its pages. Under any other message, they bring a board."""
    tapped = await tapped_post(chat)
    if tapped and is_a_board(tapped.view):
        if tapped.view != view:
            await group_views.edit(chat, group.id, Post(tapped.message_id, view))
    else:
        await post_board(chat, group.id, view)


async def post_board(chat: AnyChat, group_id: int, view: str) -> None:
    if not await post_unless_just_shown(chat, group_id, view):
        chat.toast(Phrase("That board has just been posted. Look further down."))


async def post_unless_just_shown(chat: AnyChat, group_id: int, view: str) -> bool:
    if await chat.do(posts.lately, chat.chat_id, view, JUST_SHOWN):
        return False
    await group_views.send(chat, group_id, view)
    return True


async def show_board_in_private(chat: AnyChat, channel: Group, user_id: int, view: str) -> None:
    """One reader's tap must not post to all of a channel."""
    await in_private(chat, user_id, lambda private: leagues.show_view(private, channel.id, view))


async def in_private(
    chat: AnyChat, user_id: int, show: Callable[[PrivateChat], Awaitable[None]]
) -> None:
    if private := await private_chat_of(chat, user_id):
        with suppress(NotFound, BadRequest, Forbidden):
            await show(replace(private, spinner=Spinner()))
            chat.toast(Phrase("I have sent you the board in our private chat."))
            return
    chat.toast(
        Phrase("Start a puzzle first. Then I can send you the board in private."), alert=True
    )


async def duel(chat: AnyChat, arguments: str) -> None:
    """Anybody may accept, whoever it mentions."""
    level = re.sub(r"@\w+", "", arguments).strip()
    user = chat.message.from_user if chat.message and not chat.message.sender_chat else None
    if user is None:
        raise Invalid(Phrase("A duel needs a person. Send /duel in your own name."))
    group, level = await registered(chat), choices.read_level(level or USUAL_DUEL)
    player = await chat.do(players.from_telegram, user.id, user.full_name)
    admission.refuse_if_banned(player)
    await membership.notice(chat, group, user.id)
    await chat.do(admission.require_entry, player.id)
    view = challenge_view(await chat.do(open_challenges.challenge, player.id, level, chat.chat_id))
    await post_unless_just_shown(chat, group.id, view)

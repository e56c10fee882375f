"""`/start`: a first visit, or a link from a group or from the web."""

import re

from bot.chats import PrivateChat
from bot.handlers import account, duels, joining, leagues, play, specials
from bot.membership import belongs
from bot.messages import days as messages
from bot.messages import groups as group_messages
from bot.reply import Reply
from service.club.leagues import groups
from service.club.messaging import card_levels, offers, subscriptions
from service.club.play import lineups
from service.text.phrases import Text

FROM_A_GROUP = re.compile(r"p(\d{1,18})_g(\d{1,18})", re.ASCII)
A_GROUPS_DAY = re.compile(r"d([\d-]{10})_g(\d{1,18})", re.ASCII)
A_GROUPS_SPECIAL = re.compile(r"s(\d{1,18})_g(\d{1,18})", re.ASCII)
INVITATIONS = {"duel": duels.follow_link, "league": leagues.follow_link}


async def start(chat: PrivateChat, payload: str) -> None:
    to_what, _, secret = payload.partition("_")
    if payload == "web":
        await account.web(chat, "")
    elif payload == "today":
        await play.today(chat)
    elif to_what == "invite":
        await accept_invitation(chat, secret)
    elif to_what == "special":
        await specials.follow_link(chat, secret)
    elif to_what in INVITATIONS:
        await INVITATIONS[to_what](chat, secret)
    elif link := FROM_A_GROUP.fullmatch(payload):
        await _come_in(chat, int(link[2]))
        await play.start(chat, int(link[1]))
    elif link := A_GROUPS_DAY.fullmatch(payload):
        await _come_in(chat, int(link[2]))
        await play.play(chat, link[1])
    elif link := A_GROUPS_SPECIAL.fullmatch(payload):
        await _come_in(chat, int(link[2]))
        await specials.show(chat, int(link[1]))
    else:
        await _greet(chat)


async def accept_invitation(chat: PrivateChat, secret: str) -> None:
    if await joining.follow(chat, secret):
        await _greet(chat)


async def _greet(chat: PrivateChat) -> None:
    lineup = await chat.do(lineups.lineup, None, chat.player_id)
    schedule = await chat.do(subscriptions.chat, chat.chat_id)
    style = await chat.do(card_levels.style, chat.chat_id)
    await chat.say(await specials.with_open_ones(chat, messages.welcome(lineup, schedule, style)))


async def _come_in(chat: PrivateChat, group_id: int) -> None:
    """All this is said before the clock starts, so that the board stays the last message."""
    is_first_time = await chat.do(offers.is_due, chat.chat_id)
    news = await _join(chat, group_id, is_first_time)
    if is_first_time:
        await chat.say(group_messages.offer(news))
        await chat.do(offers.note_made, chat.chat_id)
    elif news:
        await chat.say(Reply(news))
    # A second try at this update has no news, and must not take its board for that message.
    chat.errand.messages = 1


async def _join(chat: PrivateChat, group_id: int, is_first_time: bool) -> Text | None:
    """A link can be forwarded, so only Telegram can say who belongs."""
    group = await chat.do(groups.find, group_id)
    if group is None:
        return None
    is_member = await belongs(chat, group, chat.chat_id)
    if is_member and (await chat.do(groups.join, group, chat.player_id) or is_first_time):
        return group_messages.on_the_board(group)
    return group_messages.not_known_in_the_group() if is_member is None else None

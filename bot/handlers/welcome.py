"""`/start`: a first visit, or a link from a group or from the web."""

import re

from bot.buttons import Press
from bot.chats import PrivateChat
from bot.handlers import account, duels, leagues, play
from bot.membership import belongs
from bot.messages import days as messages
from bot.messages.groups import joined
from service.club.leagues import groups
from service.club.membership import invitations
from service.club.messaging import subscriptions
from service.club.play import lineups

FROM_A_GROUP = re.compile(r"p(\d{1,18})_g(\d{1,18})", re.ASCII)
INVITATIONS = {"duel": duels.follow_link, "league": leagues.follow_link}


async def start(chat: PrivateChat, payload: str) -> None:
    to_what, _, secret = payload.partition("_")
    if payload == "web":
        await account.web(chat, "")
    elif to_what == "invite":
        await accept_invitation(chat, secret)
    elif to_what in INVITATIONS:
        await INVITATIONS[to_what](chat, secret)
    elif link := FROM_A_GROUP.fullmatch(payload):
        await _join(chat, int(link[2]))
        await play.start(chat, int(link[1]))
    else:
        await _greet(chat)


async def accept_invitation(chat: PrivateChat, secret: str) -> None:
    await chat.do(invitations.accept, secret, chat.player_id)
    await _greet(chat)


async def _greet(chat: PrivateChat) -> None:
    lineup = await chat.do(lineups.lineup, None, chat.player_id)
    await chat.say(messages.welcome(lineup, await chat.do(subscriptions.chat, chat.chat_id)))


async def _join(chat: PrivateChat, group_id: int) -> None:
    """A link can be forwarded, so only Telegram can say who belongs."""
    group = await chat.do(groups.find, group_id)
    if (
        group
        and await belongs(chat, group, chat.chat_id)
        and await chat.do(groups.join, group, chat.player_id)
    ):
        await chat.say(joined(group))


BUTTONS: dict[str, Press] = {}

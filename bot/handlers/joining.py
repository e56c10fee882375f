"""A newcomer follows an invitation that may ask for approval, and all concerned hear of it."""

import re

from telegram import Update

from bot.chats import AnyChat, PrivateChat
from bot.messages import joining as messages
from bot.messages import members as member_messages
from service.club.admin import member_list
from service.club.core.errors import Conflict, KeptOut, NotFound
from service.club.membership import invitations, join_requests
from service.club.membership.join_requests import Event, News
from service.club.membership.statuses import Status
from service.club.messaging import chats
from service.club.messaging.outbox import Delivery, Topic
from service.club.players import players

PROMPT = re.compile(r"join:(\d+)")


async def follow(chat: PrivateChat, secret: str) -> bool:
    """Whether they may now play. If not, they have been told what comes next."""
    invitation = await chat.do(invitations.offer, secret, chat.player_id)
    # In an open club their next text may well be a move, so they ask under the name they have.
    if invitation and invitation.needs_approval and chat.club.members_only:
        await chat.do(chats.set_prompt, chat.chat_id, f"join:{invitation.id}")
        await chat.say(messages.which_name(await _name(chat)))
        return False
    status = await chat.do(invitations.accept, secret, chat.player_id)
    if status is Status.WAITING:
        await chat.say(messages.waiting(await _name(chat)))
    return status is Status.MEMBER or not chat.club.members_only


async def takes_name(chat: PrivateChat, update: Update) -> bool:
    """Deal with what follows the question for a name; whether that question was open."""
    if not (asked := PROMPT.fullmatch(chat.prompt or "")):
        return False
    typed = update.message.text if update.message else None
    is_tap = update.callback_query and update.callback_query.data == messages.KEEP_THE_NAME
    if not (is_tap or (typed and not typed.startswith("/"))):
        await chat.say(messages.which_name(await _name(chat)))
        return True
    try:
        status = await chat.do(invitations.accept_by_name, int(asked[1]), chat.player_id, typed)
    except (Conflict, KeptOut, NotFound) as refusal:
        reply = messages.turned_down(refusal.reason)
    else:
        reply = messages.waiting(await _name(chat)) if status is Status.WAITING else messages.LET_IN
    await chat.drop_prompt()
    await chat.say(reply)
    return True


async def _name(chat: PrivateChat) -> str:
    return (await chat.do(players.player, chat.player_id)).name


def is_for_an_outsider(delivery: Delivery) -> bool:
    """The one message that somebody who is no member may be sent."""
    return delivery.topic is Topic.ADMISSION and delivery.subject.startswith(Event.DECLINED)


async def tell(chat: AnyChat, subject: str) -> None:
    news = News.read(subject)
    if news.event is not Event.ASKED:
        await chat.say(messages.DECLINED if news.event is Event.DECLINED else messages.LET_IN)
    elif chat.chat_id in chat.club.admin_chats and (
        player_id := await chat.do(join_requests.who_still_waits, news.occasion)
    ):
        await chat.say(member_messages.card(await chat.do(member_list.of_player, player_id)))

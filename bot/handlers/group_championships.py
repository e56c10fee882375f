"""Championships in a group or channel, and the delivery of a result to any chat."""

import re
from contextlib import suppress
from datetime import timedelta

from telegram.constants import ChatType

from bot import group_views
from bot.championship_views import HALL_VIEW, result_view, top_view
from bot.championship_words import asks_for_the_hall
from bot.chats import AnyChat
from bot.handlers import championships as in_private
from bot.handlers import group
from bot.messages import championships as messages
from bot.reply import Reply
from service.club.championships import championships, crowning
from service.club.championships.championships import seen_in
from service.club.championships.standings import GLANCES
from service.club.core.errors import NotFound
from service.club.membership.addresses import Address
from service.club.messaging import posts
from service.club.messaging.posts import Post
from service.text.phrases import Phrase

BUTTON = re.compile(r"(show|turn|mine):(\d{1,18})(?::(\d))?", re.ASCII)
JUST_REFRESHED = timedelta(seconds=15)


async def command(chat: AnyChat, arguments: str) -> None:
    if arguments and not asks_for_the_hall(arguments):
        where = Phrase("Here, send /championship by itself. They are made in my private chat.")
        await chat.say(Reply(where))
        return
    known = await group.registered(chat)
    if arguments:
        await group_views.send(chat, known.id, HALL_VIEW)
        return
    found = await chat.do(championships.latest, seen_in(known.id), GLANCES)
    if len(found) == 1:
        await group_views.send(chat, known.id, top_view(found[0].id))
    else:
        text = Phrase("Championships") if found else messages.NONE_YET
        await chat.say(messages.with_buttons(Reply(text), found))


async def press(chat: AnyChat, group_id: int, user_id: int, arguments: str) -> None:
    if not (asked := BUTTON.fullmatch(arguments)):
        return
    found = await chat.do(championships.championship, int(asked[2]), seen_in(group_id))
    division = min(int(asked[3] or 0), found.terms.divisions)
    view, tapped = top_view(found.id, division), await group.tapped_post(chat)
    if asked[1] == "mine" or (chat.message and chat.message.chat.type == ChatType.CHANNEL):
        await group.in_private(chat, user_id, lambda private: in_private.show(private, found.id))
    elif asked[1] == "turn" and tapped and not tapped.has_picture:
        await _turn(chat, group_id, Post(tapped.message_id, view))
    else:
        await group.post_board(chat, group_id, view)


async def tell(chat: AnyChat, address: Address, subject: str) -> None:
    championship_id, verdict = map(int, subject.split(":"))
    if not await chat.do(crowning.is_the_latest, championship_id, verdict):
        return
    if address.group_id:
        await group_views.send(chat, address.group_id, result_view(championship_id, verdict))
    elif address.player_id:
        # They may have left its league since.
        with suppress(NotFound):
            await in_private.tell(chat, address.player_id, championship_id, verdict)


async def _turn(chat: AnyChat, group_id: int, wanted: Post) -> None:
    """A group takes 20 messages a minute, edits included, and anybody can tap."""
    if await chat.do(posts.lately, chat.chat_id, wanted.view, JUST_REFRESHED) == wanted:
        chat.toast(Phrase("It has just been refreshed."))
    else:
        await group_views.edit(chat, group_id, wanted)

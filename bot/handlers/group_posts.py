"""What a group or channel is sent unasked."""

from datetime import date

from bot import group_views
from bot.chats import AnyChat
from bot.handlers import group, group_options
from service.club.leagues import groups, stories
from service.club.messaging import posts
from service.club.messaging.outbox import Delivery, Topic
from service.club.messaging.posts import Post


async def tell(chat: AnyChat, group_id: int, delivery: Delivery) -> int | None:
    """Returns the id of a message that is to be edited later."""
    subject = delivery.subject
    match delivery.topic:
        case Topic.DAILY:
            await _begin_the_day(chat, group_id, date.fromisoformat(subject))
        case Topic.STANDINGS:
            return await _standings(
                chat, group_id, date.fromisoformat(subject), delivery.message_id
            )
        case Topic.STORY:
            await chat.do(stories.catch_up, group_id, date.fromisoformat(subject))
        case Topic.POST:
            await group_views.send(chat, group_id, subject)
        case Topic.REWRITE:
            if post := await chat.do(posts.find, chat.chat_id, int(subject)):
                await group_views.edit(chat, group_id, post)
    return None


async def _begin_the_day(chat: AnyChat, group_id: int, day: date) -> None:
    message_id = await group.post_the_day(chat, group_id, day)
    await chat.do(groups.follow_standings, chat.chat_id, day)
    if message_id:
        await group_options.pin_if_wanted(chat, group_id, message_id)


async def _standings(chat: AnyChat, group_id: int, day: date, message_id: int | None) -> int | None:
    view = f"standings:{day}"
    if message_id:
        await group_views.edit(chat, group_id, Post(message_id, view))
        return message_id
    has_begun = await chat.do(groups.boards, group_id, day, 1)
    return await group_views.send(chat, group_id, view) if has_begun else None

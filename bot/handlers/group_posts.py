"""What a group or channel is sent unasked."""

from datetime import date

from bot.chats import AnyChat
from bot.handlers import group
from bot.messages import groups as messages
from service.club.leagues import groups
from service.club.messaging.outbox import Delivery, Topic


async def tell(chat: AnyChat, group_id: int, delivery: Delivery) -> int | None:
    day = date.fromisoformat(delivery.subject)
    if delivery.topic is Topic.DAILY:
        await chat.send(await group.daily_post(chat, group_id, day))
        await chat.do(groups.follow_standings, chat.chat_id, day)
        return None
    boards = await chat.do(groups.boards, group_id, day, messages.STANDINGS_ROWS)
    standings = messages.standings(day, boards, silent=True)
    if delivery.message_id:
        await chat.edit(delivery.message_id, standings)
        return delivery.message_id
    return await chat.say(standings) if boards else None

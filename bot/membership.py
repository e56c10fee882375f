"""Who is in a group. Only Telegram can say, and it does not always tell the bot who has left."""

import asyncio
from dataclasses import replace

from telegram import ChatMemberRestricted
from telegram.error import BadRequest, ChatMigrated, Forbidden

from bot.context import BotContext
from bot.handlers.group import GONE
from bot.retries import with_retries
from service.club.leagues import groups
from service.club.leagues.groups import Group
from service.club.membership import approvals

# Leaves most of the bot's allowance of requests to the players.
SECONDS_BETWEEN_QUESTIONS = 0.2


async def belongs(context: BotContext, group: Group, user_id: int) -> bool:
    try:
        member = await with_retries(lambda: context.bot.get_chat_member(group.chat_id, user_id))
    except ChatMigrated as upgrade:
        await context.do(groups.move, group.chat_id, upgrade.new_chat_id)
        return await belongs(context, replace(group, chat_id=upgrade.new_chat_id), user_id)
    except (BadRequest, Forbidden):
        return False
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in GONE


async def drop_former_members(context: BotContext) -> None:
    """Take whoever is no longer in an approved group off its list."""
    for group in await context.do(approvals.approved_groups):
        for user_id in await context.do(approvals.roll, group.id):
            if not await belongs(context, group, user_id):
                # Asking may have brought the news that the group has a new chat id.
                current = await context.do(groups.find, group.id) or group
                await context.do(groups.leave, current.chat_id, user_id)
            await asyncio.sleep(SECONDS_BETWEEN_QUESTIONS if context.paced else 0)

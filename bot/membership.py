"""Who is in a group. Only Telegram can say, and only to a bot that is an admin there must it."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from telegram import ChatMember, ChatMemberRestricted
from telegram.constants import ChatMemberStatus, ChatType
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.context import BotContext
from bot.retries import with_retries
from service.club.core.errors import NotFound
from service.club.leagues import group_setup, groups, sightings, supergroups
from service.club.leagues.groups import Group
from service.club.leagues.sightings import Candidate
from service.club.membership import approvals

ADMINS = (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)
GONE = (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)
# Leaves most of the bot's allowance of requests to the players.
SECONDS_BETWEEN_QUESTIONS = 0.2
QUESTIONS_A_ROUND = 20


def is_in(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in GONE


async def _ask(context: BotContext, group: Group, user_id: int) -> ChatMember | None:
    """None if Telegram will not say."""
    try:
        return await with_retries(lambda: context.bot.get_chat_member(group.chat_id, user_id))
    except ChatMigrated as upgrade:
        await context.do(supergroups.move, group.chat_id, upgrade.new_chat_id)
        return await _ask(context, replace(group, chat_id=upgrade.new_chat_id), user_id)
    except BadRequest:
        return None


async def _weigh(
    context: BotContext, group: Group, user_id: int, member: ChatMember | None
) -> bool | None:
    """Telegram's word beats a sighting: strangers can comment in some groups, and tap in others."""
    if member:
        return is_in(member)
    return await context.do(sightings.was_seen, group.id, user_id) or None


async def belongs(context: BotContext, group: Group, user_id: int) -> bool | None:
    """None if that is unknown, which lets nobody in and removes nobody."""
    try:
        member = await _ask(context, group, user_id)
    except Forbidden:
        return False  # A group that has removed the bot vouches for nobody.
    except TelegramError:
        return None
    if member and not is_in(member):
        await context.do(sightings.forget, group.id, user_id)
    return await _weigh(context, group, user_id, member)


async def is_admin(context: BotContext, group: Group, user_id: int) -> bool | None:
    """None if that is unknown."""
    with suppress(TelegramError):
        if member := await _ask(context, group, user_id):
            return member.status in ADMINS
    admins = await admins_of(context, group)
    return user_id in admins if admins else None


async def admins_of(context: BotContext, group: Group) -> list[int]:
    try:
        admins = await with_retries(lambda: context.bot.get_chat_administrators(group.chat_id))
    except TelegramError:
        return []
    return [admin.user.id for admin in admins if not admin.user.is_bot]


async def notice(context: BotContext, group: Group, user_id: int) -> None:
    """For somebody who has spoken, tapped or joined in the group."""
    player = await context.do(sightings.note, group.id, user_id)
    if player and await belongs(context, group, user_id):
        await _put_on_board(context, group, player)


async def _put_on_board(context: BotContext, group: Group, player: Candidate) -> None:
    with suppress(NotFound):
        await context.do(groups.join, group, player.player_id)


async def tell_channels_from_groups(context: BotContext) -> None:
    """Format 1 did not note which is which."""
    for group in await context.do(group_setup.of_unknown_kind):
        kind = None
        with suppress(BadRequest, ChatMigrated, Forbidden):
            kind = (await context.bot.call("getChat", {"chat_id": group.chat_id}, 5))["type"]
        await context.do(group_setup.note_channel, group.id, kind == ChatType.CHANNEL)
        await asyncio.sleep(SECONDS_BETWEEN_QUESTIONS if context.paced else 0)


async def find_members(context: BotContext) -> None:
    """Each group is asked once about each player, wherever they began."""
    for group in await context.do(sightings.groups_to_ask):
        await ask_about_players(context, group, SECONDS_BETWEEN_QUESTIONS if context.paced else 0)


async def ask_about_players(context: BotContext, group: Group, pause: float = 0) -> None:
    players, up_to = await context.do(sightings.to_ask, group.id, QUESTIONS_A_ROUND)
    if up_to is None:
        return
    try:
        for player in players:
            member = await _ask(context, group, player.telegram_id)
            if await _weigh(context, group, player.telegram_id, member):
                await _put_on_board(context, group, player)
            await asyncio.sleep(pause)
    except Forbidden:
        up_to = None
    await context.do(sightings.note_asked, group.id, up_to)


async def drop_former_members(context: BotContext) -> None:
    """Take whoever is known to have left an approved group off its list."""
    for group in await context.do(approvals.approved_groups):
        for user_id in await context.do(approvals.roll, group.id):
            if await _has_left(context, group, user_id):
                # Asking may have brought the news that the group has a new chat id.
                current = await context.do(groups.find, group.id) or group
                await context.do(groups.leave, current.chat_id, user_id)
            await asyncio.sleep(SECONDS_BETWEEN_QUESTIONS if context.paced else 0)


async def _has_left(context: BotContext, group: Group, user_id: int) -> bool:
    try:
        member = await _ask(context, group, user_id)
    except Forbidden:
        return True
    return member is not None and not is_in(member)

"""A group's or channel's own commands, and keeping solutions out of it."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from telegram import Message
from telegram.constants import ChatMemberStatus
from telegram.error import BadRequest, Forbidden

from bot.chats import AnyChat, PrivateChat
from bot.handlers import answers
from bot.handlers.account import ROWS_FOR_ONE_LEVEL, period_named
from bot.messages import account as account_messages
from bot.messages import groups as messages
from bot.messages.leaderboards import period_rows
from bot.reply import Reply
from bot.retries import with_retries
from service.club.calendar import choices, days
from service.club.core.errors import ClubError, Invalid
from service.club.leagues import groups
from service.club.membership import addresses, admission
from service.club.messaging import chats
from service.club.play import lineups, recognising
from service.text.languages import LANGUAGES, best_language, find_language
from service.text.phrases import Listing, Phrase

ADMINS = (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)
GONE = (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)


async def registered(chat: AnyChat) -> int:
    title = chat.message.chat.title if chat.message else None
    return (await chat.do(groups.register, chat.chat_id, title or "", chat.language_code)).id


async def is_from_an_admin(chat: AnyChat, message: Message) -> bool:
    """Only an admin can speak as the chat itself. `from_user` is then a shared placeholder."""
    if message.sender_chat or message.from_user is None:
        return message.sender_chat is None or message.sender_chat.id == chat.chat_id
    user_id = message.from_user.id
    member = await with_retries(lambda: chat.bot.get_chat_member(chat.chat_id, user_id))
    return member.status in ADMINS


async def today(chat: AnyChat, _: str) -> None:
    day = await chat.do(days.today)
    await chat.say(await daily_post(chat, await registered(chat), day.date))


async def daily_post(chat: AnyChat, group_id: int, day: date) -> Reply:
    podium = await chat.do(groups.boards, group_id, day - days.ONE_DAY, messages.PODIUM)
    return messages.daily_post(await chat.do(lineups.lineup, day), group_id, podium)


async def top(chat: AnyChat, arguments: str) -> None:
    if period := period_named(arguments):
        board = await chat.do(
            groups.period_board, await registered(chat), period, ROWS_FOR_ONE_LEVEL
        )
        await chat.say(Reply(period_rows(board)))
        return
    day, level = await chat.do(choices.read_choice, arguments)
    day = (await chat.do(lineups.lineup, day)).day.date
    boards = await chat.do(groups.boards, await registered(chat), day, messages.STANDINGS_ROWS)
    chosen = [board for board in boards if level in (None, board.puzzle.level.name)]
    await chat.say(messages.standings(day, chosen))


async def language(chat: AnyChat, name: str) -> None:
    code = find_language(name)
    if code is None:
        raise Invalid(Phrase("Name a language: there are {codes}.", codes=Listing(LANGUAGES)))
    await chat.do(chats.set_language, chat.chat_id, code)
    await replace(chat, language_code=code).say(Reply(account_messages.language_set()))


async def remove_spoiler(chat: AnyChat, message: Message, text: str) -> bool:
    """Whether the message showed a daily's grid."""
    if not await chat.do(recognising.shows_a_live_puzzle, text):
        return False
    removed = False
    with suppress(BadRequest, Forbidden):
        removed = await with_retries(message.delete)
    if message.from_user and not message.sender_chat:
        await _take_as_private(chat, message.from_user.id, text)
    await chat.say(messages.about_spoiler(removed))
    return True


async def _take_as_private(chat: AnyChat, user_id: int, text: str) -> None:
    """So that a slip of the thumb costs the player neither their typing nor their time."""
    address = await chat.do(addresses.address, user_id)
    if address.banned:
        return
    if address.player_id and await chat.do(admission.may_enter, address.player_id):
        private = replace(
            chat, chat_id=user_id, thread_id=None, language_code=best_language([address.language])
        )
        with suppress(ClubError, BadRequest, Forbidden):
            await answers.answer(PrivateChat(**vars(private), player_id=address.player_id), text)

"""What the bot heeds in a group or channel. Other talk is none of its business."""

from dataclasses import dataclass
from datetime import timedelta

from telegram import CallbackQuery, Chat, ChatMemberUpdated, Message, Update, User
from telegram.constants import ChatType

from bot import membership, private_commands
from bot.chats import AnyChat
from bot.commands import TypedCommand, typed_command
from bot.group_commands import ANSWERS, BY_NAME, DECISIONS
from bot.handlers import admission, channels, group, group_championships, group_options, spoilers
from bot.messages import groups as messages
from bot.messages.admission import to_an_unapproved_group
from bot.posting import Instead
from bot.reply import Reply
from service.club.core.errors import ClubError, KeptOut
from service.club.leagues import group_setup, groups, sightings, supergroups
from service.club.leagues.groups import Group
from service.club.membership.admission import may_hear
from service.text.phrases import Phrase

# A group takes only 20 messages a minute: to answer a flood would hold up removing a spoiler.
STALE_AFTER = timedelta(seconds=15)


@dataclass(frozen=True, kw_only=True)
class InPlace(AnyChat):
    """A group in which the reply to a tap takes the place of the question."""

    question_id: int

    async def say(self, reply: Reply, instead: Instead | None = None) -> int:
        await self.edit(self.question_id, reply)
        return self.question_id


async def act(chat: AnyChat, update: Update) -> None:
    message = chat.message
    if change := update.my_chat_member:
        await _settle_in(chat, change)
    elif change := update.chat_member:
        if membership.is_in(change.new_chat_member):
            await _notice(chat, change.chat, change.new_chat_member.user)
        else:
            await chat.do(groups.leave, chat.chat_id, change.new_chat_member.user.id)
    elif message and (tap := update.callback_query):
        try:
            await _press(chat, message, tap)
        except ClubError as refusal:
            chat.toast(refusal.reason, alert=True)
    elif message and not message.is_automatic_forward:
        await _note(chat, message)


async def _known(chat: AnyChat, source: Chat) -> Group:
    known = await chat.do(groups.at_chat, chat.chat_id) or await chat.do(
        groups.register, chat.chat_id, source.title or "", chat.language_code
    )
    if source.type == ChatType.CHANNEL:
        await chat.do(group_setup.note_channel, known.id)
    return known


async def _notice(chat: AnyChat, source: Chat, *users: User | None) -> None:
    people = [user for user in users if user and not user.is_bot]
    if not people or not await chat.do(may_hear, chat.chat_id):
        return
    known = await _known(chat, source)
    for user in people:
        await membership.notice(chat, known, user.id)


async def _settle_in(chat: AnyChat, change: ChatMemberUpdated) -> None:
    """With new rights, the bot may be told what it was not told before."""
    known = await _known(chat, change.chat)
    await chat.do(sightings.note_asked, known.id, 0)
    await _notice(chat, change.chat, change.from_user)
    if membership.is_in(change.old_chat_member):
        return
    if change.chat.type == ChatType.CHANNEL:
        await channels.greet(chat, known, change.from_user.id)
    elif await chat.do(may_hear, chat.chat_id):
        await chat.say(Reply(messages.introduction()))
    else:
        await chat.say(to_an_unapproved_group())


async def _note(chat: AnyChat, message: Message) -> None:
    if message.migrate_to_chat_id:
        await chat.do(supergroups.move, chat.chat_id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await chat.do(supergroups.move, message.migrate_from_chat_id, chat.chat_id)
    elif message.left_chat_member:
        await chat.do(groups.leave, chat.chat_id, message.left_chat_member.id)
    else:
        await _notice(chat, message.chat, message.from_user, *message.new_chat_members)
        if text := message.text or message.caption:
            await _read(chat, message, text)


async def _read(chat: AnyChat, message: Message, text: str) -> None:
    is_heard = await chat.do(may_hear, chat.chat_id)
    if is_heard and await spoilers.remove(chat, message, text):
        return
    typed = None if message.edit_date else typed_command(text)
    if typed is None or typed.addressee not in ("", chat.bot.username.lower()):
        return
    if message.chat.type == ChatType.CHANNEL:
        if typed.name in (*BY_NAME, *DECISIONS, "channel"):
            await _known(chat, message.chat)
            channel = await group.registered(chat)
            await channels.obey_post(chat, channel, typed.name, typed.arguments)
    elif typed.name in DECISIONS:
        await admission.decide(chat, DECISIONS[typed.name])
    elif is_heard:
        await _execute(chat, message, typed)
    elif typed.name in BY_NAME | private_commands.BY_NAME and not _is_stale(chat):
        await chat.say(to_an_unapproved_group())


def _is_stale(chat: AnyChat) -> bool:
    return bool(chat.arrival and chat.club.now() - chat.arrival.received_at > STALE_AFTER)


async def _execute(chat: AnyChat, message: Message, typed: TypedCommand) -> None:
    command = BY_NAME.get(typed.name)
    if command and command.for_admins:
        is_admin = await _is_from_an_admin(chat, message)
        if is_admin:
            await command.execute(chat, typed.arguments)
        elif not _is_stale(chat):
            await chat.say(Reply(_why_not(is_admin)))
    elif _is_stale(chat):
        return
    elif command:
        await command.execute(chat, typed.arguments)
    elif typed.name in private_commands.BY_NAME:
        await chat.say(messages.in_private())


async def _is_from_an_admin(chat: AnyChat, message: Message) -> bool | None:
    """Only an admin can speak as the chat itself. `from_user` is then a shared placeholder."""
    known = await group.registered(chat)
    if message.sender_chat or message.from_user is None:
        return message.sender_chat is None or message.sender_chat.id == chat.chat_id
    return await membership.is_admin(chat, known, message.from_user.id)


def _why_not(is_admin: bool | None) -> Phrase:
    return messages.ADMINS_UNKNOWN if is_admin is None else messages.ONLY_ADMINS


async def _press(chat: AnyChat, message: Message, tap: CallbackQuery) -> None:
    """A refusal is shown only to the one who tapped."""
    if not await chat.do(may_hear, chat.chat_id):
        raise KeptOut(to_an_unapproved_group().text)
    known, user_id, data = await _known(chat, message.chat), tap.from_user.id, tap.data or ""
    await membership.notice(chat, known, user_id)
    name, _, arguments = data.partition(":")
    if name == "pin" or name in ANSWERS:
        if not (is_admin := await membership.is_admin(chat, known, user_id)):
            raise KeptOut(_why_not(is_admin))
        if name == "pin":
            await group_options.pin_by_button(chat, arguments)
        else:
            await ANSWERS[name](InPlace(**vars(chat), question_id=message.id), arguments)
    elif name == "championship" and not _is_stale(chat):
        await group_championships.press(chat, known.id, user_id, arguments)
    elif group.is_a_board(data) and not _is_stale(chat):
        if message.chat.type == ChatType.CHANNEL:
            await group.show_board_in_private(chat, known, user_id, data)
        else:
            await group.show_board(chat, known, data)

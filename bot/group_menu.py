"""What the bot heeds in a group or channel. Other talk is none of its business."""

from datetime import timedelta

from telegram import Message, Update
from telegram.constants import ChatType

from bot import private_menu
from bot.chats import AnyChat
from bot.commands import Command, TypedCommand, typed_command
from bot.handlers import admission, group, recap, schedule
from bot.handlers.group import GONE
from bot.markup import lines, paragraphs
from bot.messages import groups as messages
from bot.messages.admission import to_an_unapproved_group
from bot.reply import Reply
from service.club.leagues import groups
from service.club.membership.admission import may_hear
from service.text.phrases import Phrase

# A group takes only 20 messages a minute: to answer a flood would hold up removing a spoiler.
STALE_AFTER = timedelta(seconds=15)


async def show_help(chat: AnyChat, _: str) -> None:
    commands = lines(*(command.described() for command in COMMANDS))
    await chat.say(
        Reply(paragraphs(messages.introduction(), commands), [[messages.private_button()]])
    )


COMMANDS: tuple[Command[AnyChat], ...] = (
    Command("today", group.today, Phrase("Today's puzzles")),
    Command("top", group.top, Phrase("This group's leaderboard")),
    Command(
        "subscribe", schedule.subscribe, Phrase("Post the puzzles here every day"), "08:00", True
    ),
    Command("recap", recap.switch, Phrase("A look back at the week, each Monday"), None, True),
    Command("unsubscribe", schedule.unsubscribe, Phrase("Stop the daily messages"), None, True),
    Command("timezone", schedule.timezone, Phrase("Set the time zone"), "Berlin", True),
    Command("language", group.language, Phrase("Choose the language"), "zh-Hans", True),
    Command("help", show_help, Phrase("How to play")),
)
BY_NAME = {command.name: command for command in COMMANDS}
BY_NAME |= {"start": BY_NAME["help"], "play": BY_NAME["today"]}
# For the club's own admins, and all that a members-only club obeys in a group it has not approved.
DECISIONS = {"approve": True, "unapprove": False}


async def act(chat: AnyChat, update: Update) -> None:
    message = chat.message
    if change := update.my_chat_member:
        if change.old_chat_member.status in GONE:
            await _say_hello(chat, change.chat.type)
    elif change := update.chat_member:
        if change.new_chat_member.status in GONE:
            await chat.do(groups.leave, chat.chat_id, change.new_chat_member.user.id)
    elif update.callback_query:
        await chat.stop_spinner(update.callback_query)
    elif message and not message.is_automatic_forward:
        await _note(chat, message)


async def _note(chat: AnyChat, message: Message) -> None:
    if message.migrate_to_chat_id:
        await chat.do(groups.move, chat.chat_id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await chat.do(groups.move, message.migrate_from_chat_id, chat.chat_id)
    elif message.left_chat_member:
        await chat.do(groups.leave, chat.chat_id, message.left_chat_member.id)
    elif text := message.text or message.caption:
        await _read(chat, message, text)


async def _say_hello(chat: AnyChat, chat_type: str) -> None:
    # In a channel it would go out to every reader.
    if chat_type != ChatType.CHANNEL:
        is_in = await chat.do(may_hear, chat.chat_id)
        await chat.say(Reply(messages.introduction()) if is_in else to_an_unapproved_group())


async def _read(chat: AnyChat, message: Message, text: str) -> None:
    typed = _command_for_us(chat, message, text)
    if not await chat.do(may_hear, chat.chat_id):
        if typed:
            await _turn_away(chat, typed)
    elif not await group.remove_spoiler(chat, message, text) and typed:
        await _execute(chat, message, typed)


def _command_for_us(chat: AnyChat, message: Message, text: str) -> TypedCommand | None:
    typed = None if message.edit_date else typed_command(text)
    return typed if typed and typed.addressee in ("", chat.bot.username.lower()) else None


def _is_stale(chat: AnyChat) -> bool:
    return bool(chat.arrival and chat.club.now() - chat.arrival.received_at > STALE_AFTER)


async def _turn_away(chat: AnyChat, typed: TypedCommand) -> None:
    if typed.name in DECISIONS:
        await admission.decide(chat, DECISIONS[typed.name])
    elif typed.name in BY_NAME | private_menu.BY_NAME and not _is_stale(chat):
        await chat.say(to_an_unapproved_group())


async def _execute(chat: AnyChat, message: Message, typed: TypedCommand) -> None:
    command = BY_NAME.get(typed.name)
    if typed.name in DECISIONS:
        await admission.decide(chat, DECISIONS[typed.name])
    elif command and command.for_admins and await group.is_from_an_admin(chat, message):
        await group.registered(chat)
        await command.execute(chat, typed.arguments)
    elif _is_stale(chat):
        return
    elif command is None:
        if typed.name in private_menu.BY_NAME:
            await chat.say(messages.in_private())
    elif command.for_admins:
        await chat.say(Reply(Phrase("Only this group's admins can do that.")))
    else:
        await command.execute(chat, typed.arguments)

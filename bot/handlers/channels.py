"""Setting up a channel. That is done in private, since all its readers see what is said in it."""

from contextlib import suppress
from dataclasses import dataclass, field

from telegram.error import BadRequest, Forbidden

from bot import membership
from bot.buttons import NotOurs, Press
from bot.chats import AnyChat, PrivateChat
from bot.group_commands import ANSWERS, BY_NAME, DECISIONS
from bot.handlers import admission, recap
from bot.handlers.group import elsewhere
from bot.messages import channels as messages
from bot.messages.admission import to_an_unapproved_group
from bot.messages.schedule import which_time
from bot.posting import Instead
from bot.reply import Reply
from service.club.core.errors import ClubError
from service.club.leagues import group_setup, groups
from service.club.leagues.groups import Group
from service.club.membership import addresses
from service.club.membership.admission import may_hear
from service.club.messaging import subscriptions
from service.text.phrases import Phrase, Text

FOR_THE_READERS = ("today", "play", "top", "championship")
NOT_YOURS = Phrase("Only that channel's admins can set it up, and only while I am in it.")


@dataclass(frozen=True, kw_only=True)
class Hushed(AnyChat):
    """A channel in which replies are kept back instead of posted."""

    replies: list[Reply] = field(default_factory=list)

    async def say(self, reply: Reply, instead: Instead | None = None) -> None:
        self.replies.append(reply)


async def command(chat: PrivateChat, text: str) -> None:
    """`/channel`, or with one of a group's commands, as in `/channel subscribe 7:30`."""
    name, _, arguments = text.removeprefix("/").partition(" ")
    if name[:1].isdecimal():
        name, arguments = "subscribe", text
    channels = [
        channel
        for channel in await chat.do(groups.channels_of, chat.chat_id)
        if await membership.is_admin(chat, channel, chat.chat_id)
    ]
    if len(channels) == 1:
        await chat.say(await _from_private(chat, channels[0], name.lower(), arguments))
    elif channels:
        await chat.say(messages.which_channel(channels, name.lower(), arguments))
    else:
        await chat.say(messages.none_yet())


async def press(chat: PrivateChat, data: str) -> None:
    number, _, rest = data.partition(":")
    name, _, arguments = rest.partition(":")
    channel = await chat.do(groups.find, int(number)) if number.isdecimal() else None
    if channel is None or chat.message is None:
        raise NotOurs
    if await membership.is_admin(chat, channel, chat.chat_id):
        await chat.edit(chat.message.id, await _from_private(chat, channel, name, arguments))
    else:
        await chat.say(Reply(NOT_YOURS))


async def _from_private(chat: PrivateChat, channel: Group, name: str, arguments: str) -> Reply:
    language = (await chat.do(addresses.address, channel.chat_id)).language
    there = AnyChat(**elsewhere(chat, channel.chat_id, language, message=None))
    try:
        return await _obey(there, channel, name, arguments)
    except (BadRequest, Forbidden):
        refused = Phrase("I may not post there. Make me an admin who may, and try again.")
        return messages.about(channel, Reply(refused))


async def obey_post(chat: AnyChat, channel: Group, name: str, arguments: str) -> None:
    """A command that was posted in the channel is taken down, and answered to its admins."""
    if chat.message:
        await chat.delete(chat.message.id)
    await tell_admins(chat, channel, await _obey(chat, channel, name, arguments))


async def tell_admins(chat: AnyChat, channel: Group, reply: Reply) -> None:
    await _tell(chat, await membership.admins_of(chat, channel), reply)


async def greet(chat: AnyChat, channel: Group, admin_id: int) -> None:
    await _tell(chat, [admin_id], await _obey(chat, channel, "", ""))


async def _tell(chat: AnyChat, admin_ids: list[int], reply: Reply) -> None:
    """Telegram lets a bot write only to those who have written to it."""
    for admin_id in admin_ids:
        address = await chat.do(addresses.address, admin_id)
        if address.player_id and not address.banned:
            with suppress(BadRequest, Forbidden):
                await AnyChat(**elsewhere(chat, admin_id, address.language)).say(reply)


async def _obey(chat: AnyChat, channel: Group, name: str, arguments: str) -> Reply:
    """What the admin is to see next: a question, a refusal, or the settings as they now are."""
    hushed = Hushed(**vars(chat))
    if name in DECISIONS:
        await admission.decide(hushed, DECISIONS[name])
        return messages.about(channel, hushed.replies[-1])
    if not await chat.do(may_hear, chat.chat_id):
        return messages.about(channel, to_an_unapproved_group())
    if name == "when":
        return messages.about(channel, which_time())
    try:
        if name in FOR_THE_READERS or (name == "recap" and recap.asks_for_the_last(arguments)):
            await BY_NAME[name].execute(chat, arguments)
            return await _settings(chat, channel, Phrase("✅ Posted."))
        if name in BY_NAME and BY_NAME[name].for_admins:
            await BY_NAME[name].execute(hushed, arguments)
        elif name in ANSWERS:
            await ANSWERS[name](hushed, arguments)
    except ClubError as refusal:
        return messages.about(channel, Reply(refusal.reason))
    if name != "subscribe" and hushed.replies and hushed.replies[-1].buttons:
        return messages.about(channel, hushed.replies[-1])
    return await _settings(chat, channel)


async def _settings(chat: AnyChat, channel: Group, news: Text | None = None) -> Reply:
    schedule = await chat.do(subscriptions.chat, channel.chat_id)
    return messages.settings(channel, schedule, await chat.do(group_setup.setup, channel.id), news)


BUTTONS: dict[str, Press] = {"channel": press}

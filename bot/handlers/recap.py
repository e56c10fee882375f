"""The Monday recap, for a player or a group."""

from datetime import date

from bot.chats import AnyChat, PrivateChat
from bot.messages import recap as messages
from bot.reply import Reply
from service.club.core.errors import Invalid
from service.club.leagues import recaps
from service.club.membership import addresses
from service.club.messaging import subscriptions
from service.club.messaging.outbox import Topic
from service.text.phrases import Phrase


async def switch(chat: AnyChat, arguments: str) -> None:
    match arguments.lower().split():
        case [] | ["on"]:
            recap = await chat.do(subscriptions.ask_for_recaps, chat.chat_id, chat.thread_id)
            await chat.say(messages.switched_on(recap, private=isinstance(chat, PrivateChat)))
        case ["off" | "stop"]:
            await chat.do(subscriptions.unsubscribe, chat.chat_id, Topic.RECAP)
            await chat.say(Reply(Phrase("🔕 No more recaps.")))
        case ["last" | "now"] | ["last", "week"]:
            if reply := await _recap(chat, None):
                await chat.say(reply)
        case _:
            raise Invalid(
                Phrase(
                    "Send /recap on, /recap off or /recap last. "
                    "The recap comes at the time that /subscribe sets."
                )
            )


async def tell(chat: AnyChat, subject: str) -> None:
    if reply := await _recap(chat, date.fromisoformat(subject)):
        await chat.send(reply)


async def _recap(chat: AnyChat, told_on: date | None) -> Reply | None:
    address = await chat.do(addresses.address, chat.chat_id)
    if address.group_id:
        return messages.for_group(await chat.do(recaps.group_recap, address.group_id, told_on))
    if address.player_id:
        return messages.for_player(await chat.do(recaps.recap, address.player_id, told_on))
    return None

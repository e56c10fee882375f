"""The Monday recap, for a player or a group."""

from datetime import date

from bot import group_views
from bot.chats import AnyChat, PrivateChat
from bot.messages import recap as messages
from bot.reply import Reply
from service.club.calendar import days
from service.club.core.errors import Invalid
from service.club.leagues import recaps
from service.club.membership import addresses
from service.club.messaging import subscriptions
from service.club.messaging.outbox import Topic
from service.text.phrases import Phrase


async def switch(chat: AnyChat, arguments: str) -> None:
    match arguments.lower().split():
        case _ if asks_for_the_last(arguments):
            await tell(chat, str((await chat.do(days.today)).date))
        case [] | ["on"]:
            recap = await chat.do(subscriptions.ask_for_recaps, chat.chat_id, chat.thread_id)
            await chat.say(messages.switched_on(recap, private=isinstance(chat, PrivateChat)))
        case ["off" | "stop"]:
            await chat.do(subscriptions.unsubscribe, chat.chat_id, Topic.RECAP)
            await chat.say(Reply(Phrase("🔕 No more recaps.")))
        case _:
            raise Invalid(
                Phrase(
                    "Send /recap on, /recap off or /recap last. "
                    "The recap comes at the time that /subscribe sets."
                )
            )


def asks_for_the_last(arguments: str) -> bool:
    return arguments.lower().split() in (["last"], ["now"], ["last", "week"])


async def tell(chat: AnyChat, told_on: str) -> None:
    address = await chat.do(addresses.address, chat.chat_id)
    if address.group_id:
        await group_views.send(chat, address.group_id, f"recap:{told_on}")
    elif address.player_id:
        found = await chat.do(recaps.recap, address.player_id, date.fromisoformat(told_on))
        await chat.say(messages.for_player(found))

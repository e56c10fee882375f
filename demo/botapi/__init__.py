"""A strict Telegram Bot API server on loopback, for the demo and in tests.

    with BotApi() as telegram:
        ...  # Start the bot on telegram.url with telegram.token.
        ada = telegram.user("Ada")
        card = ada.ask("/today")
        ada.tap(card, "Medium")
        assert ada.receive().photo
        assert not telegram.refusals

It refuses what Telegram refuses. It also refuses what Telegram would ignore or truncate, and any
parameter that it does not model, so that a test never passes on something left unchecked.
"""

from demo.botapi.chats import Message
from demo.botapi.faults import Fault, Flood, Late, Rejection, ServerError, Timeout
from demo.botapi.groups import Channel, Group
from demo.botapi.keyboards import Button
from demo.botapi.people import User
from demo.botapi.server import BotApi
from demo.botapi.world import Call

__all__ = [
    "BotApi",
    "Button",
    "Call",
    "Channel",
    "Fault",
    "Flood",
    "Group",
    "Late",
    "Message",
    "Rejection",
    "ServerError",
    "Timeout",
    "User",
]

"""How a button's data reaches its handler.

The data is `name:arguments`. It is whatever a client cares to send, so its ids prove nothing.
"""

from collections.abc import Awaitable, Callable

from bot.chats import PrivateChat

Press = Callable[[PrivateChat, str], Awaitable[None]]


class NotOurs(Exception):
    """Data that no button of ours has carried."""


def by_id(handler: Callable[..., Awaitable[None]], numbers: int = 1) -> Press:
    """For a handler whose arguments are so many numbers."""

    async def press(chat: PrivateChat, arguments: str) -> None:
        parts = arguments.split(":")
        if len(parts) != numbers or not all(part.isdecimal() for part in parts):
            raise NotOurs
        await handler(chat, *map(int, parts))

    return press

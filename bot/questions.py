"""Asking what a text means. Each button carries its meaning, so nothing has to be stored."""

from collections.abc import Sequence

from telegram import Message
from telegram.constants import InlineKeyboardButtonLimit

from bot.chats import PrivateChat, button_data
from bot.reply import Button, Reply, in_rows
from service.club.core.errors import Invalid
from service.text.phrases import Phrase, Text, say

# On a phone, three labels of this length fit side by side.
SHORT_LABEL = 9


async def ask(chat: PrivateChat, question: Text, choices: Sequence[Button]) -> None:
    longest = max(len(choice.value.encode()) for choice in choices)
    if longest > InlineKeyboardButtonLimit.MAX_CALLBACK_DATA:
        raise Invalid(
            Phrase("I am not sure what that means. Send it in parts, as a reply to its board.")
        )
    are_short = all(len(say(choice.label, chat.language)) <= SHORT_LABEL for choice in choices)
    await chat.say(Reply(question, in_rows(choices, 3 if are_short else 1)))


def pressed(chat: PrivateChat, data: str) -> Message | None:
    """The question that has this button. A client can send any data under any message."""
    return chat.message if data in button_data(chat.message) else None

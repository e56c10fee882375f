"""The end of a puzzle that has been solved."""

from bot.buttons import Press
from bot.chats import PrivateChat
from bot.messages import finish as messages
from service.club.play.answers import Outcome


async def tell(chat: PrivateChat, outcome: Outcome) -> None:
    attempt = outcome.attempt
    assert attempt.result, "only a solve is told of"
    # Where moves count, the judgement says how many there were and how they were read.
    about_moves = None if attempt.moves is None else outcome.judgement.message
    await chat.say(messages.solved(attempt, attempt.result, outcome.repeated, about_moves))


BUTTONS: dict[str, Press] = {}

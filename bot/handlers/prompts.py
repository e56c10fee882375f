"""A text that follows a question of the bot's, which the player may have left for their puzzle."""

import re
from dataclasses import replace

from bot import questions
from bot.buttons import NotOurs, Press
from bot.chats import PrivateChat
from bot.handlers import answers, leagues, schedule
from bot.reply import action
from service.club.play import meanings
from service.text.phrases import Phrase

ANSWERED_BY = {schedule.TIME: schedule.subscribe, schedule.ZONE: schedule.timezone}
NUMBER = re.compile(r"\d[\d :.]{0,15}")


async def dropped(chat: PrivateChat) -> PrivateChat:
    """Whoever sends a command has moved on from the question."""
    await chat.drop_prompt()
    return replace(chat, prompt=None)


async def ask_about_number(chat: PrivateChat, text: str) -> bool:
    """`730` is a time of day, and an entry too. Whether the player had to be asked."""
    if not (_is_asking(chat) and NUMBER.fullmatch(text)):
        return False
    if plays := await chat.do(meanings.as_play, chat.player_id, text):
        reply = action(Phrase("Answer your question"), "reply", text)
        await questions.ask(chat, meanings.WHICH, [reply, *map(answers.button_for, plays)])
    return bool(plays)


async def reply(chat: PrivateChat, text: str) -> None:
    question = questions.pressed(chat, f"reply:{text}")
    if question is None:
        raise NotOurs
    if command := ANSWERED_BY.get(chat.prompt or ""):
        await command(chat, text)
    elif not await leagues.takes_name(chat, text):
        chat.toast(Phrase("That question is no longer open."))
    await chat.delete(question.id)


def _is_asking(chat: PrivateChat) -> bool:
    prompt = chat.prompt or ""
    return prompt in ANSWERED_BY or bool(leagues.PROMPT.fullmatch(prompt))


BUTTONS: dict[str, Press] = {"reply": reply}

"""An answer that is typed or sent as a file, and the question about one that is unclear."""

from telegram import Document

from bot import downloads, questions
from bot.buttons import NotOurs, Press
from bot.chats import PrivateChat
from bot.handlers import admin, imports, play, taps, time_attack
from bot.reply import Button, action
from service.club.core.errors import Conflict
from service.club.imports import reading
from service.club.play import answers, attempts, meanings, uploading
from service.club.play.access import TimeIsUp
from service.club.play.answers import ChatOrigin
from service.text.phrases import Phrase


async def answer(chat: PrivateChat, text: str) -> None:
    # An admin's half-filled Killer looks like a new puzzle, but not in a reply to its board.
    is_import = not chat.quoted_attempt and await imports.takes_puzzles(chat, text)
    if is_import or await taps.typed(chat, text):
        return
    clues = (text, chat.quoted_attempt, chat.origin)
    try:
        attempt_id = await chat.do(meanings.attempt_answered, chat.player_id, *clues)
    except meanings.Question as question:
        await questions.ask(chat, question.reason, list(map(button_for, question.meanings)))
    else:
        await _submit(chat, attempt_id, text, chat.origin)


async def answer_in_file(chat: PrivateChat, document: Document) -> None:
    largest = reading.LARGEST_FILE if admin.is_admin(chat) else uploading.LARGEST_FILE
    content = await downloads.content_of(document, largest)
    if await imports.takes_puzzles(chat, content):
        return
    downloads.require_size(len(content), uploading.LARGEST_FILE)
    found = await chat.do(uploading.read, chat.player_id, content)
    if isinstance(found, dict):
        for attempt_id, grid in found.items():
            await _submit(chat, attempt_id, grid, chat.origin)
        return
    try:
        await answer(chat, found)
    except meanings.Talk:
        raise meanings.Talk(
            Phrase("I found no answer in that file. I read plain text, such as .txt or .csv.")
        ) from None


def button_for(meaning: meanings.Meaning) -> Button:
    return action(meaning.label, "mean", meaning.attempt_id, meaning.revision, meaning.answer)


async def choose(chat: PrivateChat, arguments: str) -> None:
    question = questions.pressed(chat, f"mean:{arguments}")
    if question is None:
        raise NotOurs
    attempt_id, revision, text = arguments.split(":", 2)
    # Every press on one question is the same request, so only the first of them counts.
    asked = ChatOrigin(question.date, f"asked:{question.id}", question.id)
    origin = await chat.do(meanings.chosen, chat.player_id, int(attempt_id), int(revision), asked)
    if origin is None:
        return
    await chat.drop_prompt()
    await _submit(chat, int(attempt_id), text, origin)
    await chat.delete(question.id)


async def _submit(chat: PrivateChat, attempt_id: int, text: str, origin: ChatOrigin | None) -> None:
    try:
        outcome = await chat.do(answers.submit, chat.player_id, attempt_id, text, origin)
    except Conflict as refusal:
        attempt = await chat.do(attempts.look, chat.player_id, attempt_id)
        if not (attempt.run_id and (attempt.result or isinstance(refusal, TimeIsUp))):
            raise
        await time_attack.report(chat, attempt.run_id)
    else:
        await play.report(chat, outcome)


BUTTONS: dict[str, Press] = {"mean": choose}

"""An answer that is typed, or sent as a file."""

from pathlib import PurePath

from telegram import Document

from bot.chats import PrivateChat
from bot.handlers import play, time_attack
from bot.retries import with_retries
from service.club.core.errors import Conflict, Invalid
from service.club.play import answers, attempts, recognising
from service.club.play.access import TimeIsUp
from service.puzzles.kind import MAX_ANSWER_BYTES
from service.text.phrases import Listing, Phrase

GRID_FILES = (".txt", ".sdk", ".ss")


async def answer(chat: PrivateChat, text: str) -> None:
    clues = (text, chat.quoted_attempt, chat.origin)
    attempt_id = await chat.do(recognising.attempt_meant, chat.player_id, *clues)
    try:
        outcome = await chat.do(answers.submit, chat.player_id, attempt_id, text, chat.origin)
    except Conflict as refusal:
        attempt = await chat.do(attempts.look, chat.player_id, attempt_id)
        if not (attempt.run_id and (attempt.result or isinstance(refusal, TimeIsUp))):
            raise
        await time_attack.report(chat, attempt.run_id, None)
    else:
        await play.report(chat, outcome)


async def answer_in_file(chat: PrivateChat, document: Document) -> None:
    if PurePath(document.file_name or "").suffix.lower() not in GRID_FILES:
        raise Invalid(Phrase("I can read {types} files only.", types=Listing(GRID_FILES)))
    if (document.file_size or 0) > MAX_ANSWER_BYTES:
        raise Invalid(Phrase("A file can hold at most {size} KB.", size=MAX_ANSWER_BYTES // 1024))
    file = await with_retries(document.get_file)
    content = await with_retries(file.download_as_bytearray)
    try:
        text = content.decode()
    except UnicodeDecodeError:
        raise Invalid(Phrase("That file is not UTF-8 text. Paste the grid instead.")) from None
    await answer(chat, text)

"""An admin's own puzzles: `/import`, `/special`, and a file or a grid that is no answer."""

import re
from zlib import crc32

from bot import downloads
from bot.buttons import Press, by_id
from bot.chats import PrivateChat
from bot.handlers.admin import for_admins, is_admin, name_in_log
from bot.messages import imports as messages
from bot.vocabulary import to_keywords
from service.club.calendar import days
from service.club.core.errors import Invalid
from service.club.imports import importing, reading, reports
from service.club.specials import publishing
from service.puzzles.own import words_and_grids
from service.text.phrases import Phrase

DETAILS = {
    "author": re.compile(r"(?:by\s|(?:author|作者)\s*[:：])\s*(.+)", re.IGNORECASE),
    "first_day": re.compile(r"(?:(?:on|from)\b\s*:?\s*)?(\d[\d/.-]{5,}|today|tomorrow)"),
    "days": re.compile(r"(?:for\s+)?(\d{1,9})\s*(?:d|days?|天)"),
}


@for_admins
async def import_dailies(chat: PrivateChat, arguments: str) -> None:
    source = await downloads.brought(chat, arguments)
    if source:
        await _make_dailies(chat, await _read(chat, source))
    else:
        await chat.say(messages.how_to_import())


@for_admins
async def special(chat: PrivateChat, arguments: str) -> None:
    """Of the puzzles that come with it, or else of those that were sent before it."""
    words, grids = words_and_grids(arguments)
    if not words.strip():
        await chat.say(messages.how_to_make_a_special())
        return
    plan = await _plan(chat, words)
    if source := await downloads.brought(chat, grids):
        import_id = await _read(chat, source)
    elif latest := await chat.do(reading.latest_undecided, name_in_log(chat)):
        import_id = latest
    else:
        raise Invalid(Phrase("Send me the special's puzzles first, as a file or as text."))
    await chat.do(importing.make_special, import_id, plan)
    await chat.say(messages.report(await chat.do(reports.report, import_id), chat.language))


async def takes_puzzles(chat: PrivateChat, source: str | bytes) -> bool:
    """Whether an admin has sent new puzzles, and been asked what they are to become."""
    if not is_admin(chat) or (isinstance(source, str) and not words_and_grids(source)[1]):
        return False
    who = (name_in_log(chat), chat.player_id, _request(chat, source))
    if import_id := await chat.do(reading.read_unless_an_answer, source, *who):
        await chat.say(messages.offer(await chat.do(reports.report, import_id)))
    return import_id is not None


async def _read(chat: PrivateChat, source: str | bytes) -> int:
    who = (name_in_log(chat), chat.player_id, _request(chat, source))
    return await chat.do(reading.read, source, *who)


def _request(chat: PrivateChat, source: str | bytes) -> str:
    """A message that comes again is the same import, unless its puzzles have been mended."""
    content = source.encode() if isinstance(source, str) else source
    return f"{name_in_log(chat)}:{chat.message.id if chat.message else 0}:{crc32(content)}"


async def _plan(chat: PrivateChat, words: str) -> publishing.Plan:
    """The first line is the title, and whatever is no other detail is the note."""
    title, *rest = filter(None, map(str.strip, words.splitlines()))
    details, note = dict[str, str](), []
    for line in rest:
        for name, pattern in DETAILS.items():
            found = pattern.fullmatch(line if name == "author" else to_keywords(line))
            if found and name not in details:
                details[name] = found[1]
                break
        else:
            note.append(line)
    first_day = await chat.do(days.read_date, details.get("first_day", "today"))
    wording = (title, details.get("author", ""), "\n".join(note))
    return await chat.do(publishing.plan, *wording, first_day, int(details.get("days", 1)))


async def _make_dailies(chat: PrivateChat, import_id: int) -> None:
    tally, bar_id = await chat.do(importing.advance, import_id), None
    if tally.total > importing.PUZZLES_A_STEP:
        bar_id = await chat.say(messages.progress(tally))
    while tally.left:
        tally = await chat.do(importing.advance, import_id)
        if bar_id:
            await chat.edit(bar_id, messages.progress(tally))
    await chat.say(messages.report(await chat.do(reports.report, import_id), chat.language))


BUTTONS: dict[str, Press] = {"dailies": for_admins(by_id(_make_dailies)), "as_special": special}

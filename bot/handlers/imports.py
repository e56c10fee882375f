"""An admin's own puzzles: `/import`, `/special`, and a file or a grid that is no answer."""

from zlib import crc32

from bot import downloads
from bot.buttons import Press, by_id
from bot.chats import PrivateChat
from bot.handlers.admin import for_admins, is_admin, name_in_log
from bot.messages import imports as messages
from service.club.core.errors import Invalid
from service.club.imports import importing, reading, reports
from service.club.specials import details
from service.puzzles.own import may_be_a_setters, words_and_grids
from service.text.phrases import Phrase


@for_admins
async def import_dailies(chat: PrivateChat, arguments: str) -> None:
    source = await downloads.brought(chat, arguments)
    if not source:
        await chat.say(messages.how_to_import())
        return
    import_id, (words, grids) = await _read(chat, source), words_and_grids(arguments)
    if grids and words.strip():
        # They may be a heading, or a wish such as a day, which the import would not meet.
        await _offer(chat, import_id, unused=words)
    else:
        await _make_dailies(chat, import_id)


@for_admins
async def special(chat: PrivateChat, arguments: str) -> None:
    """Of the puzzles that come with it, or else of those that were sent before it."""
    words, grids = words_and_grids(arguments)
    if not words.strip():
        await chat.say(messages.how_to_make_a_special())
        return
    plan = await chat.do(details.read_plan, words)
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
    if not is_admin(chat):
        if isinstance(source, str) and may_be_a_setters(source):
            await chat.do(reading.refuse_a_setters, source)
        return False
    if isinstance(source, str) and not words_and_grids(source)[1]:
        return False
    who = (name_in_log(chat), chat.player_id, _request(chat, source))
    if import_id := await chat.do(reading.read_unless_an_answer, source, *who):
        await _offer(chat, import_id)
    return import_id is not None


async def _offer(chat: PrivateChat, import_id: int, unused: str = "") -> None:
    """If none could be read there is nothing to choose, only the reasons."""
    report = await chat.do(reports.report, import_id)
    is_hopeless = report.tally.refused == report.tally.total
    await chat.say(
        messages.report(report, chat.language) if is_hopeless else messages.offer(report, unused)
    )


async def _read(chat: PrivateChat, source: str | bytes) -> int:
    who = (name_in_log(chat), chat.player_id, _request(chat, source))
    return await chat.do(reading.read, source, *who)


def _request(chat: PrivateChat, source: str | bytes) -> str:
    """A message that comes again is the same import, unless its puzzles have been mended."""
    content = source.encode() if isinstance(source, str) else source
    return f"{name_in_log(chat)}:{chat.message.id if chat.message else 0}:{crc32(content)}"


async def _make_dailies(chat: PrivateChat, import_id: int) -> None:
    tally, bar_id = await chat.do(importing.advance, import_id), None
    if tally.left:
        bar_id = await chat.say(messages.progress(tally))
    while tally.left:
        tally = await chat.do(importing.advance, import_id)
        if bar_id:
            await chat.edit(bar_id, messages.progress(tally))
    await chat.say(messages.report(await chat.do(reports.report, import_id), chat.language))


@for_admins
async def _ask_for_a_title(chat: PrivateChat, _: str) -> None:
    await chat.say(messages.how_to_make_a_special(has_puzzles=True))


BUTTONS: dict[str, Press] = {
    "dailies": for_admins(by_id(_make_dailies)),
    "as_special": _ask_for_a_title,
}

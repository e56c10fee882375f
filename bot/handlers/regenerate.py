"""`/regenerate`: an admin replaces a daily puzzle."""

from datetime import date

from bot import downloads
from bot.chats import PrivateChat
from bot.handlers.admin import DASHES, for_admins, name_in_log, request_of
from bot.keywords import to_keywords
from bot.markup import Html, Plain, lines
from bot.messages.days import title
from bot.reply import Reply
from service.club.admin.regenerate import NeedsForce, OwnGrid
from service.club.admin.regenerate import regenerate as regenerate_puzzle
from service.club.calendar import choices
from service.club.calendar.level_words import level_named
from service.club.calendar.plan_words import coming_day
from service.club.core.club import Club
from service.club.play import lineups
from service.puzzles.own import words_and_grids
from service.text.phrases import Phrase, Plural, Text

MOST_WORDS_FOR_A_SLOT = 4  # As in `tomorrow hard killer sudoku`.


@for_admins
async def command(chat: PrivateChat, arguments: str) -> None:
    await chat.say(Reply(await _regenerate(chat, arguments)))


async def _regenerate(chat: PrivateChat, arguments: str) -> Text:
    slot, rest = _slot_and_rest(arguments)
    day, level = await chat.do(_read_slot, slot)
    if day is None or level is None:
        return Html(
            "Name a day and a level: <code>/regenerate tomorrow hard</code>. "
            "A grid of your own may follow."
        )
    options, typed_grid = words_and_grids(rest)
    force, reason = _read_options(options.split())
    source = await downloads.brought(chat, typed_grid)
    grid = OwnGrid(source, chat.player_id) if source else None
    old = (await chat.do(lineups.planned_lineup, day)).puzzle(level)
    admin = name_in_log(chat)
    request = request_of(chat)
    try:
        done = await chat.do(regenerate_puzzle, old.id, admin, force, reason, request, grid)
    except NeedsForce as refusal:
        how = Html(
            "To go ahead, send <code>/regenerate {day} {level} force</code> and your reason.",
            day=day,
            level=level,
        )
        return lines(refusal.reason, how, Phrase("Add your grid again.") if grid else None)
    kept = Plural(
        "{count} player keeps what they earned on the old one.",
        "{count} players keep what they earned on the old one.",
        done.started,
    )
    with_grid = Phrase("♻️ Regenerated with your grid. You can play it, but not for a rank.")
    return lines(
        title(done.puzzle),
        with_grid if grid else Phrase("♻️ Regenerated."),
        done.remark,
        kept if done.started else None,
        Phrase("The log has your reason: {reason}", reason=Plain(reason)) if reason else None,
    )


def _slot_and_rest(arguments: str) -> tuple[list[str], str]:
    """The words for a day and a level. In `tomorrow hard killer`, the last is no reason."""
    for count in range(MOST_WORDS_FOR_A_SLOT, 1, -1):
        words = arguments.split(maxsplit=count)
        slot = words[:count]
        if level_named(" ".join(slot[1:])) or level_named(" ".join(slot[:-1])):
            break
    return slot, "".join(words[count:])


def _read_slot(club: Club, words: list[str]) -> tuple[date | None, str | None]:
    """As a player's choice, but a weekday looks ahead."""
    named = (str(coming_day(club, word.lower()) or to_keywords(word)) for word in words)
    return choices.read_choice(club, " ".join(named))


def _read_options(words: list[str]) -> tuple[bool, str]:
    """`force REASON`, or the command line's `--force --reason REASON`."""
    force = bool(words) and words[0].lstrip(DASHES).lower() == "force"
    rest = words[1:] if force else words
    if rest and rest[0][0] in DASHES and rest[0].lstrip(DASHES).lower() == "reason":
        rest = rest[1:]
    return force, " ".join(rest)

"""What the operator's own Telegram accounts may do."""

from bot.chats import PrivateChat
from bot.markup import Html, lines
from bot.messages.days import title
from bot.messages.status import summary
from bot.reply import Reply
from service.club.admin.admin_access import telegram_admin
from service.club.admin.regenerate import NeedsForce
from service.club.admin.regenerate import regenerate as regenerate_puzzle
from service.club.admin.status import status as club_status
from service.club.calendar import choices
from service.club.play import lineups
from service.text.phrases import Phrase, Plural, Text

# Phones turn two hyphens into a dash.
DASHES = "-–—"


def is_admin(chat: PrivateChat) -> bool:
    return chat.chat_id in chat.settings.admin_telegram_ids


def only_for_admins(chat: PrivateChat) -> Text:
    return Html(
        "Only an admin can do that. If this bot is yours, add your id, <code>{id}</code>, "
        "to PUZZLEDAY_ADMIN_TELEGRAM_IDS.",
        id=chat.chat_id,
    )


async def status(chat: PrivateChat, _: str) -> None:
    if is_admin(chat):
        await chat.say(summary(await chat.do(club_status), chat.settings.public_site))
    else:
        await chat.say(Reply(only_for_admins(chat)))


async def regenerate(chat: PrivateChat, arguments: str) -> None:
    await chat.say(Reply(await _regenerate(chat, arguments)))


async def _regenerate(chat: PrivateChat, arguments: str) -> Text:
    if not is_admin(chat):
        return only_for_admins(chat)
    words = arguments.split()
    day, level = await chat.do(choices.read_choice, " ".join(words[:2]))
    if day is None or level is None:
        return Html("Name a day and a level: <code>/regenerate tomorrow hard</code>.")
    force, reason = _read_options(words[2:])
    old = (await chat.do(lineups.planned_lineup, day)).puzzle(level)
    admin = telegram_admin(chat.chat_id)
    request = f"{admin}:{chat.message.id}" if chat.message else None
    try:
        done = await chat.do(regenerate_puzzle, old.id, admin, force, reason, request)
    except NeedsForce as refusal:
        how = Html(
            "To go ahead, send <code>/regenerate {day} {level} force</code> and your reason.",
            day=day,
            level=level,
        )
        return lines(refusal.reason, how)
    kept = Plural(
        "{count} player keeps what they earned on the old one.",
        "{count} players keep what they earned on the old one.",
        done.started,
    )
    return lines(title(done.puzzle), Phrase("♻️ Regenerated."), kept if done.started else None)


def _read_options(words: list[str]) -> tuple[bool, str]:
    """`force REASON`, or the command line's `--force --reason REASON`."""
    force = bool(words) and words[0].lstrip(DASHES).lower() == "force"
    rest = words[1:] if force else words
    if rest and rest[0][0] in DASHES and rest[0].lstrip(DASHES).lower() == "reason":
        rest = rest[1:]
    return force, " ".join(rest)

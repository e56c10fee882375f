"""What `doctor` asks of the settings and the database."""

import os
import shutil
from contextlib import closing
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from functools import partial
from pathlib import Path

from dotenv import dotenv_values

from service.cli.preparing import prepare_database, require_sound, sqlite_file
from service.club.calendar.days import DAYS_AHEAD
from service.club.core.club import Club
from service.club.messaging import outbox
from service.club.messaging.local_time import WINTER_ONLY
from service.club.upkeep import daily_backups, health
from service.club.upkeep.daily_backups import MEGABYTE
from service.db.database import Database
from service.db.mishaps import Unusable
from service.painting import fonts
from service.settings import PREFIX, Settings, load_settings

LEAST_ROOM = 100 * MEGABYTE


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAULT = "FAULT"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    text: str


ok = partial(Finding, Verdict.OK)
note = partial(Finding, Verdict.NOTE)
fault = partial(Finding, Verdict.FAULT)


def settings() -> Finding:
    found = load_settings()
    given = (name.upper() for name in (*os.environ, *dotenv_values(".env", encoding="utf-8-sig")))
    ours = {name.removeprefix(PREFIX) for name in given if name.startswith(PREFIX)}
    known = [name.upper() for name in Settings.model_fields]
    if unknown := sorted(ours.difference(known)):
        return note(" ".join(_misspelt(name, known) for name in unknown))
    if found.timezone in WINTER_ONLY:
        return note(
            f"{found.timezone} has no summer time. "
            f"If your clocks change, put a city in {PREFIX}TIMEZONE."
        )
    return ok(f"Links lead to {found.site}, and days follow {found.timezone}.")


def _misspelt(name: str, known: list[str]) -> str:
    guess = (f" Did you mean {PREFIX}{each}?" for each in get_close_matches(name, known, n=1))
    return f"{PREFIX}{name} is not a setting, and is ignored.{next(guess, '')}"


def database(settings: Settings) -> Finding:
    file = sqlite_file(settings)
    # First, since a full disk can make it look damaged.
    if (
        file
        and os.path.lexists(file)
        and (free := shutil.disk_usage(file.parent).free) < LEAST_ROOM
    ):
        return fault(
            f"The disk of {file} has only {free // MEGABYTE} MB free. "
            "Make room on it, but leave the database's own files, and keep the service running."
        )
    prepare_database(settings, migrate=False)
    with closing(Database(settings.database)) as opened:
        return _sqlite(opened, file) if file else _postgresql(opened)


def _sqlite(database: Database, file: Path) -> Finding:
    require_sound(database, file, "integrity_check")
    return ok(f"SQLite at {file} is sound, and its schema is up to date.")


def _postgresql(database: Database) -> Finding:
    try:
        database.require_writable()
    except Unusable:
        return fault(f"PostgreSQL is read-only. Set {PREFIX}DATABASE_URL to one that is not.")
    return ok("PostgreSQL answers, and the schema is up to date.")


def supply(club: Club) -> Finding:
    days = health.days_stocked(club)
    if days > DAYS_AHEAD:
        return ok(f"Today and the next {DAYS_AHEAD} days are filled.")
    advice = "The scheduler generates them: if it is at work and this stays, read its log."
    if days:
        return note(f"Today is filled, but only {days - 1} of the next {DAYS_AHEAD} days. {advice}")
    return fault(f"Some of today's puzzles are missing. {advice}")


def role(club: Club, name: str) -> Finding:
    pulse = health.pulse(club, name)
    if pulse.clock_fault:
        return fault(str(pulse.clock_fault))
    if pulse.at_work:
        return ok("It is at work.")
    return fault(
        "It has not been at work in the last two minutes. "
        f"Start `puzzleday serve` or `puzzleday {name}`; if that is running, read its log."
    )


def backups(club: Club, settings: Settings) -> Finding:
    found = daily_backups.present(club)
    if found.failure:
        return fault(
            f"{found.words} Today's failed: {found.failure}. "
            f"See that {settings.backups} can be written to, and has room."
        )
    if not settings.backup_keep:
        return note(f"{found.words} Automatic ones are off, since {PREFIX}BACKUP_KEEP is 0.")
    if not found.is_in_order:
        verdict = fault if found.is_overdue else note
        return verdict(f"{found.words} The scheduler makes them: see that it is at work.")
    if found.disk_words:
        return note(f"{found.words} {found.disk_words}")
    unheard = f" To hear of a failure in chat, set {PREFIX}ADMIN_TELEGRAM_IDS."
    return ok(f"{found.words} They are in {settings.backups}.{'' if club.admin_chats else unheard}")


def printing() -> Finding:
    if font := fonts.chinese():
        return ok(f"Chinese is printed in the font {font.fontName}.")
    return note(
        "There is no font for Chinese, so PDFs are worded in English. Install WenQuanYi Micro Hei "
        "(on Debian and Ubuntu, `apt install fonts-wqy-microhei`), and start the service again."
    )


def delivery(club: Club) -> Finding:
    if waiting := outbox.overdue(club):
        return note(
            f"Cards that have waited too long: {waiting:,}. Telegram takes 30 a second; "
            "if the number does not fall, read the bot's log."
        )
    return ok("No card is overdue.")

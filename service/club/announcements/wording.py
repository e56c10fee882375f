"""What the organiser may say to everyone: the club's name, its welcome, and an announcement."""

import re
import unicodedata

from service.club.core.errors import Invalid
from service.club.players.letters import is_visible
from service.text.phrases import Phrase

LONGEST_NAME = 48
LONGEST_WELCOME = 120
# With its heading, it fits one of Telegram's messages.
LONGEST_ANNOUNCEMENT = 2000

# Controls, halves of a character, and the marks that would turn the words around it backwards.
UNSAFE = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)


def checked_club_name(text: str) -> str:
    """Empty if nothing of it could be seen."""
    name = _one_line(text)
    if len(name) > LONGEST_NAME:
        raise Invalid(
            Phrase(
                "A club's name can have at most {most} characters. This one has {count}.",
                most=LONGEST_NAME,
                count=len(name),
            )
        )
    return name


def checked_welcome(text: str) -> str:
    welcome = _one_line(text)
    if len(welcome) > LONGEST_WELCOME:
        raise Invalid(
            Phrase(
                "A welcome can have at most {most} characters. This one has {count}.",
                most=LONGEST_WELCOME,
                count=len(welcome),
            )
        )
    return welcome


def checked_announcement(text: str) -> str:
    """Its line breaks stay."""
    announcement = "\n".join(line.rstrip() for line in _safe(text).splitlines()).strip()
    if not announcement:
        raise Invalid(Phrase("An announcement needs some words."))
    if len(announcement) > LONGEST_ANNOUNCEMENT:
        raise Invalid(
            Phrase(
                "An announcement can have at most {most} characters. This one has {count}.",
                most=LONGEST_ANNOUNCEMENT,
                count=len(announcement),
            )
        )
    return announcement


def _one_line(text: str) -> str:
    return " ".join(_safe(text).split())


def _safe(text: str) -> str:
    safe = unicodedata.normalize("NFC", UNSAFE.sub("", text))
    return safe if any(map(is_visible, safe)) else ""

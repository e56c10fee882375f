"""What the organiser may say to everyone: the club's name, its welcome, and an announcement."""

import re
import unicodedata

from service.club.core.errors import Invalid
from service.club.players.letters import is_visible
from service.text.phrases import Paragraph, Phrase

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
    refusal = Phrase("A club's name can have at most {most} characters.", most=LONGEST_NAME)
    return _within(LONGEST_NAME, _one_line(text), refusal)


def checked_welcome(text: str) -> str:
    refusal = Phrase("A welcome can have at most {most} characters.", most=LONGEST_WELCOME)
    return _within(LONGEST_WELCOME, _one_line(text), refusal)


def checked_announcement(text: str) -> str:
    """Its line breaks stay."""
    announcement = "\n".join(line.rstrip() for line in _safe(text).splitlines()).strip()
    if not announcement:
        raise Invalid(Phrase("An announcement needs some words."))
    most = LONGEST_ANNOUNCEMENT
    refusal = Phrase("An announcement can have at most {most} characters.", most=most)
    return _within(most, announcement, refusal)


def _within(most: int, text: str, refusal: Phrase) -> str:
    if len(text) > most:
        raise Invalid(Paragraph([refusal, Phrase("This one has {count}.", count=len(text))]))
    return text


def _one_line(text: str) -> str:
    return " ".join(_safe(text).split())


def _safe(text: str) -> str:
    safe = unicodedata.normalize("NFC", UNSAFE.sub("", text))
    return safe if any(map(is_visible, safe)) else ""

"""What a name on the leaderboard may be: any script, but short, visible and harmless."""

import re
import unicodedata
from random import Random

from service.club.core.errors import Invalid
from service.text.phrases import Phrase

GUEST_NAME = "^Guest [0-9]{4}$"
LONGEST_NAME = 32
NAMELESS = "Player"

# Persian, the Indic scripts and emoji need these invisible characters; flags need the tags.
JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
# Letters and symbols by category, but drawn as nothing.
BLANKS = set("\u115f\u1160\u3164\uffa0\u2800")


def checked_name(text: str) -> str:
    """The name that a player has typed, tidied, or the reason why it will not do."""
    name = _tidy(text)
    if len(name) > LONGEST_NAME:
        raise Invalid(Phrase("A name can have at most {count} characters.", count=LONGEST_NAME))
    if any(map(_forbidden, name)):
        raise Invalid(Phrase("A name cannot hold control or text-direction characters."))
    if not any(map(_visible, name)):
        raise Invalid(Phrase("A name needs at least one visible character."))
    return name


def borrowed_name(text: str) -> str:
    """The nearest allowed name to one from elsewhere, whose owner cannot be asked to mend it."""
    name = allowed_part(text)
    return name if any(map(_visible, name)) else NAMELESS


def allowed_part(text: str) -> str:
    allowed = "".join(character for character in _tidy(text) if not _forbidden(character))
    return _tidy(allowed[:LONGEST_NAME])


def guest_name(random: Random) -> str:
    return f"Guest {random.randrange(1000, 10_000)}"


def is_guest_name(name: str) -> bool:
    return re.fullmatch(GUEST_NAME, name) is not None


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _forbidden(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") and character not in JOINERS


def _visible(character: str) -> bool:
    # Emoji newer than this Python are "unassigned" to it.
    category = unicodedata.category(character)
    return (category[0] in "LNPS" or category == "Cn") and character not in BLANKS

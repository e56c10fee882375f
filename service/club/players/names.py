"""What a name on the leaderboard may be: any script, but short, visible, honest and no spoiler."""

import unicodedata
from collections.abc import Callable
from functools import partial
from random import Random

from service.club.core.errors import Invalid
from service.club.players.letters import is_visible
from service.club.players.naming import guest_name_in, is_guest_name, passes_for_ours
from service.club.players.spoilers import could_spoil
from service.text.phrases import Phrase, Text

LONGEST_NAME = 32
NAMELESS = "Player"

# Persian, the Indic scripts and emoji need these invisible characters; flags need the tags.
JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}

Objection = Callable[[str], Text | None]


def checked_name(text: str, present: str | None = None) -> str:
    """The name that a player has typed, tidied, or the reason why it will not do.

    The `present` one may always stay. A guest's may be sent back as it was shown, in any language.
    """
    if present and guest_name_in(text) == present:
        return present
    return _checked(text, present, _against_name)


def checked_title(text: str, present: str | None = None, longest: int = LONGEST_NAME) -> str:
    """The same for what is not a player, and so cannot be taken for another."""
    return _checked(text, present, partial(_against_title, longest=longest))


def borrowed_name(text: str) -> str:
    """The nearest allowed name to one from elsewhere, whose owner cannot be asked to mend it."""
    return _borrowed(text, _against_name)


def borrowed_title(text: str) -> str:
    return _borrowed(text, _against_title)


def allowed_part(text: str) -> str:
    allowed = "".join(character for character in _tidy(text) if not _forbidden(character))
    return _tidy(allowed[:LONGEST_NAME])


def guest_name(random: Random) -> str:
    return f"Guest {random.randrange(1000, 10_000)}"


def _checked(text: str, present: str | None, objection: Objection) -> str:
    name = _tidy(text)
    if name != present and (reason := objection(name)):
        raise Invalid(reason)
    return name


def _borrowed(text: str, objection: Objection) -> str:
    """Words are dropped from the end, so "Anna" is left of a name with a telephone number."""
    words = allowed_part(text).split()
    beginnings = (" ".join(words[:count]) for count in range(len(words), 0, -1))
    return next((name for name in beginnings if not objection(name)), NAMELESS)


def _against_title(name: str, longest: int = LONGEST_NAME) -> Text | None:
    if len(name) > longest:
        return Phrase("A name can have at most {count} characters.", count=longest)
    if any(map(_forbidden, name)):
        return Phrase("A name cannot hold control or text-direction characters.")
    if not any(map(is_visible, name)):
        return Phrase("A name needs at least one visible character.")
    if could_spoil(name):
        return Phrase("A name cannot have so many digits or moves: they could spell a solution.")
    return None


def _against_name(name: str) -> Text | None:
    if reason := _against_title(name):
        return reason
    if is_guest_name(name) or passes_for_ours(name):
        return Phrase("That looks like a name that the club gives out. Choose another.")
    return None


def _tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _forbidden(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") and character not in JOINERS

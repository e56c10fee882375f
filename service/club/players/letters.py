"""The characters of a name, as a reader sees them."""

import unicodedata
from functools import lru_cache

# Letters and symbols by category, but drawn as nothing.
BLANKS = set("\u115f\u1160\u3164\uffa0\u2800")
# Cyrillic and Greek letters, and the Latin ones that they pass for.
LOOKALIKES = str.maketrans("аԁеһнікморѕтухсαεηικορτυ", "adehhikmopstyxcaehikoptu")


def is_visible(character: str) -> bool:
    # Emoji newer than this Python are "unassigned" to it.
    category = unicodedata.category(character)
    return (category[0] in "LNPS" or category == "Cn") and character not in BLANKS


def plain(text: str) -> str:
    """In lower case and ordinary width, without accents or what cannot be seen. Spaces stay."""
    spelled = unicodedata.normalize("NFKD", text).casefold().translate(LOOKALIKES)
    return "".join(each for each in spelled if is_visible(each) or each.isspace())


@lru_cache(maxsize=4096)
def likeness(text: str) -> str:
    """Equal for two texts that a reader could take for each other."""
    # A capital I is drawn like a small l.
    return "".join(plain(text).split()).replace("i", "l")

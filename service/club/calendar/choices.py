"""A day and a level, as people type them."""

import re
import unicodedata
from datetime import date

from service.club.calendar.days import (
    is_like_a_date,
    read_date,
)
from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.puzzles.catalogue import LEVELS
from service.text.phrases import Listing, Phrase

SPACED_SIZE = re.compile(r"(?<=\d)\s*[x×]\s*(?=\d)", re.IGNORECASE)


def read_choice(club: Club, text: str) -> tuple[date | None, str | None]:
    """A day and a level, in either order; each may be left out."""
    day = level = None
    for word in SPACED_SIZE.sub("x", text.replace(",", " ")).split():
        if is_like_a_date(word):
            day = read_date(club, word)
        else:
            level = read_level(word)
    return day, level


def read_level(text: str) -> str:
    name = "".join(unicodedata.normalize("NFKC", text).split()).lower().replace("×", "x")
    if name not in LEVELS:
        raise Invalid(Phrase("There is no such level. There are {levels}.", levels=Listing(LEVELS)))
    return name

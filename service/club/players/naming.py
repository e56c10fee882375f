"""How a player is named to a reader: in their language, and apart from any namesake."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from datetime import datetime
from functools import cache, lru_cache
from gettext import NullTranslations
from typing import NamedTuple

from service.club.players.letters import likeness
from service.club.players.tables import PlayerRow
from service.text.languages import LANGUAGES, translations
from service.text.phrases import Phrase, Text, say

GUEST_NAME = "^Guest [0-9]{4}$"
"""As it is stored, whatever the guest's language."""
HIDDEN = Phrase("Hidden player")

# No vowels, so that a mark is never a word, and no 0, 1 or L, which are misread.
DIGITS, LETTERS = "23456789", "BCDFGHJKMNPQRSTVWXZ"
MARK_PLACES = (DIGITS, LETTERS, DIGITS + LETTERS, DIGITS + LETTERS)
LIKE_A_MARK = re.compile(r"[(\[{]\d[a-z][a-z\d]{2}[)\]}]")

PERSON = (PlayerRow.id, PlayerRow.name, PlayerRow.hidden.label("hidden"), PlayerRow.joined_at)


class Person(NamedTuple):
    """The columns `PERSON`: all that it takes to name a player."""

    id: int
    name: str
    hidden: bool
    joined_at: datetime

    @classmethod
    def of(cls, row: PlayerRow) -> "Person":
        return cls(row.id, row.name, row.hidden, row.joined_at)

    def mark(self, circle: str = "") -> str:
        """The instant of joining is never shown to others, so they cannot work a mark out."""
        seed = f"{self.id} {self.joined_at.timestamp()} {circle}"
        noise = hashlib.shake_128(seed.encode()).digest(len(MARK_PLACES))
        return "".join(
            place[byte % len(place)] for place, byte in zip(MARK_PLACES, noise, strict=True)
        )


class Marked(Text):
    """A name with the mark that tells its bearer from a namesake: "Ada (7KQ2)"."""

    def __init__(self, name: str | Text, mark: str) -> None:
        self.name, self.mark = name, mark

    def say(self, language: NullTranslations) -> str:
        return f"{say(self.name, language)} ({self.mark})"


class Company:
    """The players whom a viewer sees together. Those who could be confused are marked.

    A hidden player is marked only within a private `circle`, such as one league, and differently
    in each. So a mark never leads to their name, or from one of their rows to another.
    """

    def __init__(self, people: Iterable[Person], viewer_id: int | None, circle: str = "") -> None:
        self.viewer_id, self._circle = viewer_id, circle
        self.people = tuple(people)
        self._bearers: dict[str | None, set[int]] = defaultdict(set)
        for person in self.people:
            self._bearers[self._likeness(person)].add(person.id)

    def name_of(self, person: Person) -> str | Text:
        """Also of somebody who is shown beside the company, as the viewer is beside a page."""
        key = self._likeness(person)
        if key is None:
            return self.hidden_name_of(person) if self._circle else HIDDEN
        has_namesake = any(each != person.id for each in self._bearers.get(key, ()))
        name = in_words(person.name)
        # An imitation is refused, but an earlier release may have stored one.
        return Marked(name, person.mark()) if has_namesake or passes_for_ours(person.name) else name

    def hidden_name_of(self, person: Person) -> Marked:
        return Marked(HIDDEN, person.mark(self._circle))

    def seen_by(self, viewer_id: int) -> "Company":
        """For a viewer who is not among them."""
        seen = copy(self)
        seen.viewer_id = viewer_id
        return seen

    def _likeness(self, person: Person) -> str | None:
        """A hidden player's name must not even decide whether somebody else is marked."""
        return None if person.hidden and person.id != self.viewer_id else likeness(person.name)


def name_alone(person: Person, viewer_id: int | None) -> str | Text:
    return Company((), viewer_id).name_of(person)


def is_guest_name(name: str) -> bool:
    return re.fullmatch(GUEST_NAME, name) is not None


def in_words(name: str) -> str | Text:
    """A stored name, of which only a guest's depends on the reader's language."""
    return _guest(name[-4:]) if is_guest_name(name) else name


def guest_name_in(text: str) -> str | None:
    """The stored name of the guest whom a text seems to name, in any of our languages."""
    number = "".join(str(int(each)) for each in likeness(text) if each.isdecimal())
    name = str(_guest(number))
    return name if is_guest_name(name) and _letters(text) in _spellings(_guest("")) else None


@lru_cache(maxsize=4096)
def passes_for_ours(name: str) -> bool:
    """Whether it imitates a hidden player's name, a guest's, or one with a mark."""
    return (
        _letters(name) in _spellings(HIDDEN)
        or guest_name_in(name) not in (None, name)
        or LIKE_A_MARK.search(likeness(name)) is not None
    )


def _guest(number: str) -> Text:
    return Phrase("Guest {number}", number=number)


@cache
def _spellings(words: Text) -> frozenset[str]:
    return frozenset(_letters(words.say(translations(language))) for language in LANGUAGES)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, likeness(text)))

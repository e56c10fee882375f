"""What the club is called, and its welcome. Every page, card and printout asks here."""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass

from service.club.core import key_values
from service.club.core.club import UNNAMED, Club
from service.club.core.errors import OUTAGES
from service.club.core.key_values import Key


@dataclass(frozen=True)
class Identity:
    name: str = UNNAMED
    welcome: str = ""

    @property
    def is_named(self) -> bool:
        return self.name != UNNAMED

    @property
    def tag(self) -> str:
        """For the key or the address of a picture that shows the name."""
        return hashlib.sha256(self.name.encode()).hexdigest()[:12]


def current(club: Club) -> Identity:
    """A process asks the database once a second at most, and carries on without an answer."""
    if Key.IDENTITY not in club.last_read or not club.cache.get(Key.IDENTITY, club.now()):
        # Noted first, so that no other request waits beside this one during an outage.
        club.cache.keep(Key.IDENTITY, True, club.now())
        with suppress(*OUTAGES):
            return fresh(club)
    return last_known(club)


def fresh(club: Club) -> Identity:
    club.last_read[Key.IDENTITY] = key_values.recall(club, Key.IDENTITY)
    return last_known(club)


def last_known(club: Club) -> Identity:
    return from_stored(club, club.last_read.get(Key.IDENTITY))


def from_stored(club: Club, stored: str | None) -> Identity:
    chosen = json.loads(stored or "{}")
    return Identity(chosen.get("name") or club.default_name, chosen.get("welcome", ""))

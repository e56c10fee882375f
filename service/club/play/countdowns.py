"""A time to beat in practice. It follows the attempt's clock, and running out costs nothing."""

import re
from dataclasses import dataclass

from service.club.attempts.scoring import clock_face
from service.club.core.errors import Invalid
from service.text.phrases import Phrase, Text

CHOICES = (2, 5, 10, 20)
LONGEST = 180
MINUTE_MS = 60_000
# A number of minutes as people write it, but not the digits of a level such as 3x3 or 3 × 3.
MINUTES = re.compile(
    r"(?<![^\s,])(?<![x×]\s)([-+]?[\d.]{1,9})(?::00)?\s*(?:m|mins?|minutes?|分[钟鐘]?)?"
    r"(?![^\s,])(?!\s[x×])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Countdown:
    minutes: int
    left_ms: int
    """Below 0 once it has run out."""

    @classmethod
    def after(cls, minutes: int, elapsed_ms: int) -> "Countdown":
        return cls(minutes, minutes * MINUTE_MS - elapsed_ms)

    @property
    def verdict(self) -> Text:
        """For a solved attempt."""
        margin = clock_face(abs(self.left_ms))
        if self.left_ms < 0:
            return Phrase("That is {time} after the countdown ran out.", time=margin)
        return Phrase("You beat the countdown with {time} to spare.", time=margin)


def require_allowed(minutes: int | None) -> None:
    if minutes is not None and not 1 <= minutes <= LONGEST:
        raise Invalid(Phrase("A countdown is from 1 to {most} whole minutes.", most=LONGEST))


def take_from(text: str) -> tuple[int | None, str]:
    """The minutes that a text names, if any, and the rest of it."""
    found = MINUTES.search(text)
    minutes = (int(found[1]) if found[1].isdecimal() else 0) if found else None
    require_allowed(minutes)
    return minutes, MINUTES.sub("", text, count=1).replace(",", " ").strip()

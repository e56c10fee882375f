"""A championship as it is shown: its terms, its phase and its champions, with their words."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from service.club.players.naming import Company
from service.club.progress.marks import Terms
from service.puzzles.catalogue import LEVELS
from service.puzzles.kind import Level
from service.text.dates import LocalDate
from service.text.phrases import Listing, Phrase, Plural, Text


class Phase(StrEnum):
    COMING = "coming"
    RUNNING = "running"
    CLOSING = "closing"
    """Its last day is over, but can still be caught up on."""
    FINAL = "final"


PHASES = {
    Phase.COMING: Phrase("Not begun"),
    Phase.RUNNING: Phrase("Under way"),
    Phase.CLOSING: Phrase("Still open"),
    Phase.FINAL: Phrase("Final"),
}


class Champion(NamedTuple):
    name: str | Text
    division: int | None
    """None where there are no divisions."""
    total: int
    is_me: bool


@dataclass(frozen=True)
class Championship:
    id: int
    title: str
    terms: Terms
    league_id: int | None
    league: str | None
    monthly: bool
    phase: Phase
    closes_at: datetime
    is_counting: bool
    """Whether results from before it was made are still being taken in."""
    champions: tuple[Champion, ...]
    company: Company = field(compare=False, repr=False)

    @property
    def levels(self) -> list[Level]:
        return [LEVELS[name] for name in self.terms.levels]

    @property
    def is_final(self) -> bool:
        return self.phase is Phase.FINAL

    @property
    def status(self) -> Text:
        return PHASES[self.phase]

    @property
    def dates(self) -> Text:
        first, last = self.terms.first_day, self.terms.last_day
        if first == last:
            return LocalDate(last, "yMMMd")
        if first.year != last.year:
            start, end = LocalDate(first, "yMMMd"), LocalDate(last, "yMMMd")
            return Phrase("{first} – {last}", first=start, last=end)
        start, end = LocalDate(first, "MMMd"), LocalDate(last, "MMMd")
        return Phrase("{first} – {last}, {year}", first=start, last=end, year=last.year)

    @property
    def what_counts(self) -> Text:
        return Plural(
            "Your best day at {levels} counts.",
            "Your best {count} days at {levels} count.",
            self.terms.best_days,
            levels=Listing(level.title for level in self.levels),
        )

    @property
    def cost_of_cancelling(self) -> Text:
        if self.champions:
            return Phrase("Its standings go, with its title and badge. Results and points stay.")
        return Phrase("Its standings go, and nobody wins it. Results and points stay.")

    @property
    def remark(self) -> Text | None:
        """Why the standings may yet change, where the dates do not say."""
        if self.is_counting:
            return Phrase("Earlier results are still being counted.")
        if self.phase is Phase.CLOSING:
            return Phrase("The last day's puzzles count until that day closes.")
        return None


def division_title(division: int) -> Text:
    return Phrase("Division {number}", number=division)

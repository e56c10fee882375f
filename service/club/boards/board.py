"""What a leaderboard is: values under a key, in an order. Equal values share a rank."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from service.club.core.errors import Invalid
from service.club.players.naming import Company
from service.text.phrases import Phrase, Text

# Added to a score that is held: it then stands below all others, and has no rank.
HELD = 10**15
# The band that counts every ranked score once more, between their own bands and the held ones.
ALL_RANKED = HELD - 1
CURSOR = re.compile(r"(?:(ranked|held)\.)?(\d{1,18})\.(\d{1,18})", re.ASCII)
TOP = (-HELD, 0)
NOBODY_YET = Phrase("Nobody is on the board yet. Be the first!")

E = TypeVar("E")


class Score(NamedTuple):
    """A row of the table `scores`."""

    player_id: int
    board: str
    entry: int
    score: int
    band: int
    detail: int


@dataclass(frozen=True)
class Board(Generic[E]):
    key: str
    band_width: int
    """A rank sums up the better bands and scans one, so it should hold about a thousandth."""
    show: Callable[[int | None, str | Text, int, int, bool], E]
    """Makes a row to show of a rank, a name, a value, a detail and whether it is the viewer's."""
    more_is_better: bool = False

    def score(
        self,
        player_id: int,
        value: int,
        entry: int | None = None,
        detail: int = 0,
        held: bool = False,
    ) -> Score:
        """`entry` tells a player's rows apart, where they can have several."""
        sign = -1 if self.more_is_better else 1
        score = sign * value + HELD * held
        band = score - score % self.band_width
        return Score(player_id, self.key, sign * (entry or player_id), score, band, detail)

    def cursor_after(self, last: Score) -> str:
        part = "" if self.more_is_better else "held." if last.score >= HELD else "ranked."
        return f"{part}{value_of(last.score)}.{abs(last.entry)}"

    def read_cursor(self, cursor: str) -> tuple[int, int]:
        """The score and the entry of the row that ended the page before."""
        found = CURSOR.fullmatch(cursor)
        if found is None or bool(found[1]) == self.more_is_better:
            raise Invalid(Phrase("That cursor is not one that a leaderboard gave out."))
        last = self.score(0, int(found[2]), int(found[3]), held=found[1] == "held")
        return last.score, last.entry


@dataclass(frozen=True)
class Page(Generic[E]):
    total: int
    entries: tuple[E, ...]
    me: E | None
    next_cursor: str | None
    company: Company = field(compare=False, repr=False)
    """Those in `entries`, from whom the viewer's own row is told apart."""


def value_of(score: int) -> int:
    return abs(score) % HELD

"""The puzzles of specials, and how far a player has got with each. Nothing here shows a grid."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Select
from sqlalchemy.orm import Session

from service.club.attempts.tables import State
from service.club.calendar.specials import CLOSED, ENDED, Special
from service.club.calendar.tables import PuzzleRow
from service.club.play.lineups import Slot, slots_at
from service.text.phrases import Phrase, Text

WHILE_OPEN = Phrase(
    "A special has its own boards. It earns no points, and leaves your streak alone."
)


@dataclass(frozen=True)
class SpecialLineup:
    special: Special
    as_of: datetime
    slots: tuple[Slot, ...]

    @property
    def id(self) -> int:
        return self.special.id

    @property
    def ended(self) -> bool:
        return self.as_of >= self.special.ends_at

    @property
    def closed(self) -> bool:
        return self.as_of >= self.special.closes_at

    @property
    def time_left(self) -> timedelta:
        """To begin, and once it has ended, to finish."""
        return (self.special.closes_at if self.ended else self.special.ends_at) - self.as_of

    @property
    def terms(self) -> Text:
        return CLOSED if self.closed else ENDED if self.ended else WHILE_OPEN

    @property
    def is_under_way(self) -> bool:
        return any(slot.state is State.OPEN for slot in self.slots)

    @property
    def solved(self) -> int:
        return sum(slot.counts_as_solved for slot in self.slots)

    @property
    def up_next(self) -> Slot | None:
        """One that is begun, as its clock may be running, or else the first that is not."""
        left = (slot for slot in self.slots if slot.can_be_played)
        return min(left, key=lambda slot: slot.state is None, default=None)


def find_lineups(
    session: Session, special_ids: Select[int] | list[int], now: datetime, player_id: int | None
) -> list[SpecialLineup]:
    """In one statement, the newest first."""
    slots: dict[Special, list[Slot]] = defaultdict(list)
    found = slots_at(session, PuzzleRow.special_id.in_(special_ids), player_id)
    for slot in sorted(found, key=lambda slot: slot.puzzle.number or 0):
        if special := slot.puzzle.special:
            slots[special].append(slot)
    return [
        SpecialLineup(special, now, tuple(slots[special]))
        for special in sorted(slots, key=lambda special: -special.id)
    ]

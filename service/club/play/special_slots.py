"""The puzzles of specials, and how far a player has got with each. Nothing here shows a grid."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Select
from sqlalchemy.orm import Session

from service.club.calendar.specials import Special
from service.club.calendar.tables import PuzzleRow
from service.club.play.lineups import Slot, slots_at


@dataclass(frozen=True)
class SpecialLineup:
    special: Special
    closes_in: timedelta
    slots: tuple[Slot, ...]

    @property
    def id(self) -> int:
        return self.special.id

    @property
    def closed(self) -> bool:
        return self.closes_in <= timedelta()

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
        SpecialLineup(special, special.closes_at - now, tuple(slots[special]))
        for special in sorted(slots, key=lambda special: -special.id)
    ]

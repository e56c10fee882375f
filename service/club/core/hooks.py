"""What a lower package needs of a higher one. `service.club.wiring` fills it in."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Protocol

from sqlalchemy.orm import Session

from service.club.core.clock_steps import Step

if TYPE_CHECKING:
    from service.club.core.club import Club


class Contest(Protocol):
    """Something that attempts are part of, such as a duel or a run."""

    def seat(self, session: Session, puzzle_id: int, player_id: int) -> int | None:
        """The id of the contest in which this player may see this puzzle."""

    def finishing(
        self, club: "Club", contest_id: int, attempt_id: int
    ) -> AbstractContextManager[Session]:
        """The transaction in which one of its attempts ends. The contest then moves on in it."""


@dataclass(frozen=True)
class Hooks:
    contests: Mapping[str, Contest]
    """By the mode of their attempts."""
    clock_put_back: Callable[[Session, Step], None]
    """For stored moments that `upkeep/putting_back.py` cannot reach."""
    days_moved: Callable[[Session, datetime], None]
    """The coming days now begin and end at other times."""
    is_member: Callable[[Session, "Club", int], bool]
    """Whether a player may enter a members-only club."""
    renamed: Callable[[Session, int, datetime], None]
    """A player is now shown to others by another name, or by none."""

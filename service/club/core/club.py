"""What every use case is handed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo
from random import Random, SystemRandom

from service.club.core.cache import Cache
from service.club.core.costly import Costly
from service.club.core.hooks import Hooks
from service.db.database import Database
from service.puzzles.catalogue import LEVELS

Clock = Callable[[], datetime]

UNNAMED = "puzzleday"


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Club:
    database: Database
    zone: tzinfo
    lineup: tuple[str, ...]
    hooks: Hooks
    speed_check: bool = True
    admin_chats: frozenset[int] = frozenset()
    members_only: bool = False
    default_name: str = UNNAMED
    """Until an admin chooses another: see `identity`."""
    pooled_levels: tuple[str, ...] = tuple(LEVELS)
    now: Clock = system_clock
    # The operating system's, so that nobody can work out tomorrow's puzzle from earlier ones.
    random: Random = field(default_factory=SystemRandom)
    cache: Cache = field(default_factory=Cache)
    last_read: dict[str, str | None] = field(default_factory=dict)
    """The key values that a page needs even while the database is out of reach."""
    costly: Costly = field(default_factory=Costly)

"""What this process has worked out within the last second."""

from collections.abc import Hashable
from datetime import datetime, timedelta
from typing import Any

LIFE = timedelta(seconds=1)


class Cache:
    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[datetime, Any]] = {}

    def get(self, key: Hashable, now: datetime) -> Any:
        kept = self._kept.get(key)
        return kept[1] if kept and kept[0] <= now < kept[0] + LIFE else None

    def keep(self, key: Hashable, value: object, as_of: datetime) -> None:
        # A new dict each time, so that other threads need no lock.
        alive = {each: kept for each, kept in self._kept.items() if as_of < kept[0] + LIFE}
        self._kept = alive | {key: (as_of, value)}

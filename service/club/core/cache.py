"""What this process has worked out within the last second."""

from collections.abc import Callable, Hashable
from datetime import datetime, timedelta
from typing import Any, TypeVar

LIFE = timedelta(seconds=1)

T = TypeVar("T")


class Cache:
    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[datetime, Any]] = {}

    def get(self, key: Hashable, now: datetime) -> Any:
        kept = self._kept.get(key)
        return kept[1] if kept and kept[0] <= now < kept[0] + LIFE else None

    def shared(self, key: Hashable, now: datetime, work_out: Callable[[], T]) -> T:
        value: T | None = self.get(key, now)
        if value is None:
            value = work_out()
            self.keep(key, value, now)
        return value

    def keep(self, key: Hashable, value: object, as_of: datetime) -> None:
        # A new dict each time, so that other threads need no lock.
        alive = {each: kept for each, kept in self._kept.items() if as_of < kept[0] + LIFE}
        self._kept = alive | {key: (as_of, value)}

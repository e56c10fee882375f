"""Count requests in windows of time: in this process, or together with others in Redis."""

import logging
import threading
import time
from math import ceil
from typing import NamedTuple

from service.club.core.club import Clock

SWEEP_SECONDS = 60
TIMEOUT_SECONDS = 1
REST_SECONDS = 10

log = logging.getLogger(__name__)


class Rate(NamedTuple):
    most: int
    minutes: int = 10


class Counts:
    """A window opens with a key's first request.

    The `MemoryStorage` of `limits` starts a thread every 10 ms to look through all its keys. That
    takes a leaderboard from 49% of a bare route's speed to 39%, and 6 ms a time with 20,000 keys.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._open: dict[str, tuple[int, float]] = {}
        self._swept_at = 0.0

    def add(self, key: str, rate: Rate) -> int:
        """Count a request. The seconds that it has come too early, or 0 if it is allowed."""
        with self._lock:
            now = self._clock().timestamp()
            if abs(now - self._swept_at) >= SWEEP_SECONDS:
                self._open = {name: held for name, held in self._open.items() if held[1] > now}
                self._swept_at = now
            requests, ends_at = self._open.get(key, (0, now))
            # One that opened in the future did so before the clock was put back.
            if not now < ends_at <= now + rate.minutes * 60:
                requests, ends_at = 0, now + rate.minutes * 60
            self._open[key] = requests + 1, ends_at
        return 0 if requests < rate.most else ceil(ends_at - now)


class SharedCounts(Counts):
    """While Redis fails, the process counts alone, and only now and then waits for it again."""

    def __init__(self, clock: Clock, url: str) -> None:
        # Here, so that a club without Redis does not pay for it in memory.
        from limits.storage import RedisStorage

        super().__init__(clock)
        self._redis = RedisStorage(
            url,
            key_prefix="puzzleday:rate",
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
        )
        self._failed_at = 0.0

    def add(self, key: str, rate: Rate) -> int:
        if abs(self._clock().timestamp() - self._failed_at) >= REST_SECONDS:
            try:
                if self._redis.incr(key, rate.minutes * 60) <= rate.most:
                    return 0
                return max(ceil(self._redis.get_expiry(key) - time.time()), 1)
            except self._redis.base_exceptions as error:
                self._failed_at = self._clock().timestamp()
                log.warning("Redis cannot be used, so this process counts rates alone. %s", error)
        return super().add(key, rate)

"""Telegram's flood limits, as its documentation gives them. Times are in seconds."""

import math
from collections import deque

from demo.botapi.chats import Chat
from demo.botapi.faults import Flood


class _Window:
    """At most so many messages in any stretch of so many seconds."""

    def __init__(self, messages: int, seconds: float) -> None:
        self._latest: deque[float] = deque(maxlen=messages)
        self._seconds = seconds

    def wait(self, now: float) -> float:
        is_full = len(self._latest) == self._latest.maxlen
        return self._latest[0] + self._seconds - now if is_full else 0

    def count(self, now: float) -> None:
        self._latest.append(now)


class _Bucket:
    """A burst of messages, then one every so many seconds."""

    def __init__(self, burst: int, seconds: float) -> None:
        self._slack = (burst - 1) * seconds
        self._seconds = seconds
        self._rested_at = -math.inf

    def wait(self, now: float) -> float:
        return self._rested_at - self._slack - now

    def count(self, now: float) -> None:
        self._rested_at = max(self._rested_at, now) + self._seconds


class FloodLimits:
    def __init__(self) -> None:
        self.floods = 0
        self._overall = _Window(messages=30, seconds=1)
        self._by_chat: dict[int, _Window | _Bucket] = {}

    def admit(self, chat: Chat, now: float) -> None:
        """Count one message, or raise the 429 that says when it would pass."""
        if chat.id not in self._by_chat:
            self._by_chat[chat.id] = (
                _Bucket(burst=5, seconds=1) if chat.is_private else _Window(messages=20, seconds=60)
            )
        limits = self._overall, self._by_chat[chat.id]
        wait = max(limit.wait(now) for limit in limits)
        if wait > 0:
            self.floods += 1
            raise Flood(retry_after=math.ceil(wait)).error()
        for limit in limits:
            limit.count(now)

"""The queue of updates that wait for the bot."""

from collections import deque
from dataclasses import dataclass
from itertools import count, islice

from demo.botapi.wire import Json


@dataclass(frozen=True)
class Webhook:
    url: str
    secret: str | None


@dataclass(eq=False)
class Pending:
    update: Json
    is_owed: bool = False
    """A repeat that has yet to go out. The bot's offset is past it already."""


class Updates:
    def __init__(self) -> None:
        self.unconfirmed: deque[Pending] = deque()
        self.allowed: list[str] = []
        """The kinds that the bot asked for; empty for all of them."""
        self.poller: object = None
        """The one `getUpdates` request that may be answered."""
        self.webhook: Webhook | None = None
        self.last_error: str | None = None
        self._ids = count(1)
        self._last: Json | None = None

    def add(self, kind: str, payload: Json) -> None:
        # Telegram filters when an update is made, not when it is fetched.
        if not self.allowed or kind in self.allowed:
            self._last = {"update_id": next(self._ids), kind: payload}
            self.unconfirmed.append(Pending(self._last))

    def repeat_last(self) -> None:
        if self._last is None:
            raise AssertionError("There has been no update to deliver again.")
        self.unconfirmed.append(Pending(self._last, is_owed=True))

    def fetch(self, limit: int) -> list[Json]:
        batch = list(islice(self.unconfirmed, limit))
        for pending in batch:
            pending.is_owed = False
        return [pending.update for pending in batch]

    def confirm(self, offset: int) -> None:
        """Forget the updates below `offset`, or if it is negative, all but that many."""
        queue = self.unconfirmed
        while offset < 0 and len(queue) > -offset:
            queue.popleft()
        while queue and queue[0].update["update_id"] < offset and not queue[0].is_owed:
            queue.popleft()

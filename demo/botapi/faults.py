"""Failures that a test injects into requests that would otherwise succeed."""

from collections import defaultdict, deque
from dataclasses import dataclass
from http import HTTPStatus
from itertools import count

from demo.botapi.wire import ApiError, Json


@dataclass(frozen=True)
class Flood:
    retry_after: int = 1

    def error(self) -> ApiError:
        description = f"Too Many Requests: retry after {self.retry_after}"
        return ApiError(429, description, {"retry_after": self.retry_after})


@dataclass(frozen=True)
class ServerError:
    status: int = 502

    def error(self) -> ApiError:
        return ApiError(self.status, HTTPStatus(self.status).phrase)


@dataclass(frozen=True)
class Rejection:
    status: int
    description: str
    parameters: Json | None = None

    def error(self) -> ApiError:
        return ApiError(self.status, self.description, self.parameters)


@dataclass(frozen=True)
class Timeout:
    """No answer comes, so the bot cannot tell whether its request took effect."""

    delivered: bool = False
    hangs_up: bool = False
    """Whether the line is cut at once. Otherwise the bot waits for as long as it cares to."""


@dataclass(frozen=True)
class Late:
    """The request takes effect at once, and its answer comes so many seconds later."""

    seconds: float


Fault = Flood | ServerError | Rejection | Timeout | Late

UNAUTHORIZED = Rejection(401, "Unauthorized")
UNRESOLVED_WEBHOOK = Rejection(
    400, "Bad Request: bad webhook: Failed to resolve host: Name or service not known"
)


@dataclass
class _Plan:
    number: int
    fault: Fault
    remaining: int


class Faults:
    """The faults still to come, first planned first."""

    def __init__(self) -> None:
        self._plans: dict[tuple[str, int | None], deque[_Plan]] = defaultdict(deque)
        self._numbers = count()
        self.lasting: dict[str, Fault] = {}
        """By method: what befalls each request for which nothing else is planned."""

    def plan(self, method: str, chat_id: int | None, fault: Fault, times: int) -> None:
        if times:
            self._plans[method, chat_id].append(_Plan(next(self._numbers), fault, times))

    def take(self, method: str, chat_id: object) -> Fault | None:
        chats = [None, chat_id] if isinstance(chat_id, int) else [None]
        queues = [queue for chat in chats if (queue := self._plans.get((method, chat)))]
        if not queues:
            return self.lasting.get(method)
        queue = min(queues, key=lambda plans: plans[0].number)
        plan = queue[0]
        plan.remaining -= 1
        if not plan.remaining:
            queue.popleft()
        return plan.fault

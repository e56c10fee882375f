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


Fault = Flood | ServerError | Rejection | Timeout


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

    def plan(self, method: str, chat_id: int | None, fault: Fault, times: int) -> None:
        if times:
            self._plans[method, chat_id].append(_Plan(next(self._numbers), fault, times))

    def take(self, method: str, chat_id: object) -> Fault | None:
        chats = [None, chat_id] if isinstance(chat_id, int) else [None]
        queues = [queue for chat in chats if (queue := self._plans.get((method, chat)))]
        if not queues:
            return None
        queue = min(queues, key=lambda plans: plans[0].number)
        plan = queue[0]
        plan.remaining -= 1
        if not plan.remaining:
            queue.popleft()
        return plan.fault

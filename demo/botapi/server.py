"""The server as a test holds it, and the way of a request through it."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from itertools import count
from time import monotonic
from typing import Any, Self

from werkzeug import Request, Response

from demo.botapi.courier import Courier
from demo.botapi.faults import Fault, Faults, Late, Timeout
from demo.botapi.groups import Channel, Group
from demo.botapi.limits import FloodLimits
from demo.botapi.members import BOT, TOKEN
from demo.botapi.methods import METHODS
from demo.botapi.people import User
from demo.botapi.transport import HOST, HttpServer
from demo.botapi.updates import Webhook
from demo.botapi.wire import ApiError, Json, Refused
from demo.botapi.world import TIMEOUT_SECONDS, Call, Clock, Menus, World

FIRST_CHAT_ID = 5_000_000_001  # Beyond 32 bits, as real ids are.
SYSTEM_CLOCK = partial(datetime.now, UTC)


class BotApi:
    """Serves inside a `with` block. People may write to the bot before that: their updates wait."""

    token = TOKEN
    username = BOT["username"]

    def __init__(
        self, port: int = 0, clock: Clock = SYSTEM_CLOCK, *, flood_limits: bool = False
    ) -> None:
        self.port = port
        self._world = World(clock, FloodLimits() if flood_limits else None)
        self._courier = Courier(self._world)
        self._faults = Faults()
        self._chat_ids = count(FIRST_CHAT_ID)

    def __enter__(self) -> Self:
        self._world.stopped = False
        self._http = HttpServer(self.port, self._respond)
        self.port = self._http.port
        self._courier.start()
        return self

    def __exit__(self, *exception: object) -> None:
        with self._world.changing():
            self._world.stopped = True
        self._http.stop()
        self._courier.join()

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    @property
    def calls(self) -> list[Call]:
        """Every request for a method, in order of arrival."""
        return list(self._world.calls)

    @property
    def refusals(self) -> list[Call]:
        """The requests that a correct bot would not have made."""
        return list(self._world.refusals)

    @property
    def floods(self) -> int:
        """How many requests broke the flood limits. Those that `fail` planned do not count."""
        return self._world.limits.floods if self._world.limits else 0

    @property
    def webhook(self) -> Webhook | None:
        return self._world.updates.webhook

    @property
    def commands(self) -> Menus:
        return dict(self._world.menus)

    def user(self, name: str, id: int | None = None, language_code: str | None = "en") -> User:
        return User(self._world, name, id or next(self._chat_ids), language_code)

    def group(
        self,
        title: str,
        *,
        admins: Sequence[User] = (),
        members: Sequence[User] = (),
        bot_is_admin: bool = False,
        forum: bool = False,
    ) -> Group:
        number = next(self._chat_ids)
        return Group(
            self._world, title, number, admins, members, bot_is_admin=bot_is_admin, forum=forum
        )

    def channel(
        self, title: str, *, admins: Sequence[User] = (), members: Sequence[User] = ()
    ) -> Channel:
        return Channel(self._world, title, next(self._chat_ids), admins, members)

    def route_webhook_to(self, url: str) -> None:
        """Stand in for the operator's TLS proxy: post the webhook's updates to a local port."""
        self._courier.route_to(url)

    def redeliver(self) -> None:
        """Deliver the last update once more, under the same `update_id`."""
        with self._world.changing():
            self._world.updates.repeat_last()

    def fail(self, method: str, fault: Fault, times: int = 1, chat_id: int | None = None) -> None:
        """Make the next requests for a method fail, in one chat or in any."""
        if method not in METHODS:
            raise ValueError(f"The server has no method {method!r}.")
        with self._world.changing():
            self._faults.plan(method, chat_id, fault, times)

    @contextmanager
    def failing(self, fault: Fault, *beginnings: str) -> Iterator[None]:
        """Meanwhile, all methods whose names begin so fail: `failing(fault, "send", "edit")`."""
        methods = [name for name in METHODS if name.startswith(beginnings)]
        if not methods:
            raise ValueError(f"The server has no method that begins with one of {beginnings}.")
        with self._world.changing():
            self._faults.lasting |= dict.fromkeys(methods, fault)
        try:
            yield
        finally:
            with self._world.changing():
                for name in methods:
                    self._faults.lasting.pop(name, None)

    def settle(self, timeout: float = TIMEOUT_SECONDS) -> None:
        """Wait until the bot has confirmed every update."""
        updates = self._world.updates
        self._world.expect(lambda: not updates.unconfirmed, timeout, "Updates were not confirmed")

    def _respond(self, request: Request) -> Response | None:
        arrived = monotonic()
        with self._world.changing():
            match request.path.split("/")[1:]:
                case ["file", bot, *path] if bot == f"bot{self.token}":
                    return self._download("/".join(path))
                case [bot, method] if bot.startswith("bot"):
                    return self._call(bot.removeprefix("bot"), method, request, arrived)
            return _failure(ApiError(404, "Not Found"))

    def _download(self, path: str) -> Response:
        file = self._world.files.at(path)
        if file is None:
            return _failure(ApiError(404, "Not Found"))
        return Response(file.content, mimetype="application/octet-stream")

    def _call(self, token: str, method: str, request: Request, at: float) -> Response | None:
        call = Call(method, METHODS[method].read(request) if method in METHODS else {}, at)
        self._world.calls.append(call)
        authorized = token == self.token
        fault = self._faults.take(method, call.params.get("chat_id")) if authorized else None
        try:
            if not authorized:
                raise ApiError(401, "Unauthorized")
            response = _json(200, {"ok": True, "result": self._run(call, fault)})
        except ApiError as error:
            call.error = error
            if isinstance(error, Refused):
                self._world.refusals.append(call)
            response = _failure(error)
        match fault:
            case Timeout(hangs_up=True):
                raise ConnectionAbortedError("The line is cut, as planned.")
            case Timeout():
                return None
            case Late(seconds):
                self._world.wait_until(lambda: False, seconds)
        call.status = response.status_code
        return response

    def _run(self, call: Call, fault: Fault | None) -> Any:
        if call.method not in METHODS:
            raise Refused(404, "Not Found")
        match fault:
            case None | Late() | Timeout(delivered=True):
                return METHODS[call.method].run(self._world, call.params)
            case Timeout():
                return None
        raise fault.error()


def _failure(error: ApiError) -> Response:
    return _json(error.status, error.to_json())


def _json(status: int, body: Json) -> Response:
    return Response(json.dumps(body), status, mimetype="application/json")

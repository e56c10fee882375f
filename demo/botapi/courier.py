"""Takes updates to a webhook, in place of Telegram and the operator's TLS proxy."""

import json
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from threading import Thread
from urllib.parse import urlsplit, urlunsplit

from demo.botapi.updates import Pending, Webhook
from demo.botapi.wire import Json, compact
from demo.botapi.world import TIMEOUT_SECONDS, World

RETRY_SECONDS = 0.05

Address = tuple[str, int]


class Courier:
    """Posts one update at a time, and only once it has been given an address on loopback."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._address: Address | None = None

    def route_to(self, url: str) -> None:
        with self._world.changing():
            self._address = _loopback_address(url)

    def start(self) -> None:
        self._thread = Thread(target=self._deliver_until_stopped, daemon=True)
        self._thread.start()

    def join(self) -> None:
        self._thread.join()

    def _deliver_until_stopped(self) -> None:
        world, queue = self._world, self._world.updates.unconfirmed
        while errand := self._next_errand():
            address, webhook, pending = errand
            if not _post(address, webhook, pending.update):
                world.updates.last_error = "Wrong response from the webhook"
                world.wait_until(lambda: False, RETRY_SECONDS)
                continue
            with world.changing():
                if queue and queue[0] is pending:  # The bot may have dropped it meanwhile.
                    queue.popleft()

    def _next_errand(self) -> tuple[Address, Webhook, Pending] | None:
        world, updates = self._world, self._world.updates
        with world.changing():
            world.wait_until(lambda: self._address and updates.webhook and updates.unconfirmed)
            if world.stopped or not (self._address and updates.webhook):
                return None
            return self._address, updates.webhook, updates.unconfirmed[0]


def _loopback_address(url: str) -> Address:
    parts = urlsplit(url)
    host = parts.hostname or ""
    with suppress(ValueError):  # A name is refused too, since it could resolve to anything.
        if parts.scheme == "http" and parts.port and ip_address(host).is_loopback:
            return host, parts.port
    raise ValueError(f"Updates go only to loopback, as in http://127.0.0.1:PORT, not to {url}.")


def _post(address: Address, webhook: Webhook, update: Json) -> bool:
    """Whether the bot accepted it. `HTTPConnection` follows neither proxies nor redirects."""
    public = urlsplit(webhook.url)
    path = urlunsplit(("", "", public.path or "/", public.query, ""))
    headers = {
        "Host": public.netloc,
        "Content-Type": "application/json",
        "X-Telegram-Bot-Api-Secret-Token": webhook.secret,
    }
    try:
        with closing(HTTPConnection(*address, timeout=TIMEOUT_SECONDS)) as connection:
            connection.request("POST", path, json.dumps(update).encode(), compact(**headers))
            response = connection.getresponse()
            response.read()
            return 200 <= response.status < 300
    except (OSError, HTTPException):
        return False

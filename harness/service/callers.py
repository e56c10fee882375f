"""Somebody on the web, who repeats each request until it is answered."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from http import HTTPStatus
from random import Random
from time import sleep

import httpx

from harness.club import solution
from harness.service.ledger import Ledger
from harness.serving import eventually
from harness.telegram.rig import STUCK_SECONDS
from service.club.core.club import Club
from service.club.core.errors import OUTAGES

API = "/api/v1"
PATIENCE = 3 * STUCK_SECONDS


@dataclass(frozen=True)
class Caller:
    client: httpx.Client
    sites: list[str]
    pause: float
    club: Club
    ledger: Ledger
    random: Random
    token: str | None = None
    id: int | None = None

    def newcomer(self):
        joined = replace(self, token=None).call("POST", "/players", name="Player")
        return replace(self, token=joined["token"], id=joined["id"])

    def read_page(self, path):
        self._insist("GET", self.random.choice(self.sites) + path)

    def call(self, method, path, **body):
        return self._insist(method, self.random.choice(self.sites) + API + path, body).json()

    def twice(self, method, path, unless_done=False, **body):
        """At once, as from an impatient thumb or two devices. Return both answers.

        With `unless_done`, the request is one that answers its own repeat with a 409.
        """

        def send(site):
            response = self._insist(method, site + API + path, body, unless_done)
            return response.json() if response.content else None

        with ThreadPoolExecutor() as devices:
            return list(devices.map(send, (self.sites[0], self.sites[-1])))

    def start(self, puzzle_id):
        return self.twice("POST", f"/puzzles/{puzzle_id}/attempts")[0]

    def solve(self, attempt):
        path = f"/attempts/{attempt['id']}/submissions"
        for told in self.twice("POST", path, answer=self.solution_of(attempt)):
            self.ledger.receipts.append((self.id, attempt["id"], told["score_ms"]))

    def solution_of(self, attempt):
        return self.look_up(solution, attempt["puzzle"]["id"])

    def look_up(self, find, *arguments):
        """In the database, which may be down just now."""

        def found():
            with suppress(*OUTAGES):
                return find(self.club, *arguments)
            return sleep(0.1)

        return eventually(found, PATIENCE)

    def _insist(self, method, url, body=None, unless_done=False):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}

        def answered():
            try:
                response = self.client.request(method, url, json=body or None, headers=headers)
            except httpx.TransportError:
                return sleep(0.1)
            status = response.status_code
            is_done = response.is_success or (unless_done and status == HTTPStatus.CONFLICT)
            assert is_done or response.is_server_error, f"{method} {url}: {response.text}"
            is_clear = is_done or _asks_to_retry(response)
            self.ledger.statuses.append(status if is_clear else f"{status} for {method} {url}")
            sleep(self.pause if is_done else 0.1)
            return is_done and response

        return eventually(answered, PATIENCE)


def _asks_to_retry(response):
    return (
        response.status_code == HTTPStatus.SERVICE_UNAVAILABLE
        and "Retry-After" in response.headers
        and "Try again" in response.text
    )

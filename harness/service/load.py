"""People who keep coming to solve a puzzle, on the web and in chat, and note what they are told."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http import HTTPStatus
from itertools import cycle
from random import Random
from time import monotonic, sleep

import httpx

from harness.club import puzzle_id, solution
from harness.serving import eventually
from harness.telegram.rig import LINEUP, STUCK_SECONDS, wait_while_shrinking
from service.club.play import lineups

API = "/api/v1"
WEB_CLIENTS = 4
SECONDS_BETWEEN_CHATS = 0.5
# Or a slow machine would never see the end of its backlog.
MOST_WAITING_CHATS = 10
PAGES = ("/", "/leaderboard", "/leaderboard/week", "/archive", f"{API}/me")


class Load:
    def __init__(self, rig, sites, pause):
        self.rig, self.sites, self.pause = rig, sites, pause
        ids = {level: puzzle_id(rig.club, level) for level in LINEUP}
        self.puzzles = {level: (id_, solution(rig.club, id_)) for level, id_ in ids.items()}
        self.all_ids = [slot.puzzle.id for slot in lineups.lineup(rig.club).slots]
        self.receipts = []
        """A player's id and a score, for each time that the web said "solved"."""
        self.statuses = []
        self.chatters = []
        self.ending = threading.Event()

    @property
    def refusals(self):
        return self.statuses.count(HTTPStatus.SERVICE_UNAVAILABLE)

    @property
    def unclear_answers(self):
        return Counter(each for each in self.statuses if isinstance(each, str))

    def wait_for_solves(self, number):
        """Return how many seconds it took."""
        began, goal = monotonic(), len(self.receipts) + 2 * number
        wait_while_shrinking(lambda: max(0, goal - len(self.receipts)))
        assert len(self.receipts) >= goal, f"nobody can play:\n{self.rig.installation.log}"
        return monotonic() - began

    def wait_for_a_new_chat(self):
        newcomers = len(self.chatters)
        eventually(lambda: any(user.unread for user in self.chatters[newcomers:]))

    def play_on_the_web(self, random):
        with httpx.Client(trust_env=False, verify=False, timeout=STUCK_SECONDS) as client:
            while not self.ending.is_set():
                self._visit(client, random)

    def _visit(self, client, random):
        def call(method, path, site=None, **body):
            return self._insist(client, method, (site or random.choice(self.sites)) + path, body)

        client.headers.pop("Authorization", None)
        player = call("POST", f"{API}/players", name="Player").json()
        client.headers["Authorization"] = f"Bearer {player['token']}"
        puzzle, answer = self.puzzles[random.choice(LINEUP)]
        attempt = call("POST", f"{API}/puzzles/{puzzle}/attempts").json()

        def submit(site):
            told = call("POST", f"{API}/attempts/{attempt['id']}/submissions", site, answer=answer)
            self.receipts.append((player["id"], told.json()["score_ms"]))

        # Twice at once, as from an impatient thumb or two devices.
        with ThreadPoolExecutor() as devices:
            list(devices.map(submit, (self.sites[0], self.sites[-1])))
        call("GET", f"{API}/puzzles/{puzzle}/leaderboard")
        call("GET", random.choice(PAGES))
        if (other := random.choice(self.all_ids)) != puzzle and random.random() < 0.2:
            attempt = call("POST", f"{API}/puzzles/{other}/attempts").json()
            call("POST", f"{API}/attempts/{attempt['id']}/hints")

    def _insist(self, client, method, url, body):
        def success():
            try:
                response = client.request(method, url, json=body or None)
            except httpx.TransportError:
                return sleep(0.1)
            is_clear = response.is_success or _asks_to_retry(response)
            status = response.status_code
            self.statuses.append(status if is_clear else f"{status} for {method} {url}")
            sleep(self.pause if response.is_success else 0.1)
            return response.is_success and response

        return eventually(success, timeout=3 * STUCK_SECONDS)

    def play_in_chat(self):
        """Each answers once the grid has come, however long that takes."""
        waiting, levels = {}, cycle(LINEUP)

        def answer_grids():
            for user in [user for user in waiting if user.unread]:
                user.send(waiting.pop(user))
                self.rig.telegram.redeliver()
            return len(waiting)

        while not self.ending.wait(SECONDS_BETWEEN_CHATS):
            if answer_grids() >= MOST_WAITING_CHATS:
                continue
            user, level = self.rig.telegram.user("Chatter"), next(levels)
            user.send(f"/play {level}")
            _, waiting[user] = self.puzzles[level]
            self.chatters.append(user)
        wait_while_shrinking(answer_grids)


def _asks_to_retry(response):
    return (
        response.status_code == HTTPStatus.SERVICE_UNAVAILABLE
        and "Retry-After" in response.headers
        and "Try again" in response.text
    )


@contextmanager
def under_load(rig, random, sites=None, pause=0.02):
    """After the block, whoever has begun finishes."""
    load = Load(rig, sites or [rig.installation.url], pause)
    with ThreadPoolExecutor(WEB_CLIENTS + 1) as pool:
        players = [pool.submit(load.play_in_chat)] + [
            pool.submit(load.play_on_the_web, Random(random.random())) for _ in range(WEB_CLIENTS)
        ]
        try:
            load.wait_for_solves(1)
            load.wait_for_a_new_chat()
            yield load
        finally:
            load.ending.set()
    for player in players:
        player.result()
    rig.wait_until_handled()

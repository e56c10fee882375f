"""The release's club and its players, for `make.py`. It runs only in a checkout of 366cf4c."""

# isort: skip_file
from datetime import UTC
from random import Random

from service import scheduler
from service.app import create_app
from service.club import outbox, players
from service.club.context import Club
from service.settings import Settings
from tests.support.attacking import solution_of
from tests.support.club import Clock, puzzle_id, solution, with_mistake

LINEUP = ("mini", "easy", "3x3")
ADMIN_TOKEN = "the-admin-token"


class Stage:
    def __init__(self, database):
        self.clock = Clock()
        self.club = Club(database, UTC, LINEUP, pooled_levels=(), now=self.clock, random=Random(1))
        settings = Settings(_env_file=None, admin_token=ADMIN_TOKEN, rate_limits=False)
        self.app = create_app(self.club, settings)
        self.stranger, self.admin = Caller(self, None), Caller(self, ADMIN_TOKEN)
        self.cast = {}
        self.notes = {}
        """The ids, secrets and solutions that a test needs in order to play on."""

    def guest(self, key, name):
        joined = players.register(self.club, name)
        return self.enter(key, joined.player.id, joined.token)

    def on_telegram(self, key, name, chat_id):
        player = players.from_telegram(self.club, chat_id, name)
        return self.enter(key, player.id, players.sign_in(self.club, player.id).token, chat_id)

    def enter(self, key, player_id, token, chat_id=None):
        self.cast[key] = Player(self, token, player_id, chat_id)
        return self.cast[key]

    def players(self, keys):
        return [self.cast[key] for key in keys.split()]

    def wait(self, seconds):
        self.clock.advance(seconds=seconds)

    def tick(self, at=None):
        if at:
            self.clock.set(at)
        scheduler.do_what_is_due(self.club)

    def deliver(self):
        for delivery in outbox.lease(self.club, 100):
            outbox.mark_sent(self.club, delivery.id, 500 + delivery.id)

    def rule(self, path, method="POST", **body):
        return self.admin.call(method, f"/admin{path}", reason="For the fixture", **body)

    def solution(self, attempt):
        return solution(self.club, attempt["puzzle"]["id"])


class Caller:
    def __init__(self, stage, token):
        self.stage, self.token = stage, token

    def request(self, method, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        client = self.stage.app.test_client()
        return client.open(f"/api/v1{path}", method=method, json=body, headers=headers)

    def call(self, method, path, **body):
        reply = self.request(method, path, body or None)
        assert reply.status_code < 300, (method, path, reply.text)
        return reply.json if reply.data else None

    def post(self, path, **body):
        return self.call("POST", path, **body)


class Player(Caller):
    def __init__(self, stage, token, player_id, chat_id):
        super().__init__(stage, token)
        self.id, self.chat_id = player_id, chat_id

    def start(self, level, day=None):
        return self.post(f"/puzzles/{puzzle_id(self.stage.club, level, day)}/attempts")

    def do(self, attempt, action, **body):
        method = "PUT" if action in ("pause", "progress") else "POST"
        return self.call(method, f"/attempts/{attempt['id']}/{action}", **body)

    def finish(self, attempt, seconds):
        self.stage.wait(seconds)
        self.do(attempt, "submissions", answer=self.stage.solution(attempt))
        return attempt

    def solve(self, level, seconds, day=None):
        return self.finish(self.start(level, day), seconds)

    def blunder(self, attempt):
        wrong = with_mistake(self.stage.solution(attempt), attempt["grid"])
        self.do(attempt, "submissions", answer=wrong)

    def fill_some(self, attempt):
        begun = partly(attempt["grid"], self.stage.solution(attempt))
        self.do(attempt, "progress", progress=begun, notes='{"35": [1, 2]}')

    def challenge(self, rival=None, level="mini"):
        duel = self.post("/duels", level=level)
        if rival:
            rival.post(f"/challenges/{duel['invitation']['secret']}/acceptance")
        return duel

    def start_duel(self, duel):
        return self.post(f"/puzzles/{duel['puzzle']['id']}/attempts")

    def attack(self, *splits, stop=True):
        run = self.post("/time-attack/runs")
        for seconds in splits:
            self.stage.wait(seconds)
            run = self.answer(run, solution_of(run["sheet"]["grid"]))
        return self.post(f"/time-attack/runs/{run['id']}/stop") if stop else run

    def answer(self, run, grid):
        path = f"/time-attack/runs/{run['id']}/submissions"
        return self.post(path, number=run["sheet"]["number"], answer=grid)["run"]


def partly(grid, solved):
    half = len(grid) // 2
    return solved[:half] + grid[half:]

"""Every GET in the application's URL map, and the writes of a daily."""

import re
from collections.abc import Iterator
from time import process_time
from typing import Any

from werkzeug.test import TestResponse

from benchmarks.growth.clubs import Scene, fresh_links
from harness.club import ADMIN_TOKEN, puzzle_id, solution
from service.app import create_app
from service.settings import Settings

VARIABLE = re.compile(r"<(?:any\((?P<choices>.*?)\):|\w+:)?(?P<name>\w+)>")
STRANGER = " as a stranger"
METRICS_TOKEN = "the-metrics-token"
# The address alone would not reach these.
QUERIES = (
    "/admin/players?q=nobody",
    "/admin/players?restricted",
    "/admin/members?q=nobody",
    "/admin/members?show=removed",
    "/admin/members?show=outside",
    "/leaderboard?date={date}",
    "/print/puzzles?id={puzzle_id}",
    "/leagues/{group_id}",
    "/leagues/{group_id}/all",
    "/leagues/{group_id}/members",
)
AS_A_STRANGER = ("/", "/leaderboard", "/archive", "/api/v1/puzzles")
WHOLE_HISTORY = ("/me/export", "/results.csv", "/results.xlsx")


class Browser:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._paths = scene, dict[str, str]()
        settings = Settings(
            _env_file=None, admin_token=ADMIN_TOKEN, metrics_token=METRICS_TOKEN, rate_limits=False
        )
        self._client = create_app(scene.club, settings).test_client()
        self._client.set_cookie("puzzleday", scene.token)

    def requests(self) -> list[str]:
        rules = self._client.application.url_map.iter_rules()
        gets = sorted(rule.rule for rule in rules if "GET" in (rule.methods or ()))
        values = self._scene.values | fresh_links(self._scene.club)
        found = {each: _filled(each, values) for rule in gets for each in _each_choice(rule)}
        found |= {each: each.format_map(values) for each in QUERIES}
        del found["/print/puzzles"]
        self._paths = {f"GET {VARIABLE.sub(_plainly, name)}": path for name, path in found.items()}
        return [*self._paths, *(f"GET {path}{STRANGER}" for path in AS_A_STRANGER)]

    def time(self, name: str) -> float:
        path = self._paths[name.removesuffix(STRANGER)]
        if not name.endswith(STRANGER):
            return self.get(path)
        self._client.delete_cookie("puzzleday")
        seconds = self.get(path)
        self._client.set_cookie("puzzleday", self._scene.token)
        return seconds

    def get(self, path: str) -> float:
        return self._timed("GET", path)[0]

    def play(self, level: str) -> Iterator[tuple[str, float]]:
        """Today's daily, from its page to its finishing panel."""
        club = self._scene.club
        its_id = puzzle_id(club, level)
        yield "a daily: its page", self.get(f"/play/{its_id}")
        seconds, started = self._timed("POST", f"/api/v1/puzzles/{its_id}/attempts")
        yield "a daily: start", seconds
        attempt = started.get_json()
        yield "a daily: its board", self.get(f"/play/{its_id}")
        path = f"/api/v1/attempts/{attempt['id']}"
        self._scene.clock.advance(seconds=400)
        board = {"progress": attempt["progress"], "notes": "", "revision": attempt["revision"]}
        yield "a daily: save", self._timed("PUT", f"{path}/progress", board)[0]
        answer = {"answer": solution(club, its_id)}
        yield "a daily: solve", self._timed("POST", f"{path}/submissions", answer)[0]
        yield "a daily: its finishing panel", self.get(f"/play/{its_id}/outcome")

    def _timed(self, method: str, path: str, json: Any = None) -> tuple[float, TestResponse]:
        headers = {"Sec-Fetch-Site": "same-origin"}
        for beginning, token in (("/api/v1/admin", ADMIN_TOKEN), ("/metrics", METRICS_TOKEN)):
            if path.startswith(beginning):
                headers["Authorization"] = f"Bearer {token}"
        start = process_time()
        answer = self._client.open(path, method=method, json=json, headers=headers, buffered=True)
        seconds = process_time() - start
        if answer.status_code >= 400:
            raise SystemExit(f"{method} {path} gave {answer.status}: {answer.text[:200]}")
        return seconds, answer


def _filled(rule: str, values: dict[str, Any]) -> str:
    def value(part: re.Match[str]) -> str:
        keys = rule[: part.start()], rule[part.end() :], part["name"]
        return str(next(values[key] for key in keys if key in values))

    return VARIABLE.sub(value, rule)


def _each_choice(rule: str) -> list[str]:
    for part in VARIABLE.finditer(rule):
        if part["choices"]:
            return [rule.replace(part[0], each) for each in re.findall(r"[\w-]+", part["choices"])]
    return [rule]


def _plainly(part: re.Match[str]) -> str:
    return f"{{{part['name']}}}"

"""An import by the API and by the command, and another player's slowest answer meanwhile."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx

from harness.club import ADMIN_TOKEN, Member, solution
from harness.serving import eventually
from harness.telegram.rig import Rig
from service.puzzles.sudoku import generator

PUZZLES = 1000
DISTINCT = 50
SECONDS_BETWEEN_ANSWERS = 0.02


def _experts(random: Random) -> list[str]:
    """The slowest level to grade. Generating all would take minutes, so most are relabelled."""
    seeds = [generator.search("expert", random)[0].before.digits for _ in range(DISTINCT)]
    grids: dict[str, None] = {}
    while len(grids) < 2 * PUZZLES:
        digits = str.maketrans("123456789", "".join(random.sample("123456789", 9)))
        grids[random.choice(seeds).translate(digits)] = None
    return list(grids)


def _timed(work: Callable[[], int], answer: Callable[[], float]) -> str:
    seconds, began = [], time.perf_counter()
    with ThreadPoolExecutor(1) as background:
        accepted = background.submit(work)
        while not accepted.done():
            time.sleep(SECONDS_BETWEEN_ANSWERS)
            seconds.append(answer())
    return (
        f"{accepted.result()} accepted in {time.perf_counter() - began:.1f} s, "
        f"slowest of {len(seconds)} answers {1000 * max(seconds):.0f} ms"
    )


def importing(rig: Rig) -> str:
    rig.installation.configure(admin_token=ADMIN_TOKEN)
    grids = _experts(Random(7))
    file = rig.installation.folder / "experts.txt"
    file.write_text("\n".join(grids[PUZZLES:]))
    rig.start("web")
    eventually(rig.installation.is_ready)
    api_url = f"{rig.installation.url}/api/v1"
    with httpx.Client(base_url=api_url, timeout=300, trust_env=False) as web:

        def post(path: str, token: str, **body: str) -> httpx.Response:
            headers = {"Authorization": f"Bearer {token}"}
            return web.post(path, json=body, headers=headers).raise_for_status()

        def answer() -> float:
            player = Member(rig.club, "Player")
            attempt = player.start()
            solved = solution(rig.club, attempt.puzzle.id)
            sent = post(f"/attempts/{attempt.id}/submissions", player.token, answer=solved)
            return sent.elapsed.total_seconds()

        def by_the_api() -> int:
            sent = post("/admin/imports", ADMIN_TOKEN, text="\n".join(grids[:PUZZLES]))
            return sent.json()["accepted"]

        def by_the_command() -> int:
            return rig.installation.run("import", str(file)).stdout.count(", rated ")

        *_, alone = (answer() for _ in range(10))
        api, command = _timed(by_the_api, answer), _timed(by_the_command, answer)
        return f"an answer alone {1000 * alone:.0f} ms; API: {api}; command: {command}"

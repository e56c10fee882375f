"""Another player's slowest save while somebody asks for something costly."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx

from harness.club import ADMIN_TOKEN, Member
from harness.history import give_history
from harness.serving import eventually
from harness.telegram.rig import Rig
from service.club.account import linking
from service.club.core.club import Club
from service.club.play import printing
from service.puzzles.catalogue import DAILY_LEVELS

API = "/api/v1"
DAYS_OF_HISTORY = 1000
AT_ONCE, PUPILS = 4, 30
SECONDS_BETWEEN_SAVES = 0.02

Request = Callable[[], httpx.Response]


def _bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def _stalls(club: Club, web: httpx.Client) -> dict[str, tuple[int, list[Request]]]:
    """For each, the status that it should get, and the requests that are sent at once."""
    veteran, guest, typist = (Member(club, name) for name in ("Veteran", "Guest", "Typist"))
    give_history(club, [veteran.id], DAYS_OF_HISTORY, DAILY_LEVELS)
    pupils = [_bearer(Member(club, "Pupil").token) for _ in range(PUPILS)]
    experts = printing.take_fresh(club, "expert", AT_ONCE + 1)
    six_experts = partial(web.post, "/print", data={"level": "expert", "count": 6})
    practice = partial(web.post, f"{API}/practice", json={"level": "expert"})
    *walkthroughs, shared = (partial(web.get, f"/walkthrough/{id_}") for id_ in experts)
    answer = partial(
        web.post,
        f"{API}/attempts/{typist.start().id}/submissions",
        json={"answer": "1\n" * 8000},
        headers=_bearer(typist.token),
    )
    sheet = partial(web.get, f"{API}/admin/results.csv", headers=_bearer(ADMIN_TOKEN))
    workbook = partial(web.get, f"{API}/admin/results.xlsx", headers=_bearer(ADMIN_TOKEN))
    link = f"/sign-in/{linking.new_link(club, veteran.id)}"
    join = partial(web.post, link, data={"merge": "on"}, headers=_bearer(guest.token))
    delete = partial(web.delete, f"{API}/me", headers=_bearer(veteran.token))
    return {
        "four prints of six experts": (303, [six_experts] * AT_ONCE),
        "thirty practice experts": (201, [partial(practice, headers=each) for each in pupils]),
        "four walk-throughs": (200, walkthroughs),
        "one walk-through for thirty": (200, [shared] * PUPILS),
        "an answer of 8,000 lines": (422, [answer]),
        "the results CSV": (200, [sheet]),
        "the results XLSX": (200, [workbook]),
        "joining a guest to 1,000 days": (303, [join]),
        "deleting 1,000 days": (204, [delete]),
    }


def _slowest_ms(save: Request, status: int, requests: list[Request]) -> float:
    seconds = []
    with ThreadPoolExecutor(len(requests)) as senders:
        sent = [senders.submit(request) for request in requests]
        while not (seconds and all(each.done() for each in sent)):
            time.sleep(SECONDS_BETWEEN_SAVES)
            seconds.append(save().raise_for_status().elapsed.total_seconds())
    if (statuses := {each.result().status_code for each in sent}) != {status}:
        raise SystemExit(f"Expected {status}, but got {statuses}.")
    return 1000 * max(seconds)


def slowest_saves(rig: Rig) -> str:
    """No scheduler runs, so the pool of spare puzzles is dry."""
    rig.installation.configure(rate_limits=True, admin_token=ADMIN_TOKEN)
    own_page = {"Sec-Fetch-Site": "same-origin"}
    with httpx.Client(
        base_url=rig.installation.url, headers=own_page, timeout=300, trust_env=False
    ) as web:
        stalls = _stalls(rig.club, web)
        player = Member(rig.club, "Player")
        attempt = player.start()

        def save() -> httpx.Response:
            board = {"progress": attempt.grid, "notes": str(time.monotonic())}
            path = f"{API}/attempts/{attempt.id}/progress"
            return web.put(path, json=board, headers=_bearer(player.token))

        rig.start("web")
        eventually(rig.installation.is_ready)
        *_, alone = (save().elapsed.total_seconds() for _ in range(10))
        during = (f"{name} {_slowest_ms(save, *stall):.0f} ms" for name, stall in stalls.items())
        return "; ".join([f"alone {1000 * alone:.0f} ms", *during])

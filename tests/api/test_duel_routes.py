import re

import pytest

from harness.club import Member, count, solution, with_digit
from service.club.admin import rulings
from service.club.attempts.tables import AttemptRow
from service.club.calendar import pool
from service.club.core import key_values
from tests.support.duelling import accepted_duel, challenge, solve, start


@pytest.fixture
def rival(api_for, bo):
    return api_for(bo.token)


@pytest.mark.parametrize("level", ["mini", "3x3"])
def test_a_duel_from_challenge_to_rematch(club, clock, player, rival, stranger, level):
    key_values.remember(club, key_values.Key.BOT_LINK, "https://t.me/club_bot")
    made = player.post("/duels", {"level": level.upper()})
    duel, secret = made.json, made.json["invitation"]["secret"]
    assert made.status_code == 201
    assert duel["invitation"]["telegram"] == f"https://t.me/club_bot?start=duel_{secret}"
    assert stranger.get(f"/challenges/{secret}").json["challenger"] == "Ada"
    assert player.post(f"/challenges/{secret}/acceptance").status_code == 409
    for _ in range(2):
        assert rival.post(f"/challenges/{secret}/acceptance").json["stage"] == "playing"
    assert count(club, AttemptRow) == 0
    for api, seconds in ((player, 50), (rival, 40)):
        attempt = api.post(f"/puzzles/{duel['puzzle']['id']}/attempts").json
        assert (attempt["duel_id"], attempt["solution"]) == (duel["id"], None)
        clock.advance(seconds=seconds)
        answer = {"answer": solution(club, duel["puzzle"]["id"])}
        api.post(f"/attempts/{attempt['id']}/submissions", answer)
    [over] = rival.get("/duels").json["duels"]
    assert (over["won"], over["rival"]["score_ms"]) == (True, 50_000)
    assert over["tally"] == {"wins": 1, "losses": 0}
    offer = player.post(f"/duels/{duel['id']}/rematch").json
    assert rival.get(f"/duels/{offer['id']}").json["stage"] == "invited"
    assert rival.post(f"/duels/{duel['id']}/rematch").json["stage"] == "playing"
    assert rival.post(f"/duels/{offer['id']}/forfeit").json["tally"] == {"wins": 1, "losses": 1}


def ways_to_a_grid(puzzle_id):
    return [
        f"/api/v1/puzzles/{puzzle_id}/walkthrough",
        f"/api/v1/puzzles/{puzzle_id}/leaderboard",
        f"/walkthrough/{puzzle_id}",
        f"/leaderboard/{puzzle_id}",
        f"/print/puzzle/{puzzle_id}",
        f"/print/puzzles?id={puzzle_id}",
    ]


def statuses(api, paths):
    return {api.client.get(path, headers=api.headers).status_code for path in paths}


def test_no_route_shows_the_grid_early_or_to_others(club, api_for, stranger, rival, ada, bo):
    puzzle_id = pool.take(club, "mini") + 1
    pool.stock(club, "mini")
    assert statuses(rival, ways_to_a_grid(puzzle_id)) == {404}
    assert rival.post(f"/puzzles/{puzzle_id}/attempts").status_code == 404

    duel = accepted_duel(ada, bo)
    assert duel.puzzle.id == puzzle_id
    grid = start(ada, duel).grid
    assert statuses(rival, ways_to_a_grid(puzzle_id)) == {404, 409}
    for path in (f"/play/{puzzle_id}", f"/duels/{duel.id}", "/duels", "/api/v1/me/export"):
        page = rival.client.get(path, headers=rival.headers)
        assert (page.status_code, grid in page.text) == (200, False)

    outsider = api_for(Member(club, "Cy").token)
    for api in (outsider, stranger):
        assert statuses(api, [*ways_to_a_grid(puzzle_id), f"/play/{puzzle_id}"]) == {404}
    pages = [f"/api/v1/duels/{duel.id}", f"/duels/{duel.id}", f"/duels/{duel.id}/parts"]
    assert statuses(outsider, pages) == {404}
    for path in (
        f"/puzzles/{puzzle_id}/attempts",
        f"/duels/{duel.id}/forfeit",
        f"/duels/{duel.id}/rematch",
    ):
        assert outsider.post(path).status_code == 404


def test_help_costs_and_the_clock_never_stops(club, player, ada):
    attempt = start(ada, challenge(ada))
    path, solved = f"/attempts/{attempt.id}", solution(club, attempt.puzzle.id)
    assert player.post(f"{path}/off-the-clock").status_code == 409
    assert player.call("PUT", f"{path}/pause", {"paused": True}).status_code == 409
    walkthrough = f"/puzzles/{attempt.puzzle.id}/walkthrough"
    assert player.get(walkthrough).status_code == 409
    helps = []
    for _ in range(4):
        given = player.post(f"{path}/hints").json
        helps.append(given.get("penalty_ms"))
        for cell in given.get("cells", ()):
            ada.send(attempt, with_digit(given["position"], cell, solved[cell]))
    assert helps == [60_000, 120_000, 180_000, None]
    assert player.post(f"{path}/give-up").json["solution"] == solved
    assert player.get(walkthrough).status_code == 200
    assert player.get("/duels").json["duels"][0]["ending"] == "called_off"


@pytest.mark.parametrize(
    "path", [f"/duels/{10**30}", "/duels/0", "/challenges/%00", f"/challenges/{'a' * 32}"]
)
def test_what_is_not_there_is_not_found(player, path):
    assert player.get(path).status_code == 404


def test_a_countdown_follows_the_attempts_clock_and_costs_nothing(club, clock, player):
    for minutes in (0, 181, 10**30, "soon"):
        assert (
            player.post("/practice", {"level": "mini", "countdown_minutes": minutes}).status_code
            == 422
        )
    attempt = player.post("/practice", {"level": "mini", "countdown_minutes": 2}).json
    path = f"/attempts/{attempt['id']}"
    for paused in (True, False):
        clock.advance(seconds=50)
        countdown = player.call("PUT", f"{path}/pause", {"paused": paused}).json["countdown"]
        assert countdown == {"minutes": 2, "left_ms": 70_000}
    clock.advance(seconds=100)
    assert player.get(path).json["countdown"]["left_ms"] == -30_000
    solved = player.post(f"{path}/submissions", {"answer": solution(club, attempt["puzzle"]["id"])})
    assert solved.json["score_ms"] == 150_000


def test_the_profile_calls_a_duel_a_duel(ada, bo, player):
    start(ada, accepted_duel(ada, bo))
    assert re.search(r">\s*Duel\s*<", player.client.get("/me", headers=player.headers).text)


def test_a_void_time_is_marked_on_its_duel(club, ada, bo, player):
    duel = accepted_duel(ada, bo)
    solve(ada, duel, 61)
    rulings.void(club, start(ada, duel).id, "root")
    assert "1:01 (void)" in player.client.get(f"/duels/{duel.id}", headers=player.headers).text


@pytest.mark.parametrize(("withdrawn", "stage"), [(False, "playing"), (True, "over")])
def test_accepting_a_rematch_never_makes_a_new_offer(ada, bo, player, rival, withdrawn, stage):
    duel = accepted_duel(ada, bo)
    player.post(f"/duels/{duel.id}/forfeit")
    offer = f"/duels/{player.post(f'/duels/{duel.id}/rematch').json['id']}"
    assert player.post(f"{offer}/acceptance").json["stage"] == "waiting"
    if withdrawn:
        player.post(f"{offer}/forfeit")
    assert rival.post(f"{offer}/acceptance").json["stage"] == stage
    assert len(rival.get("/duels").json["duels"]) == 2

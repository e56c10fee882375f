import pytest

from tests.support.attacking import solution_of


@pytest.fixture
def run(player):
    return player.post("/time-attack/runs").json


def submit(api, run, answer, number=1):
    body = {"number": number, "answer": answer}
    return api.post(f"/time-attack/runs/{run['id']}/submissions", body)


def test_a_run_from_its_start_to_the_board(player, stranger, clock, run):
    solution = solution_of(run["sheet"]["grid"])
    assert solution not in str(run)
    clock.advance(seconds=42)
    first, again = (submit(player, run, solution).json for _ in range(2))
    assert (first["verdict"], again["verdict"]) == ("solved", "repeated")
    assert first["run"] == again["run"] == player.post("/time-attack/runs").json
    clock.advance(seconds=258)
    late = submit(player, run, solution_of(first["run"]["sheet"]["grid"]), 2).json
    assert (late["verdict"], late["run"]["solved"], late["run"]["new_record"]) == ("late", 1, False)
    assert stranger.get("/time-attack/leaderboard").json["entries"] == [
        {"rank": 1, "name": "Ada", "mark": None, "solved": 1, "time_ms": 42_000}
    ]


def test_nobody_else_can_read_or_change_a_run(player, stranger, api_for, bo, run):
    path = f"/time-attack/runs/{run['id']}"
    for api, status in ((api_for(bo.token), 404), (stranger, 401)):
        solving = submit(api, run, solution_of(run["sheet"]["grid"]))
        tries = (api.get(path), api.post(f"{path}/stop"), solving)
        assert [each.status_code for each in tries] == [status] * 3
    assert player.get(path).json == run


def test_bad_input_is_refused_and_changes_nothing(player, run):
    for answer in ("", "\0", "1" * 36, "1" * 81, "x" * 20_000):
        assert submit(player, run, answer).status_code == 422
    for number in (0, -1, 2, 10**30):
        assert submit(player, run, run["sheet"]["grid"], number).status_code == 404
    assert player.get(f"/time-attack/runs/{10**30}").status_code == 404
    assert player.get("/time-attack/leaderboard?cursor=x").status_code == 422
    assert player.get(f"/time-attack/runs/{run['id']}").json == run

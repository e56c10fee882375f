import pytest

from harness.club import puzzle_id, solution, with_mistake
from tests.support.standings import replace


def submit(player, attempt, answer):
    return player.post(f"/attempts/{attempt['id']}/submissions", {"answer": answer})


def test_from_joining_to_the_leaderboard(stranger, api_for, club, clock):
    joined = stranger.post("/players", {"name": " 林 "})
    assert (joined.status_code, joined.json["name"]) == (201, "林")
    lin = api_for(joined.json["token"])
    today = lin.get("/puzzles").json
    assert today["date"] == "2027-01-15"
    easy = today["puzzles"][1]
    assert 120 < easy.pop("effort_seconds") < 240
    assert easy == {"id": easy["id"], "kind": "sudoku", "level": "easy", "date": "2027-01-15"}

    started = lin.post(f"/puzzles/{easy['id']}/attempts")
    assert (started.status_code, started.json["started_at"]) == (201, "2027-01-15T12:00:00Z")
    assert (len(started.json["grid"]), started.json["solution"]) == (81, None)
    clock.advance(seconds=321)
    again = lin.post(f"/puzzles/{easy['id']}/attempts")
    assert (again.status_code, again.json["id"]) == (200, started.json["id"])

    solved = submit(lin, started.json, solution(club, easy["id"])).json
    figures = {"elapsed_ms": 321_000, "penalty_ms": 0, "score_ms": 321_000, "rank": 1}
    assert solved.items() >= ({"verdict": "solved", "new_record": False} | figures).items()
    assert [each["code"] for each in solved["achievements"]] == ["first_win", "perfect", "singles"]
    assert submit(lin, started.json, solution(club, easy["id"])).json == solved

    board = lin.get(f"/puzzles/{easy['id']}/leaderboard").json
    row = {"rank": 1, "name": "林", "score_ms": 321_000, "penalty_ms": 0}
    row |= {"mark": None, "standing": "ranked"}
    assert board.pop("replaced") is False
    assert board == {"total": 1, "entries": [row], "me": row, "next_cursor": None}
    me = lin.get("/me").json
    assert (me["streak"], me["best_ms"]) == (1, {"easy": 321_000})
    assert me["achievements"] == solved["achievements"]


def test_wrong_and_unfinished_answers(player, attempt, club):
    wrong = with_mistake(solution(club, attempt["puzzle"]["id"]), attempt["grid"])
    answer = submit(player, attempt, wrong).json
    assert (answer["verdict"], set(answer)) == ("wrong", {"verdict", "message", "cells"})
    assert player.get(f"/attempts/{attempt['id']}").json["progress"] == wrong
    assert submit(player, attempt, attempt["grid"]).json["verdict"] == "incomplete"


def test_an_answer_may_be_nested_lists(player, attempt, club):
    digits = [int(digit) for digit in solution(club, attempt["puzzle"]["id"])]
    answer = submit(player, attempt, [digits[row : row + 9] for row in range(0, 81, 9)]).json
    assert (answer["verdict"], answer["standing"], answer["rank"]) == ("solved", "held", None)
    assert "faster than a person" in answer["message"]


def test_a_refused_answer_names_its_cause(player, attempt):
    refused = submit(player, attempt, attempt["grid"][:80])
    assert refused.status_code == 422
    assert "80 cells" in refused.json["detail"]


def test_hints_until_none_is_left(player, attempt, club):
    solved = solution(club, attempt["puzzle"]["id"])
    for left in (2, 1, 0):
        hint = player.post(f"/attempts/{attempt['id']}/hints").json
        [cell] = hint["cells"]
        name = f"r{cell // 9 + 1}c{cell % 9 + 1}"
        assert (hint["hints_left"], name in hint["text"]) == (left, True)
        submit(player, attempt, f"{name} {solved[cell]}")
    for help_route in ("hints", "checks"):
        assert player.post(f"/attempts/{attempt['id']}/{help_route}").status_code == 409


def test_giving_up_opens_the_solution_and_the_walkthrough(player, stranger, attempt, club):
    easy = attempt["puzzle"]["id"]
    assert player.get(f"/puzzles/{easy}/walkthrough").status_code == 409
    assert player.post(f"/attempts/{attempt['id']}/give-up").json["solution"] == solution(
        club, easy
    )
    assert (
        player.get(f"/puzzles/{easy}/walkthrough").json["steps"][0]["position"] == attempt["grid"]
    )
    assert stranger.get(f"/puzzles/{easy}/walkthrough").status_code == 409


def test_an_attempt_is_its_players_alone(api_for, attempt, bo):
    other, path = api_for(bo.token), f"/attempts/{attempt['id']}"
    answers = [other.get(path), submit(other, attempt, attempt["grid"])]
    answers += [other.post(f"{path}/{action}") for action in ("hints", "checks", "give-up")]
    assert [answer.status_code for answer in answers] == [404] * 5


@pytest.mark.parametrize(
    ("period", "value"), [("week", 75), ("month", 75), ("all", 75), ("streak", 1)]
)
def test_the_longer_boards(player, ada, period, value):
    ada.solve("easy", 360)
    row = {"rank": 1, "name": "Ada", "mark": None, "value": value}
    board = player.get(f"/leaderboards/{period}").json
    assert board == {"total": 1, "entries": [row], "me": row, "next_cursor": None}
    assert player.get(f"/leaderboards/{period}?date=0001-01-01").status_code == 200


def test_a_board_says_which_rows_are_held_and_that_it_was_replaced(player, club, ada, bo):
    ada.solve("easy", 360), bo.solve("easy", 2)
    path = f"/puzzles/{puzzle_id(club)}/leaderboard"
    replace(club, "easy")
    board = player.get(path).json
    assert [row["standing"] for row in board["entries"]] == ["ranked", "held"]
    assert board["replaced"] is True

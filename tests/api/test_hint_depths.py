import pytest

from harness.club import puzzle_id, solution, with_digit
from tests.support.noting import candidates, without, written


@pytest.fixture
def lineup():
    return ("easy", "3x3")


def hint(player, attempt, *body):
    return player.post(f"/attempts/{attempt['id']}/hints", *body).json


def in_hand(player, attempt):
    return player.get(f"/attempts/{attempt['id']}/help").json["in_hand"]


def note(player, attempt, marks):
    body = {"progress": attempt["grid"], "notes": written(marks)}
    assert player.call("PUT", f"/attempts/{attempt['id']}/progress", body).status_code == 200


def test_one_price_buys_all_three_and_the_deepest_stays_in_hand(player, attempt):
    told = []
    for depth in ("where", "technique", "step"):
        told.append(hint(player, attempt, {"depth": depth}))
        assert [each["text"] for each in in_hand(player, attempt)] == [told[-1]["text"]]
    assert [(each["charged"], each["penalty_ms"], len(each["cells"])) for each in told] == [
        (True, 60_000, 0),
        (False, 60_000, 0),
        (False, 60_000, 1),
    ]
    assert told[2]["cells"][0] in told[0]["area"]
    assert [each["technique"] for each in told] == ["", *[told[2]["technique"]] * 2]
    assert hint(player, attempt, {"depth": "where"}) == told[0] | {"charged": False}
    assert in_hand(player, attempt)[0]["depth"] == "step"


@pytest.mark.parametrize("body", [(), ({},)])
def test_the_step_is_the_default(player, attempt, body):
    assert hint(player, attempt, *body)["depth"] == "step"


def test_an_unknown_depth_is_refused_for_free(player, attempt):
    assert hint(player, attempt, {"depth": "all"})["status"] == 422
    assert player.get(f"/attempts/{attempt['id']}").json["hints_taken"] == 0


def test_a_sliding_hint_is_whole_at_any_depth(player, club):
    attempt = player.post(f"/puzzles/{puzzle_id(club, '3x3')}/attempts").json
    given = hint(player, attempt, {"depth": "where"})
    assert (given["depth"], bool(given["moves"])) == ("step", True)


def test_word_of_a_struck_out_digit_comes_with_the_step_but_later_notes_go_unchecked(
    player, attempt, club
):
    marks, solved = candidates(attempt["grid"]), solution(club, puzzle_id(club))
    cell = max(range(81), key=lambda cell: len(marks[cell]))
    slipped = without(marks, {(cell, int(solved[cell]))})
    note(player, attempt, slipped)
    first = hint(player, attempt, {"depth": "where"})
    assert (first["technique"], first["cells"], first["charged"]) == ("struck-out", [cell], True)
    assert not hint(player, attempt)["charged"]

    note(player, attempt, marks)
    assert [each["depth"] for each in in_hand(player, attempt)] == ["where"]
    second = hint(player, attempt)
    assert (second["technique"] == "struck-out", second["hints_left"]) == (False, 2)

    other = next(at for at, digits in enumerate(marks) if len(digits) > 1 and at != cell)
    note(player, attempt, without(marks, {(other, int(solved[other]))}))
    assert hint(player, attempt) == second


def test_where_hints_are_free_a_new_mistake_comes_first_and_then_goes(player, attempt, club):
    path, solved = f"/attempts/{attempt['id']}", solution(club, puzzle_id(club))
    player.post(f"{path}/off-the-clock")
    first = hint(player, attempt)
    for _ in range(2):
        cell = attempt["grid"].rindex(".")
        wrong = with_digit(attempt["grid"], cell, str(int(solved[cell]) % 9 + 1))
        player.call("PUT", f"{path}/progress", {"progress": wrong})
        assert hint(player, attempt, {"depth": "where"})["cells"] == [cell]
        player.call("PUT", f"{path}/progress", {"progress": attempt["grid"]})
        assert hint(player, attempt)["text"] == first["text"]

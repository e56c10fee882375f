import pytest

from harness.club import puzzle_id, solution, with_mistake


def save(player, attempt, progress, **more):
    return player.call("PUT", f"/attempts/{attempt['id']}/progress", {"progress": progress, **more})


def test_a_saved_board_may_be_a_wrong_answer_or_the_solution(player, attempt, club, clock):
    solved = solution(club, puzzle_id(club))
    saved = save(player, attempt, with_mistake(solved, attempt["grid"]), notes="1,2").json
    assert (saved["state"], saved["notes"], saved["solution"]) == ("open", "1,2", None)
    clock.advance(seconds=400)
    result = save(player, attempt, solved).json["result"]
    assert [each["code"] for each in result["achievements"]] == ["first_win", "singles"]


def test_a_stale_device_overwrites_nothing(player, attempt):
    newer = with_mistake(attempt["grid"], attempt["grid"])
    for _ in range(2):
        assert save(player, attempt, newer, revision=0).json["revision"] == 1
    stale = save(player, attempt, attempt["grid"], revision=0)
    assert (stale.status_code, stale.json["revision"]) == (409, 1)
    assert player.get(f"/attempts/{attempt['id']}").json["progress"] == newer


@pytest.mark.parametrize("notes", ["\0", "1" * 2001], ids=len)
def test_notes_are_bounded(player, attempt, notes):
    assert save(player, attempt, attempt["grid"], notes=notes).status_code == 422


def test_reading_pasted_text_saves_nothing(player, attempt, club):
    solved = solution(club, puzzle_id(club))
    pasted = {"answer": f"Mine:\n{' '.join(solved)}"}
    assert player.post(f"/attempts/{attempt['id']}/readings", pasted).json == {"progress": solved}
    assert player.get(f"/attempts/{attempt['id']}").json["progress"] == attempt["grid"]

from harness.club import puzzle_id
from service.club.imports import reading
from tests.support import own_puzzles as given
from tests.support.own_puzzles import TOMORROW, coming, grids
from tests.support.set_puzzles import KILLER
from tests.support.setters import as_link


def test_an_import_says_what_became_of_each_line(club, admin, player):
    body = {"text": f"{given.EASY}\n{given.IMPOSSIBLE}"}
    assert player.post("/admin/imports", body).status_code in (401, 403)
    answer = admin.post("/admin/imports", body)
    assert (answer.status_code, answer.json["accepted"]) == (201, 1)
    assert answer.json["refused"] == [{"line": 2, "reason": "It has no solution."}]
    [puzzle] = answer.json["puzzles"]
    assert (puzzle["id"], puzzle["date"]) == (puzzle_id(club, "easy", TOMORROW), "2027-01-16")


def test_a_special_is_listed_and_a_bad_one_stores_nothing(admin, stranger):
    special = {"title": "Cup", "first_day": "2027-01-15", "days": 3}
    for flaw in ({"title": " "}, {"days": 0}, {"first_day": "2027-01-14"}):
        body = {"text": given.TOO_HARD, "special": special | flaw}
        assert admin.post("/admin/imports", body).status_code == 422
    made = admin.post("/admin/imports", {"text": given.TOO_HARD, "special": special}).json
    [listed] = stranger.get("/specials").json["specials"]
    assert (listed["id"], listed["last_day"]) == (made["special_id"], "2027-01-17")
    assert listed["puzzles"][0]["id"] == made["puzzles"][0]["id"]


def test_an_import_may_be_larger_than_other_requests_up_to_its_own_limit(admin):
    def sent(size):
        return admin.post("/admin/imports", {"text": given.EASY + "\n#" + " " * size}).status_code

    assert [sent(size) for size in (200_000, *(n * reading.LARGEST_FILE for n in (1, 2)))] == [
        201,
        422,
        413,
    ]


def test_waiting_puzzles_are_listed_moved_and_withdrawn(club, admin):
    own = grids("easy", 3)
    admin.post("/admin/imports", {"text": "\n".join(own)})
    first, _, last = (each["id"] for each in admin.get("/admin/waiting").json["puzzles"])
    assert admin.call("PATCH", f"/admin/waiting/{last}", {"position": 1}).json["position"] == 1
    statuses = [admin.call("DELETE", f"/admin/waiting/{first}").status_code for _ in range(2)]
    assert (statuses, coming(club, "easy", 2)) == ([204, 409], (own[2], own[1]))


def test_the_week_changes_only_in_the_days_named(admin):
    admin.call("PATCH", "/admin/week", {"monday": ["hard"], "sunday": ["mini"]})
    week = admin.call("PATCH", "/admin/week", {"sunday": None}).json
    assert (week["monday"], week["sunday"]) == (["hard"], ["mini", "easy"])
    assert admin.call("PATCH", "/admin/week", {"mon": ["hard"]}).status_code == 422
    assert admin.get("/admin/week").json == week


def test_regenerating_takes_a_grid(club, admin):
    made = admin.post(f"/admin/puzzles/{puzzle_id(club)}/regenerate", {"grid": given.EASY}).json
    assert admin.post(f"/admin/puzzles/{made['id']}/preview").json["grid"] == given.EASY


def test_a_setters_link_becomes_a_special_with_its_rules(admin, player):
    body = {"text": as_link(KILLER, ruleset="<b>Sums</b>"), "special": {"title": "Cup"}}
    [puzzle] = admin.post("/admin/imports", body).json["puzzles"]
    attempt = player.post(f"/puzzles/{puzzle['id']}/attempts").json
    assert (puzzle["level"], attempt["rules_text"]) == ("killer-easy", "<b>Sums</b>")
    assert attempt["rules"]["cages"][0] == {"sum": 15, "cells": [0, 1, 9, 10]}

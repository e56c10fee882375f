"""Every answer with a grid gives a character a cell, and a variant's rules beside it."""

import pytest

from harness.club import next_day, puzzle_id
from service.club.account import personal_data
from tests.support.set_puzzles import KILLER

FIRST_CAGE = {"sum": 15, "cells": [0, 1, 9, 10]}


@pytest.fixture
def engine_name():
    return "sqlite"


@pytest.fixture
def lineup(quick_variants):
    return ("mini", "killer-hard")


def is_the_killer(answer):
    return len(answer["grid"]) == 81 and answer["rules"]["cages"][0] == FIRST_CAGE


def test_a_daily_from_its_preview_to_its_walkthrough(club, admin, player, ada):
    daily = puzzle_id(club, "killer-hard")
    assert is_the_killer(admin.post(f"/admin/puzzles/{daily}/preview", {}).json)
    secret = admin.get(f"/admin/puzzles/{daily}").json["inspection"]
    assert (secret["grid"], secret["rules"]) == (None, None)
    ada.solve("killer-hard", seconds=45 * 60)
    assert is_the_killer(player.get(f"/puzzles/{daily}/walkthrough").json)
    assert player.get("/me").json["best_ms"] == {"killer-hard": 45 * 60_000}
    next_day(club), next_day(club), next_day(club)
    assert is_the_killer(admin.get(f"/admin/puzzles/{daily}").json["inspection"])


def test_two_play_a_killer_to_its_end(player):
    game = player.post("/two-player-games", {"level": "Hard Killer"}).json
    assert is_the_killer(game)
    assert (game["level"], game["progress"]) == ("killer-hard", game["grid"])
    for cell in [cell for cell, digit in enumerate(game["grid"]) if digit == "."]:
        move = {"number": len(game["moves"]), "cell": cell, "digit": int(KILLER.solution[cell])}
        game = player.post(f"/two-player-games/{game['id']}/moves", move).json
    assert (game["progress"], game["turn"]) == (KILLER.solution, None)


def test_a_players_own_data_has_the_rules_as_the_api_does(club, player, ada):
    ada.start("mini"), ada.start("killer-hard")
    player.post("/two-player-games", {"level": "killer"})
    data = personal_data.export(club, ada.id)
    (classic, killer), [game] = data["attempts"], data["two_player_games"]
    assert is_the_killer(killer)
    assert is_the_killer(game)
    assert "rules" not in classic


def test_a_level_is_named_in_any_spelling(admin, player):
    practice = player.post("/practice", {"level": "jigsaw_easy"}).json
    assert practice["puzzle"]["level"] == "jigsaw-easy"
    duel = player.post("/duels", {"level": "killer-medium"}).json
    assert duel["puzzle"]["level"] == "killer"
    week = admin.call("PATCH", "/admin/week", {"monday": ["hard diagonal", "mini"]}).json
    assert week["monday"] == ["mini", "diagonal-hard"]


def test_a_result_counts_in_a_championship_and_is_in_the_spreadsheet(admin, player, ada):
    terms = {"title": "Cup", "first_day": "2027-01-15", "last_day": "2027-01-17"}
    cup = admin.post("/admin/championships", terms | {"levels": ["hard killer"]}).json["id"]
    ada.solve("mini"), ada.solve("killer-hard", seconds=45 * 60)
    assert player.get(f"/championships/{cup}/leaderboard").json["me"]["value"] == 500
    assert "2027-01-15,killer-hard," in admin.get("/admin/results.csv").text

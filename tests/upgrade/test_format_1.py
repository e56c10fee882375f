"""A club that the release of format 1 wrote loses nothing by an upgrade, or by a restore."""

import pytest

from tests.upgrade.recorded import ANSWERS, NOTES, changed_answers, recorded

OWN_PAGE = {"Sec-Fetch-Site": "same-origin"}
BESTS = "/time-attack/leaderboard"


def test_every_answer_is_still_given_and_every_cursor_still_works(upgraded):
    paged = {each["path"].split("/")[1] for each in ANSWERS if "cursor=" in each["path"]}
    assert paged == {"puzzles", "leaderboards", "time-attack"}
    assert changed_answers(upgraded) == []


@pytest.mark.parametrize("way", ["migrated"])  # A restore ends with the same rows.
def test_a_rebuild_changes_no_answer(upgraded):
    upgraded.rebuild()
    assert changed_answers(upgraded) == []


def test_a_best_that_was_struck_out_stays_out(upgraded):
    """In the release, looking at its run brought it back, and so did starting the next."""
    run = upgraded.get("struck_out", f"/time-attack/runs/{NOTES['struck_out_run']}")
    assert (run["over"], run["solved"], run["best"]) == (True, 6, None)
    assert upgraded.post("struck_out", "/time-attack/runs")["best"] is None
    upgraded.rebuild()
    board = upgraded.get("struck_out", BESTS)
    assert (board["me"], board["entries"][0]["name"]) == (None, "Bo")


# The recorded PostgreSQL dump lacks the rules of a hint's grid, which begin as SQL comments do.
@pytest.mark.parametrize("way", ["restored"])
def test_a_hint_that_was_paid_for_is_still_in_hand(upgraded):
    paid = upgraded.get("ada", f"/attempts/{NOTES['open_attempt']['id']}/help")
    assert (len(paid["in_hand"]), paid["hint_ms"], paid["check_ms"]) == (1, 0, 60_000)


def test_play_goes_on(upgraded):
    """As one test, since each copy of the club takes a while to set up."""
    finish_the_run(upgraded)
    finish_the_attempts(upgraded)
    finish_the_duel(upgraded)
    move_in_the_game_for_two(upgraded)
    follow_the_links(upgraded)
    let_the_days_close(upgraded)


def submit(club, who, attempt):
    return club.post(who, f"/attempts/{attempt['id']}/submissions", answer=attempt["solution"])


def finish_the_run(club):
    path = f"/time-attack/runs/{NOTES['run']['id']}"
    assert club.post("ada", "/time-attack/runs")["id"] == NOTES["run"]["id"]
    club.wait(seconds=10)
    judged = club.post("ada", f"{path}/submissions", number=3, answer=NOTES["run"]["solution"])
    assert (judged["verdict"], judged["run"]["sheet"]["number"]) == ("solved", 4)
    run = club.post("ada", f"{path}/stop")
    assert (run["splits_ms"], run["new_record"]) == ([30_000, 45_000, 55_000], True)
    best = club.get("ada", BESTS)["me"]
    assert (best["rank"], best["solved"], best["time_ms"]) == (4, 3, 130_000)
    runs = [each["body"]["id"] for each in ANSWERS if "/runs/" in each["path"]]
    assert club.post("ada", "/time-attack/runs")["id"] > max(runs)


def finish_the_attempts(club):
    before = recorded("ada", "/me")
    result = submit(club, "ada", NOTES["open_attempt"])
    assert (result["standing"], result["rank"], result["ranked_players"]) == ("ranked", 3, 3)
    assert (result["elapsed_ms"], result["penalty_ms"]) == (1_810_000, 60_000)
    after = club.get("ada", "/me")
    assert after["points"] == before["points"] + result["points"] > before["points"]
    assert (after["streak"], after["solved"]) == (before["streak"] + 1, before["solved"] + 1)

    assert submit(club, "ming", NOTES["sliding_attempt"])["rank"] == 1

    club.call("bo", "PUT", f"/attempts/{NOTES['paused_attempt']['id']}/pause", paused=False)
    club.wait(seconds=10)
    result = submit(club, "bo", NOTES["paused_attempt"])
    assert (result["standing"], result["elapsed_ms"]) == ("unranked", 100_000)


def finish_the_duel(club):
    path = f"/duels/{NOTES['duel']['id']}"
    attempt = club.post("ada", f"/puzzles/{club.get('ada', path)['puzzle']['id']}/attempts")
    club.wait(seconds=60)
    submit(club, "ada", {"id": attempt["id"], "solution": NOTES["duel"]["solution"]})
    duel = club.get("ada", path)
    assert (duel["ending"], duel["won"], duel["rival"]["score_ms"]) == ("slower", True, 100_000)
    assert (duel["tally"]["wins"], duel["tally"]["losses"]) == (2, 0)


def move_in_the_game_for_two(club):
    path = f"/two-player-games/{NOTES['game']['id']}/moves"
    game = club.post("ada", path, **NOTES["game"]["move"])
    assert [move["right"] for move in game["moves"]] == [True, True]


def follow_the_links(club):
    assert club.post("bo", f"/challenges/{NOTES['challenge']}/acceptance")["stage"] == "playing"
    assert club.post("ming", f"/league-invitations/{NOTES['league_link']}")["size"] == 4
    newcomer = club.post("stranger", f"/invitations/{NOTES['invitation']}/acceptance", name="Jo")
    assert newcomer["id"] == 13  # Not 11 or 12, which a deleted and a joined account had.

    browser = club.browser
    browser.set_cookie("puzzleday", NOTES["token_from_before_joining"])
    assert browser.get("/api/v1/me", headers=OWN_PAGE).json["name"] == "Fay"
    browser.post(f"/sign-in/{NOTES['sign_in_link']}", headers=OWN_PAGE)
    assert browser.get("/api/v1/me", headers=OWN_PAGE).json["name"] == "Ada"
    assert browser.get(f"/admin/enter/{NOTES['admin_link']}").status_code == 200
    assert browser.get("/admin/players").status_code != 200
    browser.set_cookie("puzzleday-admin", NOTES["admin_session"])
    assert browser.get("/admin/players").status_code == 200


def let_the_days_close(club):
    """The runs are thrown away, and the bests stay."""
    club.wait(days=3)
    club.tick()
    assert club.request("ada", "GET", f"/time-attack/runs/{NOTES['run']['id']}").status_code == 404
    bests = club.get("stranger", BESTS)
    assert [best["solved"] for best in bests["entries"]] == [4, 3, 3, 3, 2, 2, 1, 1]
    club.rebuild()
    assert club.get("stranger", BESTS) == bests

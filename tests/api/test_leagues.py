import pytest

from harness.club import next_day


@pytest.fixture
def friend(api_for, bo):
    return api_for(bo.token)


@pytest.fixture
def league(player):
    return player.post("/leagues", {"title": "  The   <Family> "}).json


def owners_requests(path, member_id):
    return [
        ("PATCH", path, {"title": "Mine"}),
        ("POST", f"{path}/link"),
        ("DELETE", f"{path}/members/{member_id}"),
    ]


def test_a_league_from_its_link_to_a_removal(player, friend, stranger, league, ada, bo):
    path, link = f"/leagues/{league['id']}", f"/league-invitations/{league['secret']}"
    assert friend.get(link).json == {"title": "The <Family>", "size": 1, "joined_id": None}
    assert (friend.get("/leagues").json, stranger.post(link).status_code) == ({"leagues": []}, 401)
    assert [friend.post(link).json["size"] for _ in range(2)] == [2, 2]

    ada.solve("mini", 80)
    bo.solve("mini", 40)
    mini = player.get(f"{path}/leaderboards/day?limit=1").json["boards"][0]["board"]
    assert ([entry["name"] for entry in mini["entries"]], mini["me"]["rank"]) == (["Bo"], 2)
    assert friend.get(f"{path}/leaderboards/week").json["me"]["rank"] == 1

    refusals = [friend.call(*each).json["detail"] for each in owners_requests(path, ada.id)]
    assert refusals == ["Only the league's owner can do that."] * 3
    assert player.call("PATCH", path, {"title": "Kin"}).json["title"] == "Kin"
    assert player.call("DELETE", f"{path}/members/{bo.id}").json["size"] == 1
    assert [friend.get(path).status_code, friend.post(link).status_code] == [404, 404]
    assert player.call("DELETE", f"{path}/members/me").status_code == 204
    assert player.get("/leagues").json == {"leagues": []}


def test_anothers_league_is_as_missing_as_one_that_never_was(player, friend, league, ada):
    answers = set()
    for path in (f"/leagues/{league['id']}", "/leagues/77", f"/leagues/{10**30}"):
        pages = ("", "/members", "/leaderboards/day", "/leaderboards/streak")
        requests = [("GET", path + page) for page in pages] + owners_requests(path, ada.id)
        answers |= {
            friend.call(*each).text for each in [*requests, ("DELETE", f"{path}/members/me")]
        }
    assert (len(answers), "404" in answers.pop()) == (1, True)
    assert player.get("/leagues").json == {"leagues": [league]}


def test_bad_input_is_refused_with_its_cause(player, league, ada):
    path = f"/leagues/{league['id']}"
    for answer, cause in [
        (player.post("/leagues", {"title": "x" * 33}), "at most 32"),
        (player.post("/leagues", {"title": "The <Family>"}), "already have"),
        (player.call("PATCH", path, {"title": "a\0"}), "control"),
        (player.post("/league-invitations/a%00b"), "no longer works"),
        (player.call("DELETE", f"{path}/members/{10**30}"), "not in this league"),
        (player.call("DELETE", f"{path}/members/{ada.id}"), "leave the league"),
    ]:
        assert cause in answer.json["detail"]


def test_the_recap(player, club, ada):
    points = ada.solve("mini", 80).points
    for _ in range(3):
        next_day(club)
    assert player.get("/me/recap").json == {
        "monday": "2027-01-11",
        "closed": False,
        "days_solved": ["2027-01-15"],
        "points": points,
        "rank": 1,
        "players": 1,
        "streak": 0,
        "best_ms": {"mini": 80_000},
    }

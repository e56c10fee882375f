import pytest

from service.club.leagues import leagues
from tests.support.administering import logged
from tests.support.championships import pass_days, void

CUP = {
    "title": "Winter Cup",
    "first_day": "2027-01-15",
    "last_day": "2027-01-22",
    "levels": ["Easy", "mini"],
    "best_days": 6,
}


def test_a_championship_from_its_making_to_its_champion(club, admin, player, stranger, ada, bo):
    assert stranger.get("/championships").json["championships"] == []
    made = admin.post("/admin/championships", CUP)
    assert (made.status_code, admin.post("/admin/championships", CUP).status_code) == (201, 409)
    assert logged(club) == [("api:127.0.0.1", "championship", "")]
    [listed] = stranger.get("/championships").json["championships"]
    assert listed.items() >= (CUP | {"id": made.json["id"], "levels": ["mini", "easy"]}).items()

    path = f"/championships/{made.json['id']}"
    ada.solve("easy", 360), bo.solve("easy", 120)
    board = player.get(f"{path}/leaderboard?limit=1").json
    assert board["entries"] == [{"rank": 1, "name": "Bo", "mark": None, "value": 750, "days": 1}]
    assert (board["total"], board["me"]["rank"], board["me"]["value"]) == (2, 2, 500)
    rest = stranger.get(f"{path}/leaderboard?cursor={board['next_cursor']}").json
    assert ([each["name"] for each in rest["entries"]], rest["me"]) == (["Ada"], None)
    mine = player.get(f"{path}/days").json
    assert mine["days"] == [
        {"date": "2027-01-15", "value": 500, "marks": {"easy": 500}, "counts": True}
    ]
    assert "251 more" in mine["advice"]

    pass_days(club, 9)
    void(bo)
    assert [each["name"] for each in stranger.get(path).json["champions"]] == ["Ada"]
    assert stranger.get(f"{path}/leaderboard?division=2").status_code == 404


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"title": " "}, "needs a title"),
        ({"title": "Cup\0"}, "control"),
        ({"title": "x" * 61}, "at most 60"),
        ({"last_day": "2027-01-14"}, "before the first"),
        ({"first_day": "0001-01-01"}, "within a year"),
        ({"last_day": "9999-12-31"}, "at most 366"),
        ({"first_day": "soon"}, "not a date"),
        ({"levels": []}, "Mini and Easy"),
        ({"levels": ["hard"]}, "Mini and Easy"),
        ({"levels": ["easy", "5x5"]}, "daily levels"),
        ({"levels": ["simple"]}, "no such level"),
        ({"best_days": 0}, "from 1 to 8"),
        ({"best_days": 10**30}, "from 1 to 8"),
        ({"divisions": 6}, "1 to 5 divisions"),
        ({"monthly": True, "last_day": "2027-02-15"}, "a month at most"),
        ({"league_id": 10**30}, "no such league"),
    ],
)
def test_a_refusal_names_its_cause(admin, change, cause):
    refusal = admin.post("/admin/championships", CUP | change)
    assert (refusal.status_code, cause in refusal.json["detail"]) == (422, True)
    assert admin.get("/admin/championships").json["championships"] == []


def test_a_leagues_is_hidden_from_others_and_only_an_admin_ends_it(
    club, admin, player, stranger, ada
):
    ours = CUP | {"league_id": leagues.create(club, ada.id, "Us").id, "monthly": True}
    assert player.post("/admin/championships", ours).status_code == 403
    path = f"/championships/{admin.post('/admin/championships', ours).json['id']}"
    assert stranger.get("/championships").json["championships"] == []
    assert stranger.get(f"{path}/leaderboard").status_code == 404
    assert admin.call("DELETE", f"/admin{path}/repeat").status_code == 204
    assert player.get(path).json["monthly"] is False
    assert admin.post(f"/admin{path}/cancellation", {"reason": "typo"}).status_code == 204
    assert player.get(path).status_code == 404

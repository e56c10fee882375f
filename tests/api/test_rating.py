from harness.club import Member
from service.club.players import players
from tests.support.rating import close_today


def test_the_board_pages_like_the_others_and_keeps_a_hidden_name(club, player, ada, bo):
    assert player.get("/leaderboards/rating").json["total"] == 0
    ada.solve("easy", 400), bo.solve("easy", 100), Member(club, "Cy").solve("easy", 200)
    close_today(club), players.change(club, bo.id, hidden=True)
    first = player.get("/leaderboards/rating?limit=2").json
    second = player.get(f"/leaderboards/rating?cursor={first['next_cursor']}").json
    assert [(row["rank"], row["value"]) for row in first["entries"]] == [(1, 1700), (2, 1500)]
    assert (first["total"], "Bo" in str(first), second["entries"]) == (3, False, [first["me"]])
    assert first["me"].items() >= {"name": "Ada", "solves": 1, "provisional": True}.items()
    assert "provisional" not in player.get("/leaderboards/all").json["me"]

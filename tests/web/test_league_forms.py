from harness.club import count
from service.club.leagues import leagues
from service.club.players.tables import PlayerRow

OWN_PAGE = {"Sec-Fetch-Site": "same-origin"}


def test_a_guest_who_mends_a_title_starts_one_league_as_one_player(client, club):
    refused = client.post("/leagues", data={"title": "x" * 33, "name": "Cy"}, headers=OWN_PAGE)
    assert (refused.status_code, "x" * 33 in refused.text) == (422, True)
    assert ('value="Cy"' in refused.text, count(club, PlayerRow)) == (True, 0)
    mended = {"title": "Kin", "name": "Cy"}
    page = client.post("/leagues", data=mended, headers=OWN_PAGE, follow_redirects=True)
    assert ("<bdi>Cy</bdi>" in page.text, "/leagues/join/" in page.text) == (True, True)
    assert count(club, PlayerRow) == 1


def test_a_join_that_fails_makes_no_guest(client, club, ada):
    link = leagues.create(club, ada.id, "Kin").invite_url("")
    answers = [
        client.post(link, data={"name": "Cy"}, headers={"Sec-Fetch-Site": "cross-site"}),
        client.post(link + "x", data={"name": "Cy"}, headers=OWN_PAGE),
        client.post(link, data={"name": " "}, headers=OWN_PAGE),
    ]
    assert [answer.status_code for answer in answers] == [403, 404, 422]
    assert count(club, PlayerRow) == 1

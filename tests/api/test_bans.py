import pytest

from harness.statements import statements_to
from service.club.admin.moderation import moderate
from service.club.core import identity
from tests.support.administering import OWN_PAGE
from tests.support.routes import OPEN_TO_ALL, every_request


@pytest.mark.parametrize("header", [("Cookie", "puzzleday="), ("Authorization", "Bearer ")])
def test_every_route_that_asks_who_is_calling_turns_the_banned_away(app, club, ada, header):
    moderate(club, ada.id, "root", "cheat", banned=True)
    identity.current(club)  # A process reads it once a second, not once a page.
    client, refused = app.test_client(use_cookies=False), set()
    headers = OWN_PAGE | {header[0]: header[1] + ada.token}
    for name, method, path in every_request(app):
        if name not in {*OPEN_TO_ALL, "DELETE /api/v1/me"} and "/admin" not in path:
            with statements_to(club.database) as asked:
                answer = client.open(path, method=method, headers=headers, json={})
            if any("JOIN tokens" in each for each in asked):
                assert (answer.status_code, "has banned you" in answer.text) == (403, True), name
                assert len([each for each in asked if each.startswith("SELECT")]) == 1, name
                refused.add(path)
    assert {"/", "/api/v1/me", "/api/v1/puzzles/1/attempts"} <= refused


def test_the_banned_keep_their_data_and_come_back_when_the_ban_is_lifted(club, ada, player):
    moderate(club, ada.id, "root", "cheat", banned=True)
    assert [player.get(path).status_code for path in ("/me", "/me/export")] == [403, 200]
    moderate(club, ada.id, "root", "served", banned=False)
    assert player.get("/me").status_code == 200

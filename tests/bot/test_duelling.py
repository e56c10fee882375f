import re

import pytest

from harness.club import solution
from service.app import create_app
from tests.support.chatting import enter, grid_in, labels, press, solved


@pytest.fixture
def bo(telegram):
    return telegram.user("Bo <b>")


def challenge(user):
    card = press(user, user.ask("/duel"), "Mini")
    return card, re.search(r"\?start=(duel_\w+)", user.receive().text)[1]


def both_messages(user):
    """A reply and a delivery, which come in either order. The duel's card is last."""
    return sorted((user.receive(), user.receive()), key=lambda each: each.text.startswith("⚔️"))


def test_two_chats_duel_and_play_again(ada, bo, clock):
    card, payload = challenge(ada)
    invitation = bo.ask(f"/start {payload}")
    assert "Ada challenges you" in invitation.text
    assert "Waiting for a rival" in press(ada, card, "How it stands").text
    ada.receive()
    bos_card = press(bo, invitation, "Accept")
    assert "Bo <b>" in ada.receive().text

    adas, bos = press(ada, card, "Start"), press(bo, bos_card, "Start")
    assert grid_in(adas) == grid_in(bos)
    assert "💡 Hint +60 s" in labels(adas)
    grid, solution = grid_in(adas), solved(adas)
    ada.ask(solution[:18] + grid[18:])
    done, total = grid[:18].count("."), grid.count(".")
    assert f"{done} of {total} done" in press(bo, bos, "How it stands").text
    clock.advance(seconds=65)
    assert "Solved in 1:05" in ada.ask(solution).text
    clock.advance(seconds=10)
    bo.send(solution)
    won, (_, lost) = ada.receive(), both_messages(bo)
    for news in ("You won!", "1:05", "1:15", "1 won, 0 lost"):
        assert news in won.text

    assert "Waiting" in press(bo, lost, "Rematch").text
    again = press(ada, ada.receive(), "Accept")
    assert "The duel is on" in bo.receive().text
    assert "You forfeited" in press(ada, press(ada, again, "Forfeit"), "Yes").text
    assert "1 won, 1 lost" in bo.receive().text


def test_chat_against_web(club, clock, settings, ada):
    card, payload = challenge(ada)
    web = create_app(club, settings).test_client()
    token = web.post("/api/v1/players", json={"name": "Cy"}).json["token"]

    def post(path, **body):
        return web.post(
            f"/api/v1{path}", json=body, headers={"Authorization": f"Bearer {token}"}
        ).json

    puzzle_id = post(f"/challenges/{payload.removeprefix('duel_')}/acceptance")["puzzle"]["id"]
    assert "Cy" in ada.receive().text
    assert "Forfeit the duel?" in press(ada, card, "Call it off").text
    grid = press(ada, card, "Start")
    clock.advance(seconds=90)
    ada.ask(solved(grid))
    attempt = post(f"/puzzles/{puzzle_id}/attempts")
    clock.advance(seconds=60)
    post(f"/attempts/{attempt['id']}/submissions", answer=solution(club, puzzle_id))
    assert "You lost this one" in ada.receive().text


def test_bad_levels_and_dead_links_are_explained(ada, bo):
    assert "no such level" in ada.ask("/duel impossible").text
    card, payload = challenge(ada)
    assert "called off" in press(ada, card, "Call it off").text
    assert "expired or been called off" in bo.ask(f"/start {payload}").text


def test_practice_against_a_countdown(ada, clock):
    grid = press(ada, press(ada, ada.ask("/practice"), "2 min"), "Mini")
    assert "2:00 left" in grid.text
    clock.advance(seconds=150)
    solution = solved(grid)
    assert "Time is up" in enter(ada, grid, grid_in(grid)).text
    result = ada.ask(solution)
    assert "0:30 after the countdown" in result.text
    assert "2:00 left" in press(ada, result, "Another").text
    clock.advance(seconds=1)
    assert "7:00 left" in ada.ask("/practice Easy 7 min").text


def test_a_sliding_level_may_be_typed_with_spaces(ada):
    assert "5:00 left" in ada.ask("/practice 3 × 3, 5 min").text
    assert "Slide 3×3 · Duel" in ada.ask("/duel 3 x 3").text


def test_a_declined_rematch_says_so_and_old_buttons_show_how_it_stands(ada, bo):
    _, payload = challenge(ada)
    bos_card = press(bo, bo.ask(f"/start {payload}"), "Accept")
    ada.receive()
    press(bo, press(bo, bos_card, "Forfeit"), "Yes")
    won = ada.receive()
    press(ada, won, "Rematch")
    offer = bo.receive()
    declined, refused = press(bo, offer, "Decline"), ada.receive()
    assert "You declined the rematch." in declined.text
    assert "Your rival declined the rematch." in refused.text
    assert labels(refused) == ["⚔️ New duel"]

    assert "Your rival declined the rematch." in press(ada, won, "Rematch").text
    for label in ("Accept", "Decline"):
        assert "You declined the rematch." in press(bo, offer, label).text
    assert "Waiting" in press(bo, declined, "Rematch").text
    assert "The duel is on" in press(ada, ada.receive(), "Accept").text

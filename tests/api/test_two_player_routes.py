from tests.support.turns import Table

GAMES = "/two-player-games"


def test_a_game_is_played_to_its_rematch(club, ada, player):
    started = player.post(GAMES, {"level": "mini", "names": ["Ada", None]})
    assert started.status_code == 201
    assert [seat["name"] for seat in started.json["seats"]] == ["Ada", "Player 2"]
    table = Table(club, ada.id, started.json["id"])
    for number, cell in enumerate(table.empty):
        assert table.solution not in player.get(f"{GAMES}/{table.id}").text
        move = {"number": number, "cell": cell, "digit": table.right(cell)}
        game = player.post(f"{GAMES}/{table.id}/moves", move).json
    assert (game["progress"], game["turn"]) == (table.solution, None)
    assert sum(seat["points"] for seat in game["seats"]) == len(table.empty)
    assert player.post(f"{GAMES}/{table.id}/moves", move).json == game
    assert player.post(f"{GAMES}/{table.id}/rematch").json["turn"] == 1


def test_nobody_else_can_read_or_change_it(ada, bo, api_for, stranger):
    table = Table.of(ada)
    move = {"number": 0, "cell": table.empty[0], "digit": 1}
    for other, status in ((api_for(bo.token), 404), (stranger, 401)):
        for path in (f"{GAMES}/{table.id}", f"{GAMES}/{10**30}"):
            replies = (
                other.get(path),
                other.post(f"{path}/moves", move),
                other.post(f"{path}/rematch"),
            )
            assert {reply.status_code for reply in replies} == {status}
        assert (
            other.client.get(f"/two-players/{table.id}", headers=other.headers).status_code == 404
        )
    assert table.game.position.moves == ()


def test_bad_input_is_refused_with_its_cause(ada, player):
    table = Table.of(ada)
    game, move = {"level": "mini"}, {"number": 0, "cell": table.empty[0], "digit": 1}
    moves = f"{GAMES}/{table.id}/moves"
    for path, body, cause in [
        (GAMES, {"level": "3x3"}, "mini, easy, medium, hard, expert, killer-easy"),
        (GAMES, game | {"names": ["Ada"]}, "names"),
        (GAMES, game | {"names": ["Ada", "ADA "]}, "different names"),
        (GAMES, game | {"names": ["A\0", ""]}, "control"),
        (GAMES, game | {"names": ["", "a" * 33]}, "at most 32"),
        (moves, move | {"cell": -1}, "0 to 35"),
        (moves, move | {"cell": 10**30}, "0 to 35"),
        (moves, move | {"digit": 7}, "1 to 6"),
        (moves, move | {"digit": True}, "digit"),
    ]:
        reply = player.post(path, body)
        assert (reply.status_code, cause in reply.json["detail"]) == (422, True), reply.json
    assert table.game.position.moves == ()


def test_its_solution_cannot_be_looked_up_by_the_puzzles_id(ada, player):
    puzzle_id = Table.of(ada).puzzle_id
    for page in ("/print/puzzle", "/walkthrough", "/play"):
        assert player.client.get(f"{page}/{puzzle_id}", headers=player.headers).status_code == 404
    assert player.get(f"/puzzles/{puzzle_id}/walkthrough").status_code == 404
    assert player.post(f"/puzzles/{puzzle_id}/attempts").status_code == 404

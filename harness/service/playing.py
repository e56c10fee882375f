"""A player's errands on the web. Each is given a newcomer, and notes what they are told."""

from harness.drilling import valid_answers
from harness.telegram.rig import LINEUP
from service.club.drills import drills
from service.puzzles.sudoku.grid import EMPTY
from service.puzzles.sudoku.solver import solutions

PAGES = ("/", "/leaderboard", "/leaderboard/week", "/archive", "/api/v1/me")
TECHNIQUES = ("hidden-single", "naked-pair", "x-wing")
MOVES = 3


def daily(me):
    attempt = _start_a_daily(me)
    me.solve(attempt)
    me.call("GET", f"/puzzles/{attempt['puzzle']['id']}/leaderboard")
    me.read_page(me.random.choice(PAGES))
    if me.random.random() < 0.2:
        others = [each for each in _todays(me) if each["id"] != attempt["puzzle"]["id"]]
        _take_a_hint(me, me.start(me.random.choice(others)["id"]), "step")


def hint_in_depths(me):
    attempt = _start_a_daily(me)
    _take_a_hint(me, attempt, "where", "technique", "step")
    me.solve(attempt)


def review(me):
    attempt = _start_a_daily(me)
    progress, solution, empty = list(attempt["grid"]), me.solution_of(attempt), _empty(attempt)
    for cell in empty[:MOVES]:
        progress[cell] = solution[cell]
        me.twice("PUT", f"/attempts/{attempt['id']}/progress", progress="".join(progress))
    me.solve(attempt)
    me.ledger.note("timelines", me.id, *((cell,) for cell in empty[:MOVES]), tuple(empty[MOVES:]))
    assert me.call("GET", f"/attempts/{attempt['id']}/review")["timeline"]


def practice(me):
    me.solve(me.call("POST", "/practice", level=me.random.choice(("mini", "3x3"))))
    me.call("GET", "/me/export")


def drill(me):
    technique = me.random.choice(TECHNIQUES)
    attempt_id = me.call("POST", "/practice", technique=technique)["id"]
    answer, *_ = valid_answers(me.look_up(drills.look, me.id, attempt_id).exercise)
    for told in me.twice("POST", f"/attempts/{attempt_id}/submissions", answer=answer):
        me.ledger.note("drills", me.id, technique, told["skill"]["found"], told["skill"]["missed"])


def duel(me):
    """Played out, and then a rematch that is forfeited."""
    rival, first = me.newcomer(), me.call("POST", "/duels", level="mini")
    rival.twice("POST", f"/challenges/{first['invitation']['secret']}/acceptance")
    for side in (me, rival):
        side.solve(side.start(first["puzzle"]["id"]))
    winners = [side.id for side in (me, rival) if side.call("GET", f"/duels/{first['id']}")["won"]]
    me.ledger.note("duels", first["id"], *winners or [None])
    for offer in me.twice("POST", f"/duels/{first['id']}/rematch"):
        me.ledger.note("duels", offer["id"], me.id)
    rival.twice("POST", f"/duels/{offer['id']}/acceptance")
    rival.twice("POST", f"/duels/{offer['id']}/forfeit", unless_done=True)


def time_attack(me):
    run, _ = me.twice("POST", "/time-attack/runs")
    path = f"/time-attack/runs/{run['id']}"
    for _ in range(MOVES):
        [answer], number = solutions(run["sheet"]["grid"]), run["sheet"]["number"]
        run = me.twice("POST", f"{path}/submissions", number=number, answer=answer)[0]["run"]
    for told in me.twice("POST", f"{path}/stop"):
        me.ledger.note("time attacks", me.id, MOVES, told["time_ms"])


def two_on_one_board(me):
    game, _ = me.twice("POST", "/two-player-games", level="mini")
    [solution] = solutions(game["grid"])
    for number, cell in enumerate(_empty(game)[:MOVES]):
        move = {"number": number, "cell": cell, "digit": int(solution[cell])}
        me.twice("POST", f"/two-player-games/{game['id']}/moves", **move)
        me.ledger.note("moves of two", game["id"], *move.values())


def league(me):
    friend, title = me.newcomer(), f"League {me.id}"
    me.twice("POST", "/leagues", unless_done=True, title=title)
    mine, *_ = me.call("GET", "/leagues")["leagues"]
    secret = me.call("GET", f"/leagues/{mine['id']}")["secret"]
    friend.twice("POST", f"/league-invitations/{secret}")
    for member in (me, friend):
        me.ledger.note("league members", title, member.id)
    friend.solve(_start_a_daily(friend))
    me.call("GET", f"/leagues/{mine['id']}/leaderboards/week")


ERRANDS = (hint_in_depths, review, practice, drill, duel, time_attack, two_on_one_board, league)


def _todays(me):
    return me.call("GET", "/puzzles")["puzzles"]


def _start_a_daily(me):
    return me.start(
        me.random.choice([each["id"] for each in _todays(me) if each["level"] in LINEUP])
    )


def _take_a_hint(me, attempt, *depths):
    for depth in depths:
        me.twice("POST", f"/attempts/{attempt['id']}/hints", depth=depth)
    me.ledger.note("hints", attempt["id"], depths[-1], 1)


def _empty(puzzle):
    return [cell for cell, clue in enumerate(puzzle["grid"]) if clue == EMPTY]

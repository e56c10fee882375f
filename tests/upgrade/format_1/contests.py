"""The story's duels, time attacks and games for two. It runs only in a checkout of 366cf4c."""

# isort: skip_file
from service.club import time_attack
from service.club.answers import Postmark
from tests.support.attacking import solution_of
from tests.support.turns import Table

from stage import partly


def fight(duel, *sides):
    for player, seconds in sides:
        player.finish(player.start_duel(duel), seconds)


def won_duels(stage):
    ada, bo, ming, hidden = stage.players("ada bo ming hidden")
    duel = ada.challenge(bo)
    fight(duel, (ada, 60), (bo, 70))
    bo.post(f"/duels/{duel['id']}/rematch")
    fight(ada.post(f"/duels/{duel['id']}/rematch"), (ada, 65), (bo, 65))
    fight(ming.challenge(hidden, "3x3"), (ming, 1), (hidden, 90))


def unplayed_duels(stage):
    """Forfeited, called off, and those that will lapse, run out of time and have no winner."""
    ming, hidden, gus = stage.players("ming hidden struck_out")
    duel = ming.challenge(gus)
    gus.start_duel(duel)
    gus.post(f"/duels/{duel['id']}/forfeit")
    gus.post(f"/duels/{gus.challenge()['id']}/forfeit")
    hidden.challenge()
    fight(gus.challenge(hidden), (gus, 120))
    hidden.challenge(ming)


def deserted_duel(stage):
    leaver, ming = stage.guest("leaver", "Ivy"), stage.cast["ming"]
    leaver.solve("mini", 50)
    leaver.attack(20)
    fight(leaver.challenge(ming), (leaver, 40))
    stage.cast.pop("leaver").call("DELETE", "/me")


def open_duels(stage):
    ada, bo, ming, hidden, fay = stage.players("ada bo ming hidden joined")
    playing = bo.challenge(ada)
    fight(playing, (bo, 100))
    stage.notes["duel"] = {"id": playing["id"], "solution": stage.solution(playing)}
    stage.notes["challenge"] = hidden.challenge(level="3x3")["invitation"]["secret"]
    over = ming.challenge(fay)
    fight(over, (ming, 50), (fay, 58))
    fay.post(f"/duels/{over['id']}/rematch")


def games_for_two(stage):
    ada = stage.cast["ada"]
    game = ada.post("/two-player-games", level="mini", names=["Ada", None])
    table = Table(stage.club, ada.id, game["id"])
    table.place(table.empty[0], table.wrong(table.empty[0]))
    table.finish()
    rematch = Table(stage.club, ada.id, ada.post(f"/two-player-games/{table.id}/rematch")["id"])
    first, second, *_ = rematch.empty
    rematch.place(first)
    move = {"number": 1, "cell": second, "digit": rematch.right(second)}
    stage.notes["game"] = {"id": rematch.id, "move": move}


def old_runs(stage):
    """These runs will have been pruned, and only their bests be left. Two of them are equal."""
    ada, hidden, dee, eli = stage.players("ada hidden admin_hidden banned")
    ada.attack(40, 50)
    hidden.attack(30, 40, 50)
    dee.attack(50, 40, 30)
    eli.attack(100)


def kept_runs(stage):
    bo, ming, hidden, gus, nameless = stage.players("bo ming hidden struck_out nameless")
    bo.attack(35.5, 41, 38, 52, stop=False)
    stage.wait(300)
    stage.tick()
    bo.attack(70)
    hidden.attack(60)  # Worse than the best, whose own run is gone.
    nameless.attack()
    nameless.attack(30, 1, 30, 30, 30)

    run = time_attack.start(stage.club, ming.id, _postmark(stage, 40))
    for message_id in (41, 42):
        stage.wait(44)
        answer, postmark = solution_of(run.sheet.grid), _postmark(stage, message_id)
        run = time_attack.answer(stage.club, ming.id, run.id, answer, postmark=postmark).run
    stage.wait(300)
    stage.tick()

    stage.notes["struck_out_run"] = gus.attack(10, 10, 10, 10, 10, 10)["id"]
    stage.wait(60)
    stage.rule(f"/players/{gus.id}/best/void")


def live_runs(stage):
    """Hal's time is up, which the scheduler has not seen yet. Ada's and Bo's runs are on."""
    ada, bo, hal = stage.players("ada bo invited")
    hal.attack(75, stop=False)
    stage.clock.set("2027-02-03 11:58")
    run = ada.attack(30, 45, stop=False)
    solved = solution_of(run["sheet"]["grid"])
    ada.answer(run, partly(run["sheet"]["grid"], solved))
    time_attack.start(stage.club, bo.id, _postmark(stage, 60))
    stage.notes["run"] = {"id": run["id"], "solution": solved}
    stage.clock.set("2027-02-03 12:00")


def _postmark(stage, message_id):
    return Postmark(stage.clock(), f"update:{message_id}", message_id)

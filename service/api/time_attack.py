"""Time attack: a run, its grids, and the board of bests."""

from typing import Literal

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from service.api.attempts import Answer
from service.api.puzzles import Page
from service.club.time_attack import attack_bests, time_attack
from service.http import auth
from service.http.language import say
from service.http.shapes.time_attack import AttackBest, AttackRun
from service.http.wiring import club
from service.puzzles.kind import Verdict

routes = APIBlueprint("time_attack", __name__, tag="Time attack", url_prefix="/time-attack")


class AttackBoard(BaseModel):
    total: int
    entries: list[AttackBest]
    me: AttackBest | None
    next_cursor: str | None


class AttackAnswer(Answer):
    number: int = Field(description="The sheet's, so that a repeated request counts once.")


class AttackVerdict(BaseModel):
    verdict: Verdict | Literal["repeated", "late"]
    message: str
    cells: list[int] = Field(description="The clashing cells, as indexes into the grid.")
    run: AttackRun


@routes.post("/runs")
@routes.output(AttackRun)
@routes.doc(security=auth.SECURITY)
def start() -> AttackRun:
    """Start a run, and with it the five minutes

    While one is on, you get that one.
    """
    return AttackRun.of(time_attack.start(club(), auth.player().id))


@routes.get("/runs/<int:run_id>")
@routes.output(AttackRun)
@routes.doc(security=auth.SECURITY)
def look(run_id: int) -> AttackRun:
    """One of your runs"""
    return AttackRun.of(time_attack.look(club(), auth.player().id, run_id))


@routes.post("/runs/<int:run_id>/submissions")
@routes.input(AttackAnswer)
@routes.output(AttackVerdict)
@routes.doc(security=auth.SECURITY)
def submit(run_id: int, json_data: AttackAnswer) -> AttackVerdict:
    """Answer the grid in hand

    The solution brings the next grid. Anything else that can be read is saved, at no cost.
    """
    player_id = auth.player().id
    judged = time_attack.answer(club(), player_id, run_id, json_data.number, json_data.as_text())
    run = AttackRun.of(time_attack.look(club(), player_id, run_id))
    message, cells = say(judged.message), list(judged.cells)
    return AttackVerdict(verdict=judged.verdict, message=message, cells=cells, run=run)


@routes.post("/runs/<int:run_id>/stop")
@routes.output(AttackRun)
@routes.doc(security=auth.SECURITY)
def stop(run_id: int) -> AttackRun:
    """End a run early

    What has been solved counts.
    """
    return AttackRun.of(time_attack.stop(club(), auth.player().id, run_id))


@routes.get("/leaderboard")
@routes.input(Page, location="query")
@routes.output(AttackBoard)
def leaderboard(query_data: Page) -> AttackBoard:
    """Each player's best run"""
    found = attack_bests.board(club(), auth.viewer_id(), query_data.limit, query_data.cursor)
    presented = {
        "entries": [AttackBest.of(best) for best in found.entries],
        "me": found.me and AttackBest.of(found.me),
    }
    return AttackBoard(**vars(found) | presented)

"""Play a puzzle on the board. The pages only show things: every move goes through the API."""

from pathlib import Path
from typing import Any

from apiflask import APIBlueprint
from flask import Response, current_app, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from service.club.attempts import scoring
from service.club.attempts.modes import Mode
from service.club.calendar.specials import BEYOND_THE_HINTS
from service.club.core import identity
from service.club.duels import duels
from service.club.play import afterwards, attempts, briefing, countdowns, practice
from service.club.play.aids import NO_AUTO_CANDIDATES
from service.club.play.attempts import Attempt, PuzzleVisit, State
from service.club.progress.standing import REPLACED_REMARK
from service.http import auth, sub_path
from service.http.shapes import attempts as shapes
from service.http.wiring import club, settings

routes = APIBlueprint("play", __name__, enable_openapi=False)

SCRIPTS = Path(__file__).parent / "static" / "js"


@routes.get("/play/<int:puzzle_id>")
def board(puzzle_id: int) -> ResponseReturnValue:
    """It starts no clock, so it holds a grid only for a visitor who has started."""
    visit = attempts.visit(club(), auth.viewer_id(), puzzle_id)
    attempt, kind = visit.attempt, visit.puzzle.kind.name
    if visit.mode is Mode.TIME_ATTACK:
        return redirect(url_for("time_attack.index"))
    if visit.replacement_id and attempt is None:
        return redirect(url_for(".board", puzzle_id=visit.replacement_id))
    added_rules = briefing.added_rules(club(), auth.viewer_id(), visit.puzzle)
    folders = [kind, "variants"] if added_rules else [kind]
    facts = {
        **visit.puzzle.kind.facts,
        "puzzleId": puzzle_id,
        "attempt": attempt and shapes.Attempt.of(attempt).model_dump(mode="json"),
    }
    return render_template(
        f"play/{kind}.html",
        **_about(visit),
        facts=facts,
        added_rules=added_rules,
        script=f"js/{folders[-1]}/main.js",
        modules=_modules_in("play", *folders, *["duels"] if visit.mode is Mode.DUEL else []),
        is_live=visit.puzzle.has_a_board
        and visit.mode is not Mode.ARCHIVE
        and not visit.rules.reveals,
        beyond_the_hints=BEYOND_THE_HINTS,
        hint_limit=scoring.HINTS_WHEN_RANKED,
        move_seconds=scoring.MOVE_PENALTY.seconds,
    )


@routes.get("/play/<int:puzzle_id>/outcome")
def outcome(puzzle_id: int) -> str:
    """The finishing panel alone, for a board that is already on the screen."""
    visit = attempts.visit(club(), auth.viewer_id(), puzzle_id)
    return render_template("play/outcome.html", **_about(visit))


@routes.get("/parts/expert-board")
def expert_board() -> str:
    """What the expert's board adds to any Sudoku's page, so that a beginner's need not hold it."""
    return render_template("play/expert.html", no_auto_candidates=NO_AUTO_CANDIDATES)


@routes.get("/practice")
def practice_page() -> str:
    return render_template(
        "play/practice.html",
        countdowns=countdowns.CHOICES,
        unfinished=practice.unfinished(club(), auth.viewer_id()),
    )


@routes.get("/service-worker.js")
def service_worker() -> Response:
    """Served from the root, since a worker serves no page outside its own folder."""
    return current_app.send_static_file("js/service-worker.js")


def _about(visit: PuzzleVisit) -> dict[str, Any]:
    puzzle = visit.puzzle
    in_a_duel = visit.mode is Mode.DUEL
    return {
        **vars(visit),
        **_about_the_outcome(visit.attempt),
        "duel": duels.at_puzzle(club(), auth.player().id, puzzle.id) if in_a_duel else None,
        "printable": visit.is_public,
    }


def _about_the_outcome(attempt: Attempt | None) -> dict[str, Any]:
    viewer = auth.viewer()
    if viewer is None or attempt is None or attempt.state is State.OPEN:
        return {}
    address = url_for(".board", puzzle_id=attempt.puzzle.id)
    return {
        "after": afterwards.afterwards(club(), viewer.id, attempt),
        "own_times": afterwards.own_times(club(), viewer.id, attempt),
        "share_line": afterwards.share_line(attempt, identity.current(club()).name),
        "replaced_remark": REPLACED_REMARK,
        "nameless": viewer.is_nameless,
        "address": settings().public_link(sub_path.path_in(address)),
    }


def _modules_in(*folders: str) -> list[str]:
    """Named in the page, a browser fetches them all at once and not one import after another."""
    return [
        f"js/{folder}/{path.name}"
        for folder in folders
        for path in sorted((SCRIPTS / folder).glob("*.js"))
        if path.name != "main.js"
    ]

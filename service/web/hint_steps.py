"""The steps of the hints that a player has in hand, for a board that shows them one at a time."""

from apiflask import APIBlueprint
from flask import render_template
from markupsafe import Markup

from service.club.play import attempts, hints
from service.http import auth
from service.http.wiring import club
from service.painting import svg
from service.puzzles.hint import Hint
from service.puzzles.sudoku.ladder import TECHNIQUES

routes = APIBlueprint("hint_steps", __name__, enable_openapi=False)


@routes.get("/play/<int:puzzle_id>/steps")
def steps(puzzle_id: int) -> str:
    """Apart from the hint itself, since their pictures are many and few players ask for them."""
    player_id = auth.player().id
    attempt = attempts.visit(club(), player_id, puzzle_id).attempt
    if attempt is None:
        return ""

    def marks_of(step: Hint) -> tuple[Markup, list[int]]:
        drawn = attempt.puzzle.kind.draw_hint(attempt.grid, attempt.progress, step)
        return Markup(svg.paint_marks(drawn)), drawn.caged

    in_hand = hints.quote(club(), player_id, attempt.id).in_hand
    return render_template("play/steps.html", in_hand=in_hand, marks_of=marks_of, taught=TECHNIQUES)

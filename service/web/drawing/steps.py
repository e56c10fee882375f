"""The steps of a walk-through as HTML, which is the same for all who share a language."""

import threading
from dataclasses import dataclass
from functools import lru_cache

from flask import get_template_attribute
from markupsafe import Markup

from service.club.play.hints import Walkthrough
from service.http.language import language
from service.http.wiring import club
from service.web.drawing import sliding, sudoku
from service.web.drawing.frames import plain_frames

FRAMES = {"sudoku": sudoku.frames, "sliding": sliding.frames}
"""By the name of the kind, which is also that of its template in `diagrams/`."""

# Drawing takes 50 ms, which a class that asks together would otherwise spend thirty times.
# They wait for it outside their slots, which are then free for other players.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class DrawnStep:
    picture: Markup
    caption: Markup
    harder: bool


def drawn_steps(walkthrough: Walkthrough) -> list[DrawnStep]:
    kind = walkthrough.puzzle.kind.name
    with club().costly.slots.given_up(), _one_at_a_time:
        return _drawn_in(language(), walkthrough, kind if kind in FRAMES else "plain")


@lru_cache(maxsize=16)
def _drawn_in(_language: str, walkthrough: Walkthrough, drawing: str) -> list[DrawnStep]:
    frames = FRAMES.get(drawing, plain_frames)(walkthrough)
    diagrams = f"diagrams/{drawing}.html"
    draw, key = (get_template_attribute(diagrams, macro) for macro in ("draw", "key"))
    caption = get_template_attribute("archive/step.html", "caption")
    return [
        DrawnStep(
            draw(frame.picture),
            caption(frame, number, len(frames), key(frame.picture)),
            frame.harder,
        )
        for number, frame in enumerate(frames, 1)
    ]

"""Drawings on a page, and the steps of a walk-through, which are the same for all in a language."""

import threading
from dataclasses import dataclass
from functools import lru_cache

from flask import get_template_attribute, request
from markupsafe import Markup

from service.club.play.walkthroughs import Walkthrough
from service.http.language import language
from service.http.wiring import club
from service.painting import svg
from service.puzzles.catalogue import KIND_OF
from service.puzzles.drawing import Drawing
from service.puzzles.folding import Outline
from service.puzzles.frames import Frame
from service.puzzles.sudoku.ladder import TECHNIQUES
from service.text.languages import translations
from service.text.phrases import Text

# Drawing takes 0.1 s, which a class that asks together would otherwise spend thirty times.
# They wait for it outside their slots, which are then free for other players.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Diagram:
    picture: Markup
    key: list[tuple[Markup, Text]]


@dataclass(frozen=True)
class DrawnStep:
    frame: Frame
    picture: Markup
    caption: Markup


def diagram(drawing: Drawing) -> Diagram:
    return Diagram(
        Markup(svg.paint(drawing, translations(language()))),
        [(Markup(svg.paint_sample(look)), meaning) for look, meaning in drawing.key],
    )


def preview_of(level: str, grid: str) -> Markup:
    kind = KIND_OF[level]
    return diagram(kind.draw(grid, kind.start(grid))).picture


def drawn_steps(walkthrough: Walkthrough) -> tuple[Outline, list[DrawnStep]]:
    """Each step, and after a run each of its singles."""
    with club().costly.slots.given_up(), _one_at_a_time:
        return _drawn_in(language(), request.script_root, walkthrough)


@lru_cache(maxsize=16)
def _drawn_in(
    _language: str, _root: str, walkthrough: Walkthrough
) -> tuple[Outline, list[DrawnStep]]:
    kind, grid = walkthrough.puzzle.kind, walkthrough.grid
    outline = walkthrough.outline(walkthrough.end)
    caption = get_template_attribute("archive/step.html", "caption")
    series, steps = svg.Series(translations(language())), []
    for frame in (each for step in outline.steps for each in (step, *step.singles)):
        drawing = kind.draw_step(grid, frame.step)
        key = [(Markup(series.paint_sample(look)), meaning) for look, meaning in drawing.key]
        drawn = Diagram(Markup(series.paint(drawing)), key)
        told = caption(frame, len(outline.steps), drawn, taught=frame.step.technique in TECHNIQUES)
        steps.append(DrawnStep(frame, drawn.picture, told))
    return outline, steps

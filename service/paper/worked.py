"""A walk-through on paper: each picture, with its steps beside it."""

from service.club.core.identity import Identity
from service.club.play.hints import Walkthrough
from service.paper import rules
from service.paper.pages import BOLD, PLAIN, Pages, Type
from service.puzzles.frames import frames, pictured, scenes
from service.text.phrases import Phrase, Text

PICTURE_SIZE = 206
"""Three fit a page."""
STEPS_A_PICTURE = 5
HEADING, WORDS = BOLD._replace(size=8.5), PLAIN._replace(size=8.5)


def pdf(walkthrough: Walkthrough, language: str, club: Identity) -> bytes:
    puzzle, grid = walkthrough.puzzle, walkthrough.grid
    label = Phrase("{level}, no. {number}", level=puzzle.level.title, number=puzzle.id)
    pages = Pages(Phrase("Walk-through: {level}", level=label), language, club)
    pages.prose(rules.in_full(walkthrough))
    for scene in scenes(frames(walkthrough.steps), STEPS_A_PICTURE):
        texts: list[tuple[Text | str, Type]] = []
        for frame in scene:
            texts += [(frame.heading, HEADING), (frame.step.text, WORDS)]
        pages.figure(puzzle.kind.draw_step(grid, pictured(scene)), PICTURE_SIZE, texts)
    end = walkthrough.end
    pages.figure(
        puzzle.kind.draw_step(grid, end), PICTURE_SIZE, [(end.title, HEADING), (end.text, WORDS)]
    )
    return pages.finish()

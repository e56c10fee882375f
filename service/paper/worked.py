"""A walk-through on paper: each picture, with its steps beside it."""

from service.club.core.identity import Identity
from service.club.play.hints import Walkthrough
from service.paper import rules
from service.paper.pages import BOLD, PLAIN, Pages, Words
from service.puzzles.frames import condensed, frames, pictured, scenes
from service.text.phrases import Phrase

PICTURE_SIZE, FENCED_PICTURE_SIZE = 206, 296
"""Three fit a page, or two where there are cages' sums to read."""
STEPS_A_PICTURE = 5
HEADING, WORDS = BOLD._replace(size=8.5), PLAIN._replace(size=8.5)


def pdf(walkthrough: Walkthrough, language: str, club: Identity) -> bytes:
    puzzle, grid = walkthrough.puzzle, walkthrough.grid
    label = Phrase("{level}, no. {number}", level=puzzle.level.title, number=puzzle.id)
    pages = Pages(Phrase("Walk-through: {level}", level=label), language, club)
    end = puzzle.kind.draw_step(grid, walkthrough.end)
    size, shown = PICTURE_SIZE, scenes(frames(walkthrough.steps), STEPS_A_PICTURE)
    if end.fences:
        # Its pictures are large and its steps many, so one for each would fill forty pages.
        size, shown = FENCED_PICTURE_SIZE, condensed(shown, STEPS_A_PICTURE)
    pages.prose(rules.in_full(walkthrough))
    for scene in shown:
        texts: list[Words] = []
        for frame in scene:
            texts += [(frame.heading, HEADING), (frame.step.text, WORDS)]
        pages.figure(puzzle.kind.draw_step(grid, pictured(scene)), size, texts)
    pages.figure(end, size, [(walkthrough.end.title, HEADING), (walkthrough.end.text, WORDS)])
    return pages.finish()

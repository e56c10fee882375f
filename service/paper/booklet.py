"""Puzzles with room to write, and then the solutions that may be shown."""

from collections.abc import Sequence
from dataclasses import replace

from service.club.core.identity import Identity
from service.club.play.printing import Printable
from service.painting.shapes import Box
from service.paper import rules
from service.paper.pages import (
    BODY_TOP,
    BOLD,
    GAP,
    HEADING,
    LEFT,
    MARGIN,
    PLAIN,
    QUIET_GREY,
    RIGHT,
    SMALL,
    Pages,
    Type,
)
from service.puzzles.drawing import Drawing
from service.text.dates import LocalDate
from service.text.phrases import Paragraph, Phrase, Text

PAIRED_SIZE = (BODY_TOP - MARGIN - GAP) / 2
CAPTION_RIGHT = RIGHT - PAIRED_SIZE - GAP
CAPTION_HEIGHT = 146
SOLUTIONS_ACROSS, FENCED_SOLUTIONS_ACROSS = 3, 2
"""A cage's sum would be too small to read at a third of the page."""
LABEL_HEIGHT = 18
WRITING_LINE = 22


def pdf(printables: Sequence[Printable], language: str, club: Identity) -> bytes:
    title = _title(printables)
    pages = Pages(title, language, club)
    add = _add_alone if len(printables) == 1 else _add_half_a_page
    too_long = []
    for printable in printables:
        room = add(pages, printable)
        if printable.by_moves:
            _room_for_moves(pages, printable, room)
        elif not rules.write_beside(pages, printable, room):
            too_long.append(printable)
    for printable in too_long:
        pages.prose([(_label(printable), HEADING), *rules.in_full(printable)])
    if any(each.solution for each in printables):
        pages.end_page()
        pages.heading = Phrase("Solutions: {title}", title=title)
        _add_solutions(pages, printables)
    return pages.finish()


def _title(printables: Sequence[Printable]) -> Text:
    """The date, if they are all of one day."""
    first, *others = (each.puzzle for each in printables)
    if any(other.day != first.day for other in others):
        return Phrase("Practice")
    return LocalDate(first.day.date, "yMMMEd") if first.day else first.occasion


def _add_alone(pages: Pages, printable: Printable) -> Box:
    """Returns the room that is left for words."""
    size, top = RIGHT - LEFT, pages.take(BODY_TOP - MARGIN)
    _caption(pages, printable, top)
    # Its labels help to type the answer in.
    pages.draw(
        printable.puzzle.kind.draw(printable.grid, printable.progress), LEFT, MARGIN + size, size
    )
    return Box(CAPTION_RIGHT + GAP, top, RIGHT, top - CAPTION_HEIGHT)


def _add_half_a_page(pages: Pages, printable: Printable) -> Box:
    top = pages.take(PAIRED_SIZE)
    _caption(pages, printable, top)
    pages.draw(_bare(printable, printable.progress), RIGHT - PAIRED_SIZE, top, PAIRED_SIZE)
    return Box(LEFT, top - CAPTION_HEIGHT, CAPTION_RIGHT, top - PAIRED_SIZE)


def _caption(pages: Pages, printable: Printable, top: float) -> None:
    puzzle = printable.puzzle
    style = pages.shrunk(puzzle.title, CAPTION_RIGHT + GAP / 2 - LEFT, Type(20, bold=True))
    pages.write(puzzle.title, LEFT, top - 16, style)
    pages.write(Phrase("No. {number}", number=puzzle.id), LEFT, top - 34, Type(grey=QUIET_GREY))
    for blank, drop in (Phrase("Name"), 80), (Phrase("Time"), 124):
        pages.rule(LEFT, CAPTION_RIGHT, top - drop)
        pages.write(blank, LEFT, top - drop - 11, SMALL)


def _room_for_moves(pages: Pages, printable: Printable, room: Box) -> None:
    left, top, right, bottom = room
    task = Phrase(
        "Cut out the tiles and slide them into order, with the gap last. "
        "Note each tile that you move."
    )
    par = [Phrase("Par is {par} moves.", par=printable.par)] if printable.par else []
    lines = pages.lines([(Paragraph([task, *par]), SMALL)], right - left)
    top = pages.write_down(lines, left, right, top)
    for y in range(round(top) - WRITING_LINE, round(bottom), -WRITING_LINE):
        pages.rule(left, right, y)


def _add_solutions(pages: Pages, printables: Sequence[Printable]) -> None:
    grids = [
        (_label(each), _bare(each, each.solution))
        for each in printables
        if each.solution and not each.by_moves
    ]
    is_fenced = any(drawing.fences for _, drawing in grids)
    across = FENCED_SOLUTIONS_ACROSS if is_fenced else SOLUTIONS_ACROSS
    size = _size(across)
    for first in range(0, len(grids), across):
        top = pages.take(LABEL_HEIGHT + size) - LABEL_HEIGHT
        for column, (label, drawing) in enumerate(grids[first : first + across]):
            left = LEFT + column * (size + GAP)
            pages.write(label, left, top + 6, BOLD)
            pages.draw(drawing, left, top, size)
    for each in printables:
        if each.solution and each.by_moves:
            start = each.puzzle.kind.draw(each.grid, each.puzzle.kind.start(each.grid))
            pages.figure(
                start, _size(SOLUTIONS_ACROSS), [(_label(each), BOLD), (each.solution, PLAIN)]
            )


def _label(printable: Printable) -> Text:
    puzzle = printable.puzzle
    return Phrase("{level}, no. {number}", level=puzzle.level.title, number=puzzle.id)


def _size(across: int) -> float:
    return (RIGHT - LEFT + GAP) / across - GAP


def _bare(printable: Printable, position: str) -> Drawing:
    return replace(printable.puzzle.kind.draw(printable.grid, position), labels=())

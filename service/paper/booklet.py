"""Puzzles with room to write, and then the solutions that may be shown."""

from collections.abc import Sequence
from dataclasses import replace

from service.club.core.identity import Identity
from service.club.play.printing import Printable
from service.paper.pages import (
    BODY_TOP,
    BOLD,
    GAP,
    LEADING,
    LEFT,
    MARGIN,
    PLAIN,
    QUIET_GREY,
    RIGHT,
    SMALL,
    Pages,
    Type,
)
from service.text.dates import LocalDate
from service.text.phrases import Paragraph, Phrase, Text

PAIRED_SIZE = (BODY_TOP - MARGIN - GAP) / 2
CAPTION_RIGHT = RIGHT - PAIRED_SIZE - GAP
CAPTION_HEIGHT = 146
SOLUTIONS_ACROSS = 3
SOLUTION_SIZE = (RIGHT - LEFT + GAP) / SOLUTIONS_ACROSS - GAP
LABEL_HEIGHT = 18
WRITING_LINE = 22


def pdf(printables: Sequence[Printable], language: str, club: Identity) -> bytes:
    title = _title(printables)
    pages = Pages(title, language, club)
    for printable in printables:
        (_add_alone if len(printables) == 1 else _add_half_a_page)(pages, printable)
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


def _add_alone(pages: Pages, printable: Printable) -> None:
    size = RIGHT - LEFT
    _caption(pages, printable, BODY_TOP)
    if printable.by_moves:
        _room_for_moves(
            pages, printable, CAPTION_RIGHT + GAP, RIGHT, BODY_TOP, BODY_TOP - CAPTION_HEIGHT
        )
    # Its labels help to type the answer in.
    pages.draw(
        printable.puzzle.kind.draw(printable.grid, printable.progress), LEFT, MARGIN + size, size
    )


def _add_half_a_page(pages: Pages, printable: Printable) -> None:
    top = pages.take(PAIRED_SIZE)
    _caption(pages, printable, top)
    if printable.by_moves:
        _room_for_moves(
            pages, printable, LEFT, CAPTION_RIGHT, top - CAPTION_HEIGHT, top - PAIRED_SIZE
        )
    _draw_bare(pages, printable, printable.progress, RIGHT - PAIRED_SIZE, top, PAIRED_SIZE)


def _caption(pages: Pages, printable: Printable, top: float) -> None:
    puzzle = printable.puzzle
    pages.write(puzzle.title, LEFT, top - 16, Type(20, bold=True))
    pages.write(Phrase("No. {number}", number=puzzle.id), LEFT, top - 34, Type(grey=QUIET_GREY))
    for blank, drop in (Phrase("Name"), 80), (Phrase("Time"), 124):
        pages.rule(LEFT, CAPTION_RIGHT, top - drop)
        pages.write(blank, LEFT, top - drop - 11, SMALL)


def _room_for_moves(
    pages: Pages, printable: Printable, left: float, right: float, top: float, bottom: float
) -> None:
    task = Phrase(
        "Cut out the tiles and slide them into order, with the gap last. "
        "Note each tile that you move."
    )
    par = [Phrase("Par is {par} moves.", par=printable.par)] if printable.par else []
    for line in pages.wrap(Paragraph([task, *par]), right - left, SMALL):
        top -= SMALL.size * LEADING
        pages.write(line, left, top, SMALL)
    for y in range(round(top) - WRITING_LINE, round(bottom), -WRITING_LINE):
        pages.rule(left, right, y)


def _add_solutions(pages: Pages, printables: Sequence[Printable]) -> None:
    grids = [(each, each.solution) for each in printables if each.solution and not each.by_moves]
    for first in range(0, len(grids), SOLUTIONS_ACROSS):
        top = pages.take(LABEL_HEIGHT + SOLUTION_SIZE) - LABEL_HEIGHT
        for column, (each, solution) in enumerate(grids[first : first + SOLUTIONS_ACROSS]):
            left = LEFT + column * (SOLUTION_SIZE + GAP)
            pages.write(_label(each), left, top + 6, BOLD)
            _draw_bare(pages, each, solution, left, top, SOLUTION_SIZE)
    for each in printables:
        if each.solution and each.by_moves:
            start = each.puzzle.kind.draw(each.grid, each.puzzle.kind.start(each.grid))
            pages.figure(start, SOLUTION_SIZE, [(_label(each), BOLD), (each.solution, PLAIN)])


def _label(printable: Printable) -> Text:
    puzzle = printable.puzzle
    return Phrase("{level}, no. {number}", level=puzzle.level.title, number=puzzle.id)


def _draw_bare(
    pages: Pages, printable: Printable, position: str, left: float, top: float, size: float
) -> None:
    drawing = printable.puzzle.kind.draw(printable.grid, position)
    pages.draw(replace(drawing, labels=()), left, top, size)

"""The pages of a printout: puzzles with room to write, and then their solutions."""

from collections.abc import Callable, Sequence
from functools import partial
from gettext import NullTranslations
from io import BytesIO
from itertools import groupby

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from service.club.play.printing import Printable
from service.text.languages import translations
from service.text.phrases import Phrase, Text
from service.web.paper import fonts, sudoku

Painter = Callable[[Canvas, float, str, str | None], None]
PAINTERS: dict[str, Painter] = {"sudoku": sudoku.draw}
"""By the name of the kind. A kind that cannot be played with a pencil has none."""

# Lengths are in points. A page as narrow as A4 and as short as Letter prints unscaled on both.
WIDTH, HEIGHT = A4[0], LETTER[1]
MARGIN = 48
LEFT, RIGHT, TOP = MARGIN, WIDTH - MARGIN, HEIGHT - MARGIN
BODY_TOP = TOP - 26
GAP = 26
PAIRED_SIZE = (BODY_TOP - MARGIN - GAP) / 2
SOLUTIONS_ACROSS = 3
SOLUTION_SIZE = (RIGHT - LEFT + GAP) / SOLUTIONS_ACROSS - GAP
QUIET_GREY = 0.35


def pdf(title: Text, printables: Sequence[Printable], language: str) -> bytes:
    booklet = Booklet(title, translations(language))
    if len(printables) == 1:
        booklet.add_one(printables[0])
    else:
        for start in range(0, len(printables), 2):
            booklet.add_pair(printables[start : start + 2])
    booklet.add_solutions(printables)
    return booklet.finish()


class Booklet:
    def __init__(self, title: Text, language: NullTranslations) -> None:
        self.title, self.language = title, language
        self.file = BytesIO()
        self.canvas = Canvas(
            self.file,
            pagesize=(WIDTH, HEIGHT),
            initialFontName=fonts.REGULAR.fontName,  # type: ignore[arg-type]  # The stub is wrong.
        )
        self.canvas.setTitle(title.say(language))
        self.canvas.setAuthor("puzzleday")

    def add_one(self, printable: Printable) -> None:
        size = RIGHT - LEFT
        self._caption(printable, BODY_TOP)
        self._grid(printable, LEFT, MARGIN + size, size)
        self._end_page(self.title)

    def add_pair(self, printables: Sequence[Printable]) -> None:
        for index, printable in enumerate(printables):
            top = BODY_TOP - index * (PAIRED_SIZE + GAP)
            self._caption(printable, top)
            self._grid(printable, RIGHT - PAIRED_SIZE, top, PAIRED_SIZE)
        self._end_page(self.title)

    def add_solutions(self, printables: Sequence[Printable]) -> None:
        for index, printable in enumerate(printables):
            row, column = divmod(index, SOLUTIONS_ACROSS)
            left = LEFT + column * (SOLUTION_SIZE + GAP)
            top = BODY_TOP - GAP - row * (SOLUTION_SIZE + 2 * GAP)
            puzzle = printable.puzzle
            label = Phrase("{level}, no. {number}", level=puzzle.level.title, number=puzzle.id)
            self._write(label, left, top + 8, size=10)
            self._grid(printable, left, top, SOLUTION_SIZE, printable.solution)
        self._end_page(Phrase("Solutions: {title}", title=self.title))

    def finish(self) -> bytes:
        self.canvas.save()
        return self.file.getvalue()

    def _caption(self, printable: Printable, top: float) -> None:
        puzzle = printable.puzzle
        self._write(puzzle.level.title, LEFT, top - 16, size=20, bold=True)
        self._write(Phrase("No. {number}", number=puzzle.id), LEFT, top - 34, grey=QUIET_GREY)
        for blank, drop in (Phrase("Name"), 80), (Phrase("Time"), 124):
            self._rule(top - drop, RIGHT - PAIRED_SIZE - GAP)
            self._write(blank, LEFT, top - drop - 11, size=8, grey=QUIET_GREY)

    def _grid(
        self, printable: Printable, left: float, top: float, size: float, answer: str | None = None
    ) -> None:
        self.canvas.saveState()
        self.canvas.translate(left, top - size)
        PAINTERS[printable.puzzle.kind.name](self.canvas, size, printable.grid, answer)
        self.canvas.restoreState()

    def _end_page(self, heading: Text) -> None:
        self._write(heading, LEFT, TOP, size=12, bold=True)
        self.canvas.setFont(fonts.REGULAR.fontName, 10)
        self.canvas.setFillGray(QUIET_GREY)
        self.canvas.drawRightString(RIGHT, TOP, f"puzzleday · {self.canvas.getPageNumber()}")
        self._rule(TOP - 8, RIGHT)
        self.canvas.showPage()

    def _rule(self, y: float, right: float) -> None:
        self.canvas.setStrokeGray(QUIET_GREY)
        self.canvas.setLineWidth(0.4)
        self.canvas.line(LEFT, y, right, y)

    def _write(
        self, text: Text, x: float, y: float, size: float = 10, bold: bool = False, grey: float = 0
    ) -> None:
        words, font_of = text.say(self.language), partial(fonts.font_of, bold=bold)
        if not all(map(font_of, words)):
            words = str(text)  # English is of more use than empty boxes.
        line = self.canvas.beginText(x, y)
        line.setFillGray(grey)
        for font, run in groupby(words, font_of):
            line.setFont(font or fonts.REGULAR.fontName, size)
            line.textOut("".join(run))
        self.canvas.drawText(line)

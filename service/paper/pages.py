"""Pages under a heading, and how words and drawings get onto them. Lengths are in points."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from service.club.core.identity import Identity
from service.painting import fonts, pdf
from service.painting.layout import lay_out, sample
from service.painting.lettering import runs_leftwards, without_emoji
from service.paper.letterhead import write_to_fit
from service.puzzles.drawing import Drawing
from service.text.languages import translations
from service.text.phrases import Text

# A page as narrow as A4 and as short as Letter prints unscaled on both.
WIDTH, HEIGHT = A4[0], LETTER[1]
MARGIN = 48
LEFT, RIGHT, TOP = MARGIN, WIDTH - MARGIN, HEIGHT - MARGIN
BODY_TOP = TOP - 26
FOOT = MARGIN - 16
GAP = 26
WIDEST_HEADING = 0.7 * (RIGHT - LEFT)
QUIET_GREY = 0.35
LEADING = 1.4
SAMPLE = 12
# A line may break after a space or a Chinese character, but not before Chinese punctuation.
UNBREAKABLE = re.compile(r"(?:[^\s\u2e80-\uffef]+|\S)[，。、；：）]*\s*")


class Type(NamedTuple):
    size: float = 10
    bold: bool = False
    grey: float = 0


PLAIN, BOLD, SMALL = Type(), Type(bold=True), Type(8, grey=QUIET_GREY)
HEADING = Type(12, bold=True)
Words = tuple[Text | str, Type]
SetLine = tuple[str, Type]


class Pages:
    def __init__(self, title: Text, language: str, club: Identity) -> None:
        self.heading, self.language, self._club = title, translations(language), club
        self.top = BODY_TOP
        """Where the room that is left on this page begins."""
        self._file = BytesIO()
        self._canvas = Canvas(
            self._file,
            pagesize=(WIDTH, HEIGHT),
            initialFontName=fonts.REGULAR.fontName,  # type: ignore[arg-type]  # The stub is wrong.
        )
        self._canvas.setTitle(title.say(self.language))
        self._canvas.setAuthor(club.name)

    def take(self, height: float) -> float:
        """Returns the top of so much room, which is on a new page if this one has too little."""
        if round(self.top - height) < MARGIN:
            self.end_page()
        top, self.top = self.top, self.top - height - GAP
        return top

    def end_page(self) -> None:
        self.write(self._short_heading(), LEFT, TOP, HEADING)
        self._letterhead()
        self.rule(LEFT, RIGHT, TOP - 8)
        self._canvas.showPage()
        self.top = BODY_TOP

    def _short_heading(self) -> str:
        """A special's title may have emoji, or be wider than the page."""
        words = without_emoji(self._said(self.heading))
        while _width(words, HEADING) > WIDEST_HEADING:
            words = words[:-2] + "…"
        return words

    def _letterhead(self) -> None:
        number, style = f" · {self._canvas.getPageNumber()}", Type(grey=QUIET_GREY)
        right = RIGHT - _width(number, style)
        room = right - LEFT - _width(self._short_heading(), HEADING) - GAP
        write_to_fit(self._canvas, self._club.name, right, TOP, room, style.size)
        self.write(number, right, TOP, style)
        for row, line in enumerate(self.wrap(self._club.welcome, RIGHT - LEFT, SMALL)):
            write_to_fit(self._canvas, line, RIGHT, FOOT - row * 10, RIGHT - LEFT, SMALL.size)

    def finish(self) -> bytes:
        self.end_page()
        self._canvas.save()
        return self._file.getvalue()

    def draw(self, drawing: Drawing, left: float, top: float, size: float) -> None:
        pdf.paint(self._canvas, lay_out(drawing), left, top, size)

    def figure(self, drawing: Drawing, size: float, texts: Sequence[Words]) -> None:
        """A drawing across the page from its words and its key."""
        left = LEFT + size + GAP / 2
        lines = self.lines(texts, RIGHT - left)
        height = height_of(lines) + SAMPLE * (len(drawing.key) + 1)
        y = self.take(max(size, height))
        self.draw(drawing, LEFT, y, size)
        y = self.write_down(lines, left, RIGHT, y)
        for look, meaning in drawing.key:
            y -= SAMPLE
            pdf.paint(self._canvas, sample(look), left, y, SAMPLE)
            self.write(meaning, left + SAMPLE + 4, y - 9, SMALL)

    def prose(self, texts: Sequence[Words]) -> None:
        """Across the page, and on over as many as it takes."""
        for line in self.lines(texts, RIGHT - LEFT):
            self.top = self.write_down([line], LEFT, RIGHT, self.take(height_of([line])))
        self.top -= GAP / 2 if texts else 0

    def lines(self, texts: Sequence[Words], width: float) -> list[SetLine]:
        return [
            (line, style)
            for text, style in texts
            for paragraph in filter(str.strip, self._said(text).splitlines())
            for line in self.wrap(paragraph, width, style)
        ]

    def write_down(self, lines: Sequence[SetLine], left: float, right: float, top: float) -> float:
        """Returns where they end."""
        for line, style in lines:
            top -= style.size * LEADING
            if _can_be_set(line) or not write_to_fit(
                self._canvas,
                line,
                right,
                top,
                right - left,
                style.size,
                flush_left=True,
                ink="black",
            ):
                self.write(line, left, top, style)
        return top

    def rule(self, left: float, right: float, y: float) -> None:
        self._canvas.setStrokeGray(QUIET_GREY)
        self._canvas.setLineWidth(0.4)
        self._canvas.line(left, y, right, y)

    def write(self, text: Text | str, x: float, y: float, style: Type = PLAIN) -> None:
        line = self._canvas.beginText(x, y)
        line.setFillGray(style.grey)
        for font, run in _runs(self._said(text), style):
            line.setFont(font, style.size)
            line.textOut(run)
        self._canvas.drawText(line)

    def shrunk(self, text: Text, width: float, style: Type) -> Type:
        """The same type, smaller if the text would not fit on one line."""
        needs = _width(self._said(text), style)
        return style._replace(size=style.size * width / needs) if needs > width else style

    def wrap(self, text: Text | str, width: float, style: Type) -> list[str]:
        lines, room = [""], width
        for piece in _pieces(self._said(text), width, style):
            needs = _width(piece, style)
            if needs > room:
                lines, room = [*lines, ""], width
            lines[-1] += piece
            room -= needs
        return lines

    def _said(self, text: Text | str) -> str:
        words = text if isinstance(text, str) else text.say(self.language)
        # English is of more use than empty boxes.
        return words if _can_be_set(words.replace("\n", "")) else str(text)


def height_of(lines: Sequence[SetLine]) -> float:
    return sum(style.size * LEADING for _, style in lines)


def _can_be_set(words: str) -> bool:
    return all(map(fonts.font_of, set(words))) and not runs_leftwards(words)


def _pieces(words: str, width: float, style: Type) -> Iterator[str]:
    """A line may break between any two. A word that is longer than a line breaks anywhere."""
    for piece in UNBREAKABLE.findall(words.replace("\t", " ")):
        yield from piece if _width(piece, style) > width else [piece]


def _width(words: str, style: Type) -> float:
    return sum(stringWidth(run, font, style.size) for font, run in _runs(words, style))


def _runs(words: str, style: Type) -> Iterator[tuple[str, str]]:
    for font, run in groupby(words, partial(fonts.font_of, bold=style.bold)):
        yield font or fonts.REGULAR.fontName, "".join(run)

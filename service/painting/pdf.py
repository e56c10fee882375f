"""A drawing on paper."""

from collections.abc import Iterable

from reportlab.pdfgen.canvas import Canvas

from service.painting.fonts import BOLD, REGULAR
from service.painting.palette import COLOURS
from service.painting.shapes import Dashes, Glyphs, Layer, Line, Lines, Sheet, Squares

TYPE_SIZE = 0.9
"""The font's digits are larger than a screen's."""
DIGIT_HEIGHT = 0.73
"""As a share of the type size."""
BUTT, ROUND = 0, 1


def paint(canvas: Canvas, sheet: Sheet, left: float, top: float, size: float) -> None:
    canvas.saveState()
    canvas.translate(left, top)
    canvas.scale(size / sheet.size, size / sheet.size)
    canvas.translate(-sheet.start, sheet.start)
    canvas.setLineCap(ROUND)
    canvas.setLineJoin(ROUND)
    for layer in sheet.layers:
        canvas.setFillColor(COLOURS[layer.look])
        canvas.setStrokeColor(COLOURS[layer.look])
        _add(canvas, layer)
    canvas.restoreState()


def _add(canvas: Canvas, layer: Layer) -> None:
    """On paper, y runs up."""
    match layer:
        case Squares(_, centres, size, radius):
            for x, y in centres:
                canvas.roundRect(x - size / 2, -y - size / 2, size, size, radius, stroke=0, fill=1)
        case Lines(_, lines, width):
            _stroke(canvas, lines, width)
        case Dashes(_, lines, width, period):
            canvas.saveState()
            canvas.setLineCap(BUTT)
            canvas.setDash([period / 2], period / 4)
            _stroke(canvas, lines, width)
            canvas.restoreState()
        case Glyphs(_, texts, size, bold):
            canvas.setFont((BOLD if bold else REGULAR).fontName, size * TYPE_SIZE)
            for (x, y), text in texts:
                canvas.drawCentredString(x, -y - size * TYPE_SIZE * DIGIT_HEIGHT / 2, text)


def _stroke(canvas: Canvas, lines: Iterable[Line], width: float) -> None:
    canvas.setLineWidth(width)
    path = canvas.beginPath()
    for (x, y), *onward in lines:
        path.moveTo(x, -y)
        for x, y in onward:
            path.lineTo(x, -y)
    canvas.drawPath(path)

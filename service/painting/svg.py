"""A drawing for a page. Each look is a class, which diagram.css colours for light and dark."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from gettext import NullTranslations
from html import escape

from service.painting.layout import lay_out, marks_alone, sample
from service.painting.shapes import Dashes, Glyphs, Layer, Line, Lines, Point, Sheet, Squares
from service.puzzles.drawing import Drawing, Look

SAMPLE = 'class="sample painted" aria-hidden="true"'
WORTH_SHARING = 80
"""A shorter element takes hardly more room than a reference to it."""


def paint(drawing: Drawing, language: NullTranslations) -> str:
    words = (each.say(language) for each in (drawing.description, drawing.background) if each)
    return _svg(lay_out(drawing), _attributes(drawing, "\n".join(words)), _element)


def paint_marks(drawing: Drawing) -> str:
    return _svg(marks_alone(drawing), 'class="painted" aria-hidden="true"', _element)


def paint_sample(look: Look) -> str:
    return _svg(sample(look), SAMPLE, _element)


class Series:
    """Drawings of one puzzle, all for one page. What they have in common is written only once."""

    def __init__(self, language: NullTranslations) -> None:
        self._language = language
        self._ids: dict[str, str] = {}
        self._has_told_background = False

    def paint(self, drawing: Drawing) -> str:
        attributes, told = _attributes(drawing, drawing.description.say(self._language)), ""
        if drawing.background:
            attributes += ' aria-describedby="background"'
            if not self._has_told_background:
                words = escape(drawing.background.say(self._language))
                told = f'<p id="background" hidden="">{words}</p>'
                self._has_told_background = True
        return _svg(lay_out(drawing), attributes, self._element) + told

    def paint_sample(self, look: Look) -> str:
        return _svg(sample(look), SAMPLE, self._element)

    def _element(self, layer: Layer) -> str:
        element = _element(layer)
        if len(element) < WORTH_SHARING:
            return element
        if element in self._ids:
            return f'<use href="#{self._ids[element]}"/>'
        self._ids[element] = f"p{len(self._ids)}"
        # Styles see none of the ancestors of a copy, so it brings that class along.
        return f'<g id="{self._ids[element]}" class="painted">{element}</g>'


def _attributes(drawing: Drawing, label: str) -> str:
    style = "diagram painted tiled" if drawing.tiled else "diagram painted"
    return f'class="{style}" role="img" aria-label="{escape(label)}"'


def _svg(sheet: Sheet, attributes: str, element: Callable[[Layer], str]) -> str:
    view = _numbers([sheet.start, sheet.start, sheet.size, sheet.size])
    return f'<svg {attributes} viewBox="{view}">{"".join(map(element, sheet.layers))}</svg>'


def _element(layer: Layer) -> str:
    match layer:
        case Squares(look, centres, size, radius):
            shape = f'width="{size:g}" height="{size:g}" rx="{radius:g}"'
            corners = (_at([(x - size / 2, y - size / 2)]) for x, y in centres)
            squares = "".join(f"<rect {corner} {shape}/>" for corner in corners)
            return f'<g class="{look}">{squares}</g>'
        case Lines(look, lines, width):
            return f'<path class="{look}" stroke-width="{width:g}" d="{_path(lines)}"/>'
        case Dashes(look, lines, width, period):
            dash = f'stroke-dasharray="{period / 2:.3f}" stroke-dashoffset="{period / 4:.3f}"'
            return f'<path class="{look}" stroke-width="{width:g}" {dash} d="{_path(lines)}"/>'
        case Glyphs(look, texts, size, bold):
            # One <text> can place many single characters, which is far smaller than one each.
            runs = (
                [texts] if all(len(text) == 1 for _, text in texts) else [[each] for each in texts]
            )
            written = "".join(
                f"<text {_at([point for point, _ in run])}>"
                f"{escape(''.join(text for _, text in run))}</text>"
                for run in runs
            )
            weight = 600 if bold else 400
            return f'<g class="{look}" font-size="{size:g}" font-weight="{weight}">{written}</g>'


def _path(lines: Iterable[Line]) -> str:
    return "".join("M" + _numbers(n for point in line for n in point) for line in lines)


def _at(points: list[Point]) -> str:
    return f'x="{_numbers(x for x, _ in points)}" y="{_numbers(y for _, y in points)}"'


def _numbers(numbers: Iterable[float]) -> str:
    return " ".join(map(_number, numbers))


@lru_cache(maxsize=1024)  # A walk-through writes the same few many thousands of times.
def _number(number: float) -> str:
    return f"{round(number, 1):g}"

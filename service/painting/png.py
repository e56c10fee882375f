"""A drawing as a photo for a chat. One is painted for every tap, so it must be quick and small.

It is painted in few colours, a byte a pixel. Such a PNG is half the size of a JPEG, and Telegram,
which makes a JPEG of every photo, then blurs it only once.
"""

from functools import cache, lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFont

from service.painting.layout import lay_out
from service.painting.palette import COLOURS
from service.painting.shapes import Dashes, Glyphs, Layer, Line, Lines, Point, Sheet, Squares
from service.puzzles.drawing import Drawing, Look

PIXELS = 720
PADDING = 6
"""A chat rounds the corners of a photo."""
SMOOTHING = 4
"""Pillow's curves are jagged, so they are drawn this much larger, and shrunk."""
TINTS = 4
"""Of each colour, from full to faint, for smooth edges."""
INDEX = {look: TINTS * number for number, look in enumerate(COLOURS)}


class Stamp(NamedTuple):
    tints: Image.Image
    shape: Image.Image


def paint(drawing: Drawing) -> bytes:
    sheet = lay_out(drawing)
    photo, file = Photo(sheet), BytesIO()
    for layer in sheet.layers:
        photo.add(layer)
    photo.image.putpalette(_palette())
    photo.image.save(file, "PNG", compress_level=1)
    return file.getvalue()


class Photo:
    def __init__(self, sheet: Sheet) -> None:
        self.image = Image.new("L", (PIXELS, PIXELS), INDEX[Look.PAPER])
        self.pen = ImageDraw.Draw(self.image)
        self.scale = (PIXELS - 2 * PADDING) / sheet.size
        self.origin = PADDING - sheet.start * self.scale

    def add(self, layer: Layer) -> None:
        scale = self.scale
        match layer:
            case Squares(look, centres, size, 0):
                half = size * scale / 2
                for x, y in map(self._pixel, centres):
                    self.pen.rectangle((x - half, y - half, x + half, y + half), INDEX[look])
            case Squares(look, centres, size, radius):
                for point in centres:
                    self._press(_rounded(round(size * scale), radius * scale, look), point)
            case Lines():
                self._stroke(layer)
            case Dashes():
                self._dash(layer)
            case Glyphs(look, texts, size, bold):
                height = round(size * scale)
                for point, text in texts:
                    self._press(_written(text, height, bold, look), point)

    def _stroke(self, layer: Lines) -> None:
        thickness, colour = round(layer.width * self.scale), INDEX[layer.look]
        for line in layer.lines:
            if layer.cornered:
                self.pen.rectangle(self._bar(line, thickness), colour)
            else:
                self.pen.line([*map(self._pixel, line)], colour, thickness)

    def _dash(self, layer: Dashes) -> None:
        thickness, period = round(layer.width * self.scale), layer.period * self.scale
        for line in layer.lines:
            left, top, right, bottom = self._bar(line, thickness)
            stamp = _dashed((right + 1 - left, bottom + 1 - top), period, layer.look)
            self.image.paste(stamp.tints, (left, top, right + 1, bottom + 1), stamp.shape)

    def _pixel(self, point: Point) -> Point:
        return self.origin + point[0] * self.scale, self.origin + point[1] * self.scale

    def _bar(self, line: Line, thickness: int) -> tuple[int, int, int, int]:
        """The first and last pixels of a level or upright line with square ends."""
        (left, top), (right, bottom) = sorted(map(self._pixel, line))
        back, on = (thickness - 1) // 2, thickness // 2
        return int(left) - back, int(top) - back, int(right) + on, int(bottom) + on

    def _press(self, stamp: Stamp, point: Point) -> None:
        (x, y), (width, height) = self._pixel(point), stamp.shape.size
        left, top = round(x - width / 2), round(y - height / 2)
        self.image.paste(stamp.tints, (left, top, left + width, top + height), stamp.shape)


@lru_cache(maxsize=32)
def _rounded(size: int, radius: float, look: Look) -> Stamp:
    large = size * SMOOTHING
    cover = Image.new("L", (large, large))
    ImageDraw.Draw(cover).rounded_rectangle((0, 0, large - 1, large - 1), radius * SMOOTHING, 255)
    return _stamp(cover.reduce(SMOOTHING), look)


@lru_cache(maxsize=256)
def _dashed(size: tuple[int, int], period: float, look: Look) -> Stamp:
    """A grid has two thousand dashes, but its lines are of few lengths."""
    length, thickness = max(size), min(size)
    cover = Image.new("L", (length * SMOOTHING, thickness))
    pen, middle = ImageDraw.Draw(cover), length - thickness / 2
    while middle > 0:
        start, end = (SMOOTHING * (middle + way * period / 4) for way in (-1, 1))
        pen.rectangle((start, 0, end, thickness), 255)
        middle -= period
    cover = cover.reduce((SMOOTHING, 1))
    return _stamp(cover if cover.size == size else cover.transpose(Image.Transpose.TRANSPOSE), look)


@lru_cache(maxsize=512)
def _written(text: str, size: int, bold: bool, look: Look) -> Stamp:
    """Setting type takes far longer than stamping it."""
    cover = Image.new("L", (round(size * 0.7 * len(text)), round(size * 0.84)))
    foot, weight = (cover.width / 2, size * 0.78), size / (45 if bold else 90)
    font = ImageFont.load_default(size)
    ImageDraw.Draw(cover).text(foot, text, 255, font, "ms", stroke_width=weight)
    return _stamp(cover, look)


def _stamp(cover: Image.Image, look: Look) -> Stamp:
    """`cover` says how much of each pixel is inked."""
    tints = [round((255 - level) * TINTS / 255) for level in range(256)]
    return Stamp(
        cover.point([INDEX[look] + tint for tint in tints]),
        cover.point([255 * (tint < TINTS) for tint in tints], "1"),
    )


@cache
def _palette() -> bytes:
    """Colours fade towards white, but the paper's, which is written on colours, towards grey."""
    levels = []
    for look, colour in COLOURS.items():
        ground = 90 if look is Look.PAPER else 255
        for tint in range(TINTS):
            levels += [each + (ground - each) * tint // TINTS for each in ImageColor.getrgb(colour)]
    return bytes(levels)

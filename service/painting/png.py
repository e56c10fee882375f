"""A drawing as a photo for a chat. One is painted for every tap, so it must be quick and small."""

from functools import cache, lru_cache
from io import BytesIO

from PIL import Image, ImageColor, ImageDraw, ImageFont

from service.painting.layout import lay_out
from service.painting.palette import COLOURS, INKS
from service.painting.shapes import Glyphs, Layer, Lines, Point, Sheet, Squares
from service.puzzles.drawing import Drawing, Look

PIXELS = 720
PADDING = 6
"""A chat rounds the corners of a photo."""
SMOOTHING = 4
"""Pillow's curves are jagged, so they are drawn this much larger, and shrunk."""
TINTS = 4
"""Of each ink, for the smooth edges of its digits."""


def paint(drawing: Drawing) -> bytes:
    sheet = lay_out(drawing)
    photo, file = Photo(sheet), BytesIO()
    for layer in sheet.layers:
        photo.add(layer)
    # With few colours a PNG is half the size of a JPEG, and Telegram blurs it only once.
    few_colours = photo.image.quantize(palette=_palette(), dither=Image.Dither.NONE)
    few_colours.save(file, "PNG", compress_level=1)
    return file.getvalue()


class Photo:
    def __init__(self, sheet: Sheet) -> None:
        self.image = Image.new("RGB", (PIXELS, PIXELS), COLOURS[Look.PAPER])
        self.pen = ImageDraw.Draw(self.image)
        self.scale = (PIXELS - 2 * PADDING) / sheet.size
        self.origin = PADDING - sheet.start * self.scale

    def add(self, layer: Layer) -> None:
        colour, scale = COLOURS[layer.look], self.scale
        match layer:
            case Squares(_, centres, size, radius) if size * scale > PIXELS / 2 or not radius:
                half = size * scale / 2
                for x, y in map(self._pixel, centres):
                    box = x - half, y - half, x + half, y + half
                    self.pen.rounded_rectangle(box, radius * scale, colour)
            case Squares(_, centres, size, radius):
                for point in centres:
                    self._stamp(_rounded(round(size * scale), radius * scale), point, colour)
            case Lines(_, lines, width):
                thickness = round(width * scale)
                for line in lines:
                    self.pen.line([self._pixel(point) for point in line], colour, thickness)
            case Glyphs(_, texts, size, bold):
                for point, text in texts:
                    self._stamp(_written(text, round(size * scale), bold), point, colour)

    def _pixel(self, point: Point) -> Point:
        return self.origin + point[0] * self.scale, self.origin + point[1] * self.scale

    def _stamp(self, mask: Image.Image, point: Point, colour: str) -> None:
        (x, y), (width, height) = self._pixel(point), mask.size
        self.pen.bitmap((round(x - width / 2), round(y - height / 2)), mask, colour)


@lru_cache(maxsize=64)
def _rounded(size: int, radius: float) -> Image.Image:
    large = size * SMOOTHING
    mask = Image.new("L", (large, large))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, large - 1, large - 1), radius * SMOOTHING, 255)
    return mask.reduce(SMOOTHING)


@lru_cache(maxsize=512)
def _written(text: str, size: int, bold: bool) -> Image.Image:
    """Setting type takes far longer than stamping it."""
    mask = Image.new("L", (round(size * 0.7 * len(text)), round(size * 0.84)))
    foot, weight = (mask.width / 2, size * 0.78), size / (45 if bold else 90)
    font = ImageFont.load_default(size)
    ImageDraw.Draw(mask).text(foot, text, 255, font, "ms", stroke_width=weight)
    return mask


@cache
def _palette() -> Image.Image:
    flat = [level for colour in COLOURS.values() for level in ImageColor.getrgb(colour)]
    tints = [
        level + (255 - level) * tint // TINTS
        for ink in INKS
        for tint in range(1, TINTS)
        for level in ImageColor.getrgb(ink)
    ]
    palette = Image.new("P", (1, 1))
    palette.putpalette(flat + tints)
    return palette

"""The picture above a group's morning post: the date in tiles, and the club's name."""

from datetime import date
from io import BytesIO
from itertools import product
from math import ceil
from random import Random

from PIL import Image, ImageColor, ImageDraw, ImageFont

from service.club.core.identity import Identity
from service.painting.lettering import lettering

# Three times as wide as high, so that the buttons below it stay in view.
COLUMNS, ROWS, TILE, GAP = 12, 4, 100, 6
PAPER, INK = "#ffffff", "#1b1e26"
HUE_OF_WEEKDAY = (220, 190, 150, 265, 330, 25, 42)
# The left column of each digit of the day, which is two tiles wide and high.
DIGITS_AT = (4, 6)

Colour = str | tuple[int, ...]


def draw(day: date, club: Identity) -> bytes:
    hue, random = HUE_OF_WEEKDAY[day.weekday()], Random(day.toordinal())
    image = Image.new("RGB", (COLUMNS * TILE, ROWS * TILE), _shade(hue, 30))
    pen = ImageDraw.Draw(image)
    for column, row in product(range(COLUMNS), range(ROWS)):
        if not (DIGITS_AT[0] <= column < DIGITS_AT[1] + 2 and row in (1, 2)):
            _tile(pen, column, row, 1, _shade(hue, random.choice((36, 40, 44, 50, 58))))
    font = ImageFont.load_default(TILE * 1.5)
    for column, digit in zip(DIGITS_AT, f"{day:%d}", strict=True):
        _tile(pen, column, 1, 2, PAPER)
        pen.text(((column + 1) * TILE, 2 * TILE), digit, INK, font, "mm", stroke_width=2)
    if club.is_named and (name := lettering(club.name, 60, (COLUMNS - 1) * TILE, PAPER)):
        _name_plate(image, name, _shade(hue, 18), _shade(hue, 30))
    file = BytesIO()
    image.save(file, "JPEG", quality=88)
    return file.getvalue()


def _name_plate(image: Image.Image, name: Image.Image, colour: Colour, ground: Colour) -> None:
    """It takes the place of whole tiles, in the middle of the last row."""
    half, middle, top = ceil((name.width + TILE / 2) / 2 / TILE) * TILE, image.width // 2, 3 * TILE
    pen = ImageDraw.Draw(image)
    pen.rectangle((middle - half, top, middle + half, top + TILE), ground)
    plate = (middle - half + GAP, top + GAP, middle + half - GAP, top + TILE - GAP)
    pen.rounded_rectangle(plate, 14, colour)
    image.paste(name, (middle - name.width // 2, top + (TILE - name.height) // 2), name)


def _shade(hue: int, lightness: int) -> Colour:
    return ImageColor.getrgb(f"hsl({hue}, 70%, {lightness}%)")


def _tile(pen: ImageDraw.ImageDraw, column: int, row: int, size: int, colour: Colour) -> None:
    corner = (column * TILE + GAP, row * TILE + GAP)
    opposite = ((column + size) * TILE - GAP, (row + size) * TILE - GAP)
    pen.rounded_rectangle((corner, opposite), 14, colour)

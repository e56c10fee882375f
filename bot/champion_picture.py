"""The picture above a championship's result: its title, a cup, and who won it."""

from collections.abc import Sequence
from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot import cards
from bot.cards import BAR, CUP, FIRE, GOLD, MARGIN, MIST, WHITE, WIDTH
from service.painting.lettering import lettering

CUP_SIZE, CUP_TOP = 560, 290
CONFETTI = 70
# Any more are left to the caption.
MOST_NAMES, NAMES_A_LINE = 6, 3


class Words(NamedTuple):
    title: str = ""
    champions: Sequence[str] = ()
    footer: str = ""


def draw(words: Words) -> bytes:
    image = cards.blank()
    pen = ImageDraw.Draw(image)
    _confetti(pen, Random(words.title))
    _cup(pen)
    _write(image, [words.title], 120, 150, WHITE)
    names = words.champions if len(words.champions) <= MOST_NAMES else ()
    if len(names) <= NAMES_A_LINE:
        _write(image, names, 190 if len(names) == 1 else 130, 1020, GOLD)
    else:
        _write(image, names[:NAMES_A_LINE], 100, 950, GOLD)
        _write(image, names[NAMES_A_LINE:], 100, 1090, GOLD)
    _write(image, [words.footer], 66, 1235, MIST)
    return cards.as_jpeg(image)


def _write(image: Image.Image, texts: Sequence[str], size: int, middle: int, colour: str) -> None:
    """Side by side. Each is lettered by itself, since each may need another font."""
    room = (WIDTH - 2 * MARGIN) // max(1, len(texts))
    for place, text in enumerate(texts):
        if line := lettering(text, size, room, colour):
            left = MARGIN + place * room + (room - line.width) // 2
            image.paste(line, (left, middle - line.height // 2), line)


def _confetti(pen: ImageDraw.ImageDraw, random: Random) -> None:
    """On both sides of the cup, clear of the words."""
    for _ in range(CONFETTI):
        across = WIDTH / 2 + random.choice((-1, 1)) * random.uniform(CUP_SIZE * 0.7, WIDTH / 2)
        square = (across, random.uniform(CUP_TOP - 20, CUP_TOP + CUP_SIZE), random.uniform(10, 26))
        colour = random.choice((GOLD, FIRE, BAR, MIST))
        pen.regular_polygon(square, 4, random.randrange(90), colour)


def _cup(pen: ImageDraw.ImageDraw) -> None:
    def at(x: float, y: float) -> tuple[float, float]:
        return WIDTH / 2 + (x - 50) * CUP_SIZE / 100, CUP_TOP + y * CUP_SIZE / 100

    for side in (22, 78):
        pen.circle(at(side, 28), CUP_SIZE * 0.19, outline=GOLD, width=CUP_SIZE // 16)
    pen.polygon([at(*point) for point in CUP], GOLD)
    points = ((15 if number % 2 else 6.5, pi * (number + 4) / 5) for number in range(10))
    pen.polygon([at(50 + far * sin(turn), 29 + far * cos(turn)) for far, turn in points], WHITE)

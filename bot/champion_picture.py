"""The picture above a championship's result: a cup, the title and the dates.

The champions are named only in its caption, which can be put right after a ruling.
"""

from io import BytesIO
from math import cos, pi, sin
from random import Random

from PIL import Image, ImageDraw, ImageOps

from bot.finish_card import BAR, BLUE, CUP, FIRE, GOLD, MIST, NIGHT, WHITE
from service.club.championships.description import Championship
from service.painting.lettering import lettering

# Pillow draws shapes with jagged edges, so it is drawn at twice the size that is sent.
WIDTH, HEIGHT, MARGIN = 2160, 1350, 140
CUP_SIZE, CUP_TOP = 560, 290
CONFETTI = 70


def draw(championship: Championship, club_name: str) -> bytes:
    shades = ImageOps.colorize(Image.linear_gradient("L"), BLUE, NIGHT)
    image = shades.resize((WIDTH, HEIGHT), Image.Resampling.NEAREST)
    pen = ImageDraw.Draw(image)
    _confetti(pen, Random(championship.id))
    _cup(pen)
    days = dict.fromkeys(map(str, (championship.terms.first_day, championship.terms.last_day)))
    for words, size, middle, colour in (
        (championship.league or club_name, 84, 160, MIST),
        (championship.title, 170, 1020, WHITE),
        ("  /  ".join(days), 70, 1200, MIST),
    ):
        if line := lettering(words, size, WIDTH - 2 * MARGIN, colour):
            image.paste(line, ((WIDTH - line.width) // 2, middle - line.height // 2), line)
    file = BytesIO()
    image.reduce(2).save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()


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

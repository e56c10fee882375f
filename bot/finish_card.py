"""A result as a picture to forward. It is given no grid, so it can give none away.

It holds only figures and the club's name: other words, and the player's name, go in the caption.
"""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

from bot import cards
from bot.cards import BAR, CUP, FIRE, GOLD, HEIGHT, MARGIN, MIST, WHITE, WIDTH
from service.club.attempts.scoring import clock_face
from service.club.calendar.puzzles import Listed
from service.club.play.afterwards import Afterwards
from service.club.progress.histogram import Histogram
from service.club.progress.results import Result
from service.painting.lettering import lettering

ICON, NAME_WIDTH = 130, 1220
# An outline, in hundredths of an icon.
FLAME = ((46, 0), (64, 20), (79, 42), (85, 64), (15, 64), (18, 46), (28, 28), (36, 40), (45, 22))

Pen = ImageDraw.ImageDraw


def draw_card(puzzle: Listed, result: Result, after: Afterwards, club_name: str) -> bytes:
    image = cards.blank()
    pen = ImageDraw.Draw(image)
    _masthead(image, puzzle, club_name)
    has_company = bool(result.rank) and result.ranked_players > 1
    _time(pen, result, middle=600 if has_company or after.streak else 740)
    if after.among_others and has_company:
        _histogram(pen, after.among_others)
    badges = [(_cup, f"{result.rank} / {result.ranked_players}")] if has_company else []
    badges += [(_flame, str(after.streak))] if after.streak else []
    for row, (icon, figure) in enumerate(reversed(badges)):
        top = HEIGHT - MARGIN - ICON - row * (ICON + 50)
        icon(pen, MARGIN, top)
        pen.text((MARGIN + ICON + 40, top + ICON / 2), figure, WHITE, _font(116), "lm")
    return cards.as_jpeg(image)


def _masthead(image: Image.Image, puzzle: Listed, club_name: str) -> None:
    pen, tile, step = ImageDraw.Draw(image), 34, 42
    for row in range(3):
        for column in range(3):
            left, top = MARGIN + column * step, MARGIN + row * step
            if (row, column) == (0, 2):
                pen.circle((left + tile / 2, top + tile / 2), tile * 0.6, GOLD)
            else:
                pen.rectangle((left, top, left + tile, top + tile), WHITE)
    middle = MARGIN + step + tile / 2
    if name := lettering(club_name, 96, NAME_WIDTH, WHITE):
        image.paste(name, (MARGIN + ICON + 34, int(middle) - name.height // 2), name)
    if puzzle.day:
        pen.text((WIDTH - MARGIN, middle), str(puzzle.day.date), MIST, _font(80), "rm")


def _time(pen: Pen, result: Result, middle: int) -> None:
    """A star sends the reader to the caption, where a result's marks are spelled out."""
    time = clock_face(result.score_ms) + ("*" if result.marks else "")
    size = min(480, int(100 * (WIDTH - 2 * MARGIN) / _font(100).getlength(time)))
    colour = MIST if result.marks else WHITE
    pen.text((WIDTH / 2, middle), time, colour, _font(size), "mm", stroke_width=6)


def _histogram(pen: Pen, histogram: Histogram) -> None:
    step, tallest, floor = 76, 280, HEIGHT - MARGIN
    start = WIDTH - MARGIN - step * len(histogram.bars)
    for index, players in enumerate(histogram.bars):
        left, height = start + index * step, 16 + tallest * players / max(1, *histogram.bars)
        colour = GOLD if index == histogram.own_bar else BAR
        pen.rounded_rectangle((left + 12, floor - height, left + step, floor), 8, colour)


def _cup(pen: Pen, left: int, top: int) -> None:
    for side in (22, 78):
        pen.circle(_in_icon(left, top, side, 28), ICON * 0.19, outline=GOLD, width=9)
    pen.polygon([_in_icon(left, top, *point) for point in CUP], GOLD)


def _flame(pen: Pen, left: int, top: int) -> None:
    pen.polygon([_in_icon(left, top, *point) for point in FLAME], FIRE)
    pen.circle(_in_icon(left, top, 50, 65), ICON * 0.35, FIRE)
    pen.polygon([_in_icon(left, top, *point) for point in ((50, 44), (65, 70), (35, 70))], GOLD)
    pen.circle(_in_icon(left, top, 50, 77), ICON * 0.165, GOLD)


def _in_icon(left: int, top: int, x: int, y: int) -> tuple[float, float]:
    return left + x * ICON / 100, top + y * ICON / 100


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)

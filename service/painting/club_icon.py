"""The icon of a club that has a name: its initial, with the usual icon's gold dot."""

from io import BytesIO
from itertools import product

from PIL import Image, ImageDraw

from service.painting.lettering import lettering

# Drawn large and then reduced, for smooth edges. A phone may crop it to a circle of 80%.
SIDE = 1024
BLUE, WHITE, GOLD = "#1f56c4", "#ffffff", "#ffc940"
TILE, STEP, FIRST = 140, 172, 270


def png(name: str, side: int) -> bytes:
    image = Image.new("RGB", (SIDE, SIDE), BLUE)
    pen = ImageDraw.Draw(image)
    initial = next((each.upper() for each in name if each.isalnum()), "")
    if letter := lettering(initial, 500, 700, WHITE):
        letter = letter.crop(letter.getbbox())
        image.paste(letter, ((SIDE - letter.width) // 2, (SIDE - letter.height) // 2), letter)
        pen.circle((755, 269), 56, GOLD)
    else:
        _tiles(pen)
    file = BytesIO()
    image.resize((side, side), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()


def _tiles(pen: ImageDraw.ImageDraw) -> None:
    for row, column in product(range(3), repeat=2):
        left, top = FIRST + column * STEP, FIRST + row * STEP
        if (row, column) == (0, 2):
            pen.circle((left + TILE / 2, top + TILE / 2), TILE * 0.6, GOLD)
        else:
            pen.rectangle((left, top, left + TILE, top + TILE), WHITE)

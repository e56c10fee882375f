"""What the pictures of a result and of a champion share: their size, their colours and the cup."""

from io import BytesIO

from PIL import Image, ImageOps

# Pillow draws shapes with jagged edges, so a card is drawn at twice the size that is sent.
WIDTH, HEIGHT, MARGIN = 2160, 1350, 140
NIGHT, BLUE, MIST, WHITE = "#0e2358", "#1f56c4", "#a9c3f5", "#ffffff"
BAR, GOLD, FIRE = "#5f8be0", "#ffc940", "#ff8a3d"
CUP = (
    *((22, 4), (78, 4), (77, 34), (70, 52), (56, 63), (56, 82), (74, 86), (74, 98)),
    *((26, 98), (26, 86), (44, 82), (44, 63), (30, 52), (23, 34)),
)
"""Its outline, in hundredths of its size."""


def blank() -> Image.Image:
    shades = ImageOps.colorize(Image.linear_gradient("L"), BLUE, NIGHT)
    return shades.resize((WIDTH, HEIGHT), Image.Resampling.NEAREST)


def as_jpeg(card: Image.Image) -> bytes:
    file = BytesIO()
    card.reduce(2).save(file, "JPEG", quality=90, subsampling=0)
    return file.getvalue()

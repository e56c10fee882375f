"""Words that somebody chose, as a picture. They are set in the first font that has all of them.

Pillow's own font is only Latin. The others are the server's, if it has them.
"""

import unicodedata
from contextlib import suppress
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont, features

FONT_FILES = (
    *("DejaVuSans.ttf", "wqy-microhei.ttc", "wqy-zenhei.ttc", "NotoSansCJK-Regular.ttc"),
    *("DroidSansFallbackFull.ttf", "Arial Unicode.ttf", "arial.ttf", "msyh.ttc"),
)
PROBE_SIZE = 24
IN_NO_FONT = "\U0010ffff"
# Smaller than this part of the size asked for, words are cut short instead.
SMALLEST = 0.4
# What makes emoji of a sign or a digit, or one emoji of several.
EMOJI_PARTS = "\u200d\u20e3\ufe0e\ufe0f"

Font = ImageFont.FreeTypeFont


def lettering(text: str, size: int, width: int, colour: str) -> Image.Image | None:
    """One line on a clear ground, at most `width` wide, with its middle half-way down.

    Emoji are left out. None if no letter is left, or if this server cannot draw them.
    """
    words = without_emoji(text)
    font = _font_for(words)
    if font is None:
        return None
    room = width - size // 4
    fitting = int(size * room / max(room, font.font_variant(size=size).getlength(words)))
    font = font.font_variant(size=max(fitting, int(size * SMALLEST)))
    shown = words
    while font.getlength(shown) > width - size // 8 and words:
        words = words[:-1].rstrip()
        shown = f"{words}..."
    image = Image.new("RGBA", (int(font.getlength(shown)) + size // 8, size * 3 // 2), colour)
    ink = Image.new("L", image.size)
    ImageDraw.Draw(ink).text((image.width / 2, image.height / 2), shown, 255, font, "mm")
    image.putalpha(ink)
    return image


def without_emoji(text: str) -> str:
    return " ".join("".join(each for each in text if not _is_of_an_emoji(each)).split())


def runs_leftwards(text: str) -> bool:
    return any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)


def _is_of_an_emoji(character: str) -> bool:
    is_a_symbol = unicodedata.category(character) in ("So", "Sk", "Cn", "Cf")
    return character in EMOJI_PARTS or (is_a_symbol and character >= "\u2300")


@lru_cache(maxsize=64)
def _font_for(words: str) -> Font | None:
    # Without Raqm, such letters would come out unjoined and in the wrong order.
    if not words or (runs_leftwards(words) and not features.check("raqm")):
        return None
    letters = {each for each in words if unicodedata.category(each) not in ("Zs", "Cf")}
    for font in filter(None, map(_open, (None, *FONT_FILES))):
        missing = _glyph(font, IN_NO_FONT)
        if all(_glyph(font, each) != missing for each in letters):
            return font
    return None


@cache
def _open(file: str | None) -> Font | None:
    with suppress(OSError):
        font = ImageFont.truetype(file, PROBE_SIZE) if file else ImageFont.load_default(PROBE_SIZE)
        return font if isinstance(font, Font) else None
    return None


def _glyph(font: Font, character: str) -> bytes:
    image = Image.new("L", (2 * PROBE_SIZE, 2 * PROBE_SIZE))
    ImageDraw.Draw(image).text((PROBE_SIZE / 2, 0), character, 255, font)
    return image.tobytes()

"""The fonts of a printout. A PDF carries the glyphs that it uses, so it needs none from its reader.

The Latin ones come with ReportLab. A Chinese one is too big to ship, and is the server's own.
"""

from contextlib import suppress
from functools import cache
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

REGULAR, BOLD = TTFont("Vera", "Vera.ttf"), TTFont("Vera-Bold", "VeraBd.ttf")
registerFont(REGULAR)
registerFont(BOLD)

# Each has both scripts, in TrueType outlines. ReportLab cannot embed Noto Sans CJK, which has not.
CHINESE_FILES = ("wqy-microhei.ttc", "wqy-zenhei.ttc", "DroidSansFallbackFull.ttf")
FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts"),
    *("/Library/Fonts", "~/Library/Fonts", "C:/Windows/Fonts"),
)


@cache
def chinese() -> TTFont | None:
    for name in CHINESE_FILES:
        for folder in FOLDERS:
            # A server's user may have no home, and a file may be damaged.
            with suppress(RuntimeError, OSError, TTFError):
                for path in Path(folder).expanduser().rglob(name):
                    font = TTFont(path.stem, path)
                    registerFont(font)
                    return font
    return None


def font_of(character: str, bold: bool = False) -> str | None:
    """The name of a font that has this character, if there is one."""
    latin = BOLD if bold else REGULAR
    font = latin if _has(latin, character) else chinese()
    return font.fontName if font and _has(font, character) else None


def _has(font: TTFont, character: str) -> bool:
    return ord(character) in font.face.charToGlyph

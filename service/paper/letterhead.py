"""Words that somebody chose, such as the club's name, in whatever script and however long."""

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from service.painting import fonts
from service.painting.lettering import lettering, runs_leftwards, without_emoji

DOTS_A_POINT = 6
QUIET_INK = "#595959"


def write_to_fit(
    canvas: Canvas,
    text: str,
    right: float,
    y: float,
    width: float,
    size: float,
    *,
    flush_left: bool = False,
    ink: str = QUIET_INK,
) -> bool:
    """One line in the room that ends at `right`. Returns whether this server could write it.

    What no font of a PDF can set goes in as a picture.
    """
    words = without_emoji(text)
    names = [name for name in map(fonts.font_of, words) if name]
    if len(names) == len(words) and not runs_leftwards(words):
        letters = list(zip(words, names, strict=True))
        needs = sum(stringWidth(letter, font, size) for letter, font in letters)
        scale = width / max(width, needs)
        line = canvas.beginText(right - (width if flush_left else needs * scale), y)
        line.setFillColor(ink)
        for letter, font in letters:
            line.setFont(font, size * scale)
            line.textOut(letter)
        canvas.drawText(line)
    elif image := lettering(words, int(size * DOTS_A_POINT), int(width * DOTS_A_POINT), ink):
        wide, high = image.width / DOTS_A_POINT, image.height / DOTS_A_POINT
        bottom = y + size / 3 - high / 2
        left = right - (width if flush_left else wide)
        canvas.drawImage(ImageReader(image), left, bottom, wide, high, mask="auto")
    else:
        return False
    return True

"""The club's name or welcome on a printout, in whatever script and however long."""

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from service.painting import fonts
from service.painting.lettering import lettering, runs_leftwards, without_emoji

DOTS_A_POINT = 6
INK = "#595959"


def write_to_fit(
    canvas: Canvas, text: str, right: float, y: float, width: float, size: float
) -> None:
    """One line that ends at `right`. What no font of a PDF can set goes in as a picture."""
    words = without_emoji(text)
    names = [name for name in map(fonts.font_of, words) if name]
    if len(names) == len(words) and not runs_leftwards(words):
        letters = list(zip(words, names, strict=True))
        needs = sum(stringWidth(letter, font, size) for letter, font in letters)
        scale = width / max(width, needs)
        line = canvas.beginText(right - needs * scale, y)
        line.setFillColor(INK)
        for letter, font in letters:
            line.setFont(font, size * scale)
            line.textOut(letter)
        canvas.drawText(line)
    elif image := lettering(words, int(size * DOTS_A_POINT), int(width * DOTS_A_POINT), INK):
        wide, high = image.width / DOTS_A_POINT, image.height / DOTS_A_POINT
        bottom = y + size / 3 - high / 2
        canvas.drawImage(ImageReader(image), right - wide, bottom, wide, high, mask="auto")

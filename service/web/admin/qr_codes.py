"""A link as a QR code, for a class to scan from the teacher's screen."""

from dataclasses import dataclass

QUIET_ZONE = 4


@dataclass(frozen=True)
class Code:
    side: int
    path: str
    """The dark squares, for an SVG."""


def of(link: str) -> Code:
    # ReportLab is large, and most web processes never need it.
    from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

    code = QRCode(None, QRErrorCorrectLevel.M)
    code.addData(link)
    code.make()
    squares = (
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(code.modules, QUIET_ZONE)
        for x, is_dark in enumerate(row, QUIET_ZONE)
        if is_dark
    )
    return Code(len(code.modules) + 2 * QUIET_ZONE, "".join(squares))

"""Puzzles and walk-throughs as PDFs, for the web and the chat.

Making one is costly work. Each function here loads ReportLab only in the process that does it.
"""

from collections.abc import Sequence

from service.club.play.hints import Walkthrough
from service.club.play.printing import Printable


def puzzles(printables: Sequence[Printable], language: str) -> bytes:
    from service.paper import booklet

    return booklet.pdf(printables, language)


def walkthrough(steps: Walkthrough, language: str) -> bytes:
    from service.paper import worked

    return worked.pdf(steps, language)

"""The text of a file, for the bot and the command line alike."""

from contextlib import suppress
from math import inf

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.text import read_grid, read_grids
from service.puzzles.sudoku.text.characters import count_unknown
from service.text.phrases import Phrase

# Unicode, and the Windows code pages of the languages that we speak.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "gb18030", "cp950"]


def decode(content: bytes) -> str:
    from charset_normalizer import from_bytes  # 3 MB, which most processes never need.

    # The library looks for prose, and takes a grid for noise. So it is to rule nothing out.
    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=inf)
    text = min(map(str, matches), key=count_unknown, default=None)
    if text is None or "\0" in text:
        raise Refusal(Phrase("That file is not plain text. Save it as .txt or .csv."))
    return text


def answers_in(text: str) -> list[str]:
    """Each grid of a list or saved game, as far as it is solved. Any other file is one answer."""
    try:
        grids = read_grids(text, solved=True)
    except Refusal:
        return [text]
    with suppress(Refusal):
        # What reads as one grid may yet be moves or entries, which only its puzzle can tell.
        if {read_grid(text)} == set(grids):
            return [text]
    return grids

"""The levels of the sliding puzzle, one for each size."""

from datetime import timedelta

from service.puzzles.kind import Level, Series
from service.text.phrases import Phrase

SECOND = timedelta(seconds=1)
MINUTE = timedelta(minutes=1)
PAR = frozenset({"par"})

SLIDING = Series(
    Phrase("Sliding puzzle"),
    Phrase("Put the tiles in order"),
    Phrase("A new sliding puzzle every day"),
)
LEVELS = (
    Level(
        "2x2",
        Phrase("Slide 2×2"),
        SLIDING,
        worth=5,
        typical=10 * SECOND,
        daily=False,
        quick_to_generate=True,
    ),
    Level(
        "3x3",
        Phrase("Slide 3×3"),
        SLIDING,
        worth=40,
        typical=2 * MINUTE,
        feats=PAR,
        quick_to_generate=True,
    ),
    Level(
        "4x4",
        Phrase("Slide 4×4"),
        SLIDING,
        worth=100,
        typical=6 * MINUTE,
        feats=PAR,
        slow_hints=True,
    ),
    Level(
        "5x5",
        Phrase("Slide 5×5"),
        SLIDING,
        worth=150,
        typical=10 * MINUTE,
        daily=False,
        slow_hints=True,
    ),
)

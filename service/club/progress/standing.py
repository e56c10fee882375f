"""How a result stands, and the words that say so wherever it appears."""

from dataclasses import dataclass
from enum import StrEnum

from service.club.attempts.scoring import clock_face
from service.club.attempts.tables import AttemptRow
from service.club.calendar.puzzles import window_of
from service.text.phrases import Listing, Phrase, Text


class Standing(StrEnum):
    RANKED = "ranked"
    HELD = "held"
    """Faster than any human: on the board, below the ranked rows."""
    UNRANKED = "unranked"
    VOID = "void"
    """Struck out by an admin: it counts for nothing."""

    @property
    def label(self) -> Text:
        return LABELS[self]

    @property
    def warning(self) -> Text | None:
        """What must stand beside the result's time, even where there is no room for a rank."""
        return self.label if self in REMARKS else None

    def remark(self, why_unranked: Text | None) -> Text | None:
        """Why the result has no rank. For one that is just unranked, its attempt's rules say."""
        return why_unranked if self is Standing.UNRANKED else REMARKS.get(self)


LABELS = {
    Standing.RANKED: Phrase("ranked"),
    Standing.HELD: Phrase("too fast"),
    Standing.UNRANKED: Phrase("unranked"),
    Standing.VOID: Phrase("void"),
}
OFF_THE_CLOCK = Phrase("off the clock")
REPLACED = Phrase("replaced")
REPLACED_REMARK = Phrase(
    "An admin has replaced this puzzle. You may play the new one too, and your better points count."
)
REMARKS = {
    Standing.HELD: Phrase(
        "That is faster than a person can solve it, so it counts as solved but stands "
        "below the ranked rows until an admin clears it."
    ),
    Standing.VOID: Phrase("An admin has struck out this result, so it counts for nothing."),
}


@dataclass(frozen=True)
class MarkedScore:
    """A score, and the words that stand beside it on every page and in every message."""

    standing: Standing
    score_ms: int
    marks: tuple[Text, ...]

    @property
    def counts_as_solved(self) -> bool:
        return self.standing is not Standing.VOID

    @property
    def order(self) -> tuple[int, int]:
        """The better sorts first."""
        return list(Standing).index(self.standing), self.score_ms

    @property
    def in_words(self) -> Text | str:
        time = clock_face(self.score_ms)
        if not self.marks:
            return time
        return Phrase("{time} ({marks})", time=time, marks=Listing(self.marks))


def marked(attempt: AttemptRow, standing: Standing, score_ms: int) -> MarkedScore:
    """Only a daily or a special could have ranked, so no other is marked for being unranked."""
    mark = standing.warning
    if standing is Standing.UNRANKED and window_of(attempt.puzzle):
        mark = OFF_THE_CLOCK if attempt.off_clock else standing.label
    marks = (mark, REPLACED if attempt.puzzle.retired_at else None)
    return MarkedScore(standing, score_ms, tuple(filter(None, marks)))

"""How a result stands, and the words that say so wherever it appears."""

from enum import StrEnum

from service.text.phrases import Phrase, Text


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
REMARKS = {
    Standing.HELD: Phrase(
        "That is faster than a person can solve it, so it counts as solved but stands "
        "below the ranked rows until an admin clears it."
    ),
    Standing.VOID: Phrase("An admin has struck out this result, so it counts for nothing."),
}

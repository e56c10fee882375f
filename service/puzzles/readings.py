"""Two refusals that a chat answers in its own way: with a question, or with a friendly word."""

from collections.abc import Sequence
from dataclasses import dataclass

from service.puzzles.kind import Refusal
from service.text.phrases import Text


class NoAnswer(Refusal):
    """The text shows no trace of an answer, so it is probably not meant as one."""


@dataclass(frozen=True)
class Reading:
    label: Text
    answer: str
    """A text that can be read only in this way."""


class Unclear(Refusal):
    """The text may mean any of these. A single reading is one that is too doubtful to act on."""

    def __init__(self, reason: Text, readings: Sequence[Reading] = ()) -> None:
        super().__init__(reason)
        self.readings = tuple(readings)

"""A hint, as every kind of puzzle gives it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from service.puzzles.drawing import Digit, Link, Look
from service.text.phrases import Text

WRONG_ENTRY = "wrong-entry"
"""The technique of a hint that says what a check would: which entries are wrong."""
STRUCK_OUT = "struck-out"
"""The technique of a hint that says which cells' notes lack the right digit."""
BEYOND_THE_LADDER = "beyond-the-ladder"
"""Last among the techniques of a puzzle that needs a step which no hint can teach."""


class Depth(StrEnum):
    """How much of a hint is told, from the least to the whole."""

    WHERE = "where"
    TECHNIQUE = "technique"
    STEP = "step"

    @property
    def further(self) -> "Depth":
        return Depth.TECHNIQUE if self is Depth.WHERE else Depth.STEP


@dataclass(frozen=True)
class Nudge:
    """What can be said of a step without giving it away."""

    place: Text
    area: tuple[int, ...]
    pattern: Text | None


@dataclass(frozen=True)
class Hint:
    technique: str
    title: Text
    text: Text
    position: str
    """The progress that the hint speaks of."""
    targets: tuple[int, ...]
    """The cells to fill or to mend."""
    pattern: tuple[int, ...] = ()
    """The cells that the reasoning rests on."""
    area: tuple[int, ...] = ()
    """Where to look."""
    moves: str = ""
    """The answer that follows the hint, where one cannot be read off `targets`."""
    candidates: tuple[Digit, ...] = ()
    """Where the reasoning speaks of candidates: all that there are, and the part each plays."""
    links: tuple[Link, ...] = ()
    steps: tuple["Hint", ...] = ()
    """Where it takes more than one: each by itself, with the candidates that are left by then."""
    needs_picture: bool = False
    """Whether its words are hard to follow without its `area` shaded."""
    rating: float = 0.0
    """How hard its hardest step is, where the kind rates steps."""
    single: bool = False
    """Whether it only reads one digit off the others, so that a run of its like can be folded."""
    nudge: Nudge | None = None
    depth: Depth = Depth.STEP
    aside: "Hint | None" = None
    """What is amiss in the player's notes. As `STRUCK_OUT` it is told in place of the rest."""
    noted: str = ""
    """Of an aside: the notes that it speaks of."""

    @property
    def each_step(self) -> tuple["Hint", ...]:
        return self.steps or (self,)

    @property
    def speaks_of_candidates(self) -> bool:
        return any(each.look is not Look.ANSWER for each in self.candidates)

    def marking_only_its_end(self) -> "Hint":
        """The words of all its steps, with the marks of the last."""
        last = self.steps[-1]
        return replace(
            last,
            technique=self.technique,
            title=self.title,
            text=self.text,
            position=self.position,
            rating=self.rating,
            steps=(last,),
        )

"""A review, in the words that page, chat and API share."""

from collections.abc import Iterator
from dataclasses import dataclass

from service.club.attempts.scoring import clock_face
from service.club.play.views import Attempt
from service.club.reviews.club_stalls import SharedStall
from service.club.reviews.replay import Point, Slip
from service.puzzles.hint import BEYOND_THE_LADDER, Hint
from service.text.phrases import Listing, Paragraph, Phrase, Plural, Text

MOST_STEPS_TOLD = 3


@dataclass(frozen=True)
class Stall:
    from_ms: int
    ms: int
    step: Hint
    """The simplest way to a digit that there was."""
    wrong_cells: tuple[str, ...]
    helped: bool
    gave_up: bool

    @property
    def heading(self) -> Text:
        return Phrase(
            "Stalled for {time}, from {start} on",
            time=clock_face(self.ms),
            start=clock_face(self.from_ms),
        )

    @property
    def circumstances(self) -> Text | None:
        sentences = list(self._circumstances())
        return Paragraph(sentences) if sentences else None

    def _circumstances(self) -> Iterator[Text]:
        if self.wrong_cells:
            yield Plural(
                "Your entry in {cells} was wrong at the time.",
                "Your entries in {cells} were wrong at the time.",
                len(self.wrong_cells),
                cells=Listing(self.wrong_cells),
            )
        if self.helped:
            yield Phrase("You took help here.")
        if self.gave_up:
            yield Phrase("This is where you gave up.")


@dataclass(frozen=True)
class WrongEntry:
    slip: Slip
    cell_name: str
    right_digit: str

    @property
    def in_words(self) -> Text:
        slip = self.slip
        made = Phrase(
            "At {time} you put {digit} in {cell}, where {right} belongs.",
            time=clock_face(slip.at_ms),
            digit=slip.digit,
            cell=self.cell_name,
            right=self.right_digit,
        )
        if slip.mended_ms is None:
            return made
        stood = Phrase("It stood for {time}.", time=clock_face(slip.mended_ms - slip.at_ms))
        return Paragraph([made, stood])


@dataclass(frozen=True)
class ClubStall:
    shared: SharedStall
    cell_name: str
    step: Hint

    @property
    def in_words(self) -> Text:
        return Phrase(
            "{players} of {total} players stalled on the way to {cell}, typically for {time}.",
            players=self.shared.players,
            total=self.shared.out_of,
            cell=self.cell_name,
            time=clock_face(self.shared.usual_ms),
        )


@dataclass(frozen=True)
class Review:
    attempt: Attempt
    crux: Hint
    points: tuple[Point, ...]
    """The timeline, if there is one."""
    remark: Text | None
    """Why there is none, or only a part."""
    stalls: tuple[Stall, ...]
    """The longest first."""
    first_wrong: WrongEntry | None
    help_ms: tuple[int, ...]
    """When each hint or check was taken."""
    club_stall: ClubStall | None
    club_stall_comes: bool
    """Whether the puzzle has yet to close, when there may be one."""
    techniques: tuple[str, ...]
    """The puzzle's own, the simplest first."""

    @property
    def about_the_crux(self) -> Text:
        if self.crux.single:
            return Phrase("This puzzle needs only singles, and none is harder than this one.")
        return Phrase("It is the hardest step that this puzzle needs.")

    @property
    def still_to_come(self) -> Text | None:
        later = Phrase(
            "Once this puzzle has closed, you will also see here where the club stalled."
        )
        return later if self.club_stall_comes else None

    def is_the_crux(self, step: Hint) -> bool:
        return self.crux in step.each_step

    @property
    def to_drill(self) -> str | None:
        """The hardest technique that the player stalled on, or else that the puzzle needs."""
        stalls = () if self.remark else self.stalls
        stalled_on = sorted((stall.step for stall in stalls), key=lambda step: -step.rating)
        ranked = [*(step.technique for step in (*stalled_on, self.crux)), *self.techniques[::-1]]
        return next((each for each in ranked if each != BEYOND_THE_LADDER), None)


def gist_of(hint: Hint) -> Hint:
    """What one picture can show of a way to a digit: all of a short one, or its hardest step."""
    if len(hint.steps) <= MOST_STEPS_TOLD:
        return hint
    return max(hint.steps, key=lambda step: step.rating)


def heading_of(hint: Hint) -> Text:
    """For the gist of the step that a stall was waiting for."""
    if gist_of(hint) is hint:
        return Phrase("The simplest step there: {technique}", technique=hint.title)
    return Phrase(
        "The next digit took {count} steps. The hardest: {technique}",
        count=len(hint.steps),
        technique=hint.title,
    )

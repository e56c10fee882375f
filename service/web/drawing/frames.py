"""What a walk-through shows at each step, whatever the kind of puzzle."""

from dataclasses import dataclass

from service.club.play.hints import Walkthrough
from service.text.phrases import Text


@dataclass(frozen=True)
class Frame:
    title: Text
    text: Text
    picture: object
    """Whatever the kind's macro draws."""
    technique: str | None = None
    """The slug of its page in Learn, if it has one."""
    harder: bool = False
    """Whether it is more than routine, and so worth jumping to."""


def plain_frames(walkthrough: Walkthrough) -> list[Frame]:
    """For a kind that has no drawing: each position as the text that the bot sends."""
    as_text = walkthrough.puzzle.kind.as_text
    return [Frame(step.title, step.text, as_text(step.position)) for step in walkthrough.steps]

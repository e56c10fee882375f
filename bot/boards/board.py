"""What the bot needs from a kind of puzzle in order to show it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.reply import Button, Picture, action
from service.club.play.attempts import Attempt
from service.club.play.hints import Walkthrough
from service.puzzles.kind import Hint
from service.text.phrases import Text

TAP = "tap"


def key(label: Text | str, attempt: Attempt, name: str) -> Button:
    """A button that comes back to the board's own `tap`."""
    return action(label, TAP, attempt.id, name)


@dataclass(frozen=True)
class BoardView:
    """A board's share of a message."""

    text: Text | None = None
    buttons: Sequence[Sequence[Button]] = ()
    picture: Picture | None = None


@dataclass(frozen=True)
class Tapped:
    """What a tap has done: led to a new position, or else only to a remark."""

    position: str | None = None
    remark: Text | None = None
    selected: int | None = None


class Board(Protocol):
    def how_to_answer(self, attempt: Attempt) -> Text: ...

    def position(
        self, attempt: Attempt, faults: Collection[int], selected: int | None
    ) -> BoardView: ...

    def hint(self, attempt: Attempt, hint: Hint) -> BoardView: ...

    def solution(self, attempt: Attempt, solution: str) -> BoardView: ...

    def steps(self, walkthrough: Walkthrough, steps: Sequence[Hint]) -> BoardView:
        """The position at which these steps begin."""

    def tap(self, attempt: Attempt, key_name: str, selected: int | None) -> Tapped:
        """The key may be from a board that is out of date, or made up."""

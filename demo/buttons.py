"""The numbers by which buttons are tapped."""

from dataclasses import dataclass

from demo.botapi import Button, Message


@dataclass(frozen=True)
class Place:
    message: Message
    row: int
    column: int

    @property
    def button(self) -> Button | None:
        """None once an edit or a deletion has taken it away."""
        rows = [] if self.message.deleted else self.message.rows
        is_there = self.row < len(rows) and self.column < len(rows[self.row])
        return rows[self.row][self.column] if is_there else None


class ButtonNumbers:
    """A number stands for a place, so a board's cells keep theirs from one edit to the next."""

    def __init__(self) -> None:
        self._numbers: dict[Place, int] = {}

    def number(self, place: Place) -> int:
        return self._numbers.setdefault(place, len(self._numbers) + 1)

    def find(self, name: str) -> Place | None:
        """The button with that number, or else the newest whose label contains the name."""
        labels = {place: place.button.text for place in self._numbers if place.button}
        if name.isdecimal():
            matches = [place for place in labels if self._numbers[place] == int(name)]
        else:
            matches = [place for place, label in labels.items() if name.lower() in label.lower()]
        return max(matches, key=lambda place: place.message.id, default=None)

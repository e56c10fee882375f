"""What anybody may know of a special."""

from dataclasses import dataclass
from datetime import date, datetime
from gettext import NullTranslations

from service.club.calendar.special_tables import SpecialRow
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Text

WITHDRAWN = Phrase("An admin has withdrawn this special.")
CLOSED = Phrase("This special has closed, so play is unranked.")
ENDED = Phrase("This special has ended. Only games that were begun in time still rank.")
CLOSING = Phrase("This special closes within the hour. Finish before then for it to count.")
BEYOND_THE_HINTS = Phrase(
    "This puzzle is harder than the hints can explain. Where they cannot, a hint gives a digit."
)


class AsWritten(Text):
    """The same in every language."""

    def __init__(self, words: str) -> None:
        self.words = words

    def say(self, language: NullTranslations) -> str:
        return self.words


@dataclass(frozen=True)
class Special:
    id: int
    title: str
    author: str
    note: str
    first_day: date
    last_day: date
    opens_at: datetime
    ends_at: datetime
    closes_at: datetime
    withdrawn: bool

    @classmethod
    def of(cls, row: SpecialRow) -> "Special":
        return cls(**row.as_dict("announced"))

    @property
    def window(self) -> Text:
        first, last = (LocalDate(day) for day in (self.first_day, self.last_day))
        if self.first_day == self.last_day:
            return first
        return Phrase("{first} to {last}", first=first, last=last)

    @property
    def when_open(self) -> Text:
        if self.first_day == self.last_day:
            return Phrase("The special is open on {date}.", date=self.first_day)
        return Phrase(
            "The special is open from {first} to {last}.", first=self.first_day, last=self.last_day
        )

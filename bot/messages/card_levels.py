"""Choosing the levels that a chat's card shows."""

from collections.abc import Iterable, Sequence

from bot.markup import Html, lines, paragraphs, words
from bot.reply import Button, Reply, action, in_rows
from service.club.calendar.level_words import level_named
from service.club.messaging.card_levels import Choice
from service.puzzles.catalogue import LEVELS
from service.puzzles.kind import Level
from service.text import phrases
from service.text.phrases import Listing, Phrase, Text

ALL_LEVELS = Phrase("➕ All levels")
LEVELS_LABEL = Phrase("🎚 Levels")


def which(choice: Choice, grid_level: Level | None, private: bool, command: str) -> Reply:
    """Each button says what it wants, so that a second tap does not undo the first."""

    def switch(level: str) -> Button:
        mark, wish = ("✅", "hide") if level in choice.shown else ("⬜", "show")
        return action(words(mark, LEVELS[level].title), "levels", f"{wish} {level}")

    how = Html(
        "Tap a level to show or hide it, or name them, as in <code>{example}</code>.",
        example=words(command, _parted(choice.offered[:2])),
    )
    still_a_grid = grid_level and Phrase(
        "Your daily message is still the {level} grid itself. /subscribe brings the card instead.",
        level=grid_level.title,
    )
    more = [action(ALL_LEVELS, "levels", "all")] if choice.chosen else []
    if private:
        more.append(action(Phrase("🧩 Today's puzzles"), "today"))
    return Reply(
        paragraphs(_state(choice), still_a_grid, how),
        [*in_rows([switch(level) for level in choice.offered], 2), more],
    )


def _parted(levels: Sequence[str]) -> str:
    """With only a blank between them, `easy killer` would be one level."""
    return (", " if level_named(" ".join(levels)) else " ").join(levels)


def _state(choice: Choice) -> Text:
    if not choice.chosen:
        return Phrase("🎚 The day's card here shows every level.")
    if set(choice.chosen).isdisjoint(choice.offered):
        return Phrase(
            "🎚 The club no longer offers {levels}, so the card here shows every level.",
            levels=phrases.Choice(_titles(choice.chosen)),
        )
    return lines(
        Phrase("🎚 The day's card here shows {levels}.", levels=Listing(_titles(choice.shown))),
        Phrase("The others stay a tap away, and any daily puzzle keeps a streak going."),
    )


def none_of(levels: Iterable[str]) -> Text:
    return Phrase(
        "This day has no {levels} puzzle. Any of these keeps a streak going.",
        levels=phrases.Choice(_titles(levels)),
    )


def _titles(levels: Iterable[str]) -> list[Text]:
    return [LEVELS[level].title for level in levels]

"""The choice of a level and a countdown for practice."""

from bot.markup import bold, lines
from bot.reply import Button, Reply, action, in_rows
from service.club.play import countdowns
from service.puzzles.catalogue import LEVELS
from service.text.phrases import Phrase, Text


def practice_levels(countdown: int | None) -> Reply:
    levels = [practice_button(level.title, level.name, countdown) for level in LEVELS.values()]
    others = [
        action(_countdown(minutes), "practice", minutes)
        for minutes in countdowns.CHOICES
        if minutes != countdown
    ]
    text = lines(
        Phrase("Practice is unranked, with unlimited hints. Pick a level."),
        bold(_countdown(countdown)) if countdown else Phrase("Or first pick a countdown."),
    )
    return Reply(text, [*in_rows(levels, 2), others])


def practice_button(label: Text, level: str, countdown: int | None) -> Button:
    return action(label, "practice", f"{level} {countdown}" if countdown else level)


def _countdown(minutes: int) -> Text:
    return Phrase("⏳ {minutes} min", minutes=minutes)

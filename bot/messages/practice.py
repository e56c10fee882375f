"""The choice of a level and a countdown for practice."""

from bot.markup import bold, lines, paragraphs
from bot.messages import level_menus
from bot.messages.level_menus import BACK, TO_VARIANTS, USUAL, VARIANTS
from bot.reply import Button, Reply, action
from service.club.play import countdowns
from service.puzzles.kind import Level
from service.text.phrases import Phrase, Text


def practice_levels(countdown: int | None, variants: bool = False) -> Reply:
    def button(level: Level) -> Button:
        return practice_button(level.title, level.name, countdown)

    screen = VARIANTS if variants else ""
    others = [
        practice_button(_countdown(minutes), screen, minutes)
        for minutes in countdowns.CHOICES
        if minutes != countdown
    ]
    text = lines(
        Phrase("Practice is unranked, with unlimited hints. Pick a level."),
        bold(_countdown(countdown)) if countdown else Phrase("Or first pick a countdown."),
    )
    if variants:
        rows = [
            *level_menus.variant_rows(button),
            others,
            [practice_button(BACK, USUAL, countdown)],
        ]
        return Reply(paragraphs(text, level_menus.variant_rules()), rows)
    more = practice_button(TO_VARIANTS, VARIANTS, countdown)
    return Reply(text, [*level_menus.usual_rows(button, 2, more), others])


def practice_button(label: Text, level: str, countdown: int | None) -> Button:
    return action(label, "practice", f"{level} {countdown or ''}".strip())


def _countdown(minutes: int) -> Text:
    return Phrase("⏳ {minutes} min", minutes=minutes)

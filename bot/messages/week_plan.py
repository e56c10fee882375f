"""The week's plan, and one weekday's switches."""

from bot.markup import Html, bold, dotted, lines, paragraphs
from bot.messages import level_menus
from bot.messages.level_menus import BACK, TO_VARIANTS, VARIANTS
from bot.reply import Button, Reply, action, in_rows
from service.club.calendar.week_plan import WEEKDAYS, WeekPlan
from service.puzzles.catalogue import DAILY_LEVELS, LEVELS
from service.puzzles.kind import Level
from service.text.dates import LocalWeekday
from service.text.phrases import Listing, Phrase, Text


def week(plan: WeekPlan, saved: bool) -> Reply:
    heading = Phrase("Saved. It holds from tomorrow.") if saved else Phrase("The week's plan")
    how = Html(
        "Tap a day, or type <code>/plan mon-fri easy medium, saturday expert</code>. "
        "<code>/plan reset</code> makes every day the same again."
    )
    text = paragraphs(bold(heading), lines(*(_row(plan, each) for each in WEEKDAYS)), how)
    return Reply(text, in_rows([action(LocalWeekday(day), "weekday", day) for day in WEEKDAYS], 3))


def weekday(plan: WeekPlan, day: int, variants: bool = False) -> Reply:
    def switch(level: Level) -> Button:
        if level.name in plan.on_weekday(day):
            return action(
                Phrase("✅ {level}", level=level.title), "weekday", day, level.name, "off"
            )
        return action(level.title, "weekday", day, level.name, "on")

    how = Phrase("Tap a level to add or remove it. Today's puzzles stay as they are.")
    text = lines(_row(plan, day), how)
    if variants:
        rows = [*level_menus.variant_rows(switch), [action(BACK, "weekday", day)]]
        return Reply(paragraphs(text, level_menus.variant_rules()), rows)
    more = action(TO_VARIANTS, "weekday", day, VARIANTS)
    return Reply(
        text, [*level_menus.usual_rows(switch, 3, more, DAILY_LEVELS), [action(BACK, "plan")]]
    )


def _row(plan: WeekPlan, day: int) -> Text:
    levels = Listing(LEVELS[level].title for level in plan.on_weekday(day))
    return dotted(bold(LocalWeekday(day)), levels)

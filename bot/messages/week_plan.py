"""The week's plan, and one weekday's switches."""

from bot.markup import Html, bold, dotted, lines, paragraphs
from bot.reply import Button, Reply, action, in_rows
from service.club.calendar.week_plan import WEEKDAYS, WeekPlan
from service.puzzles.catalogue import DAILY_LEVELS, LEVELS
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


def weekday(plan: WeekPlan, day: int) -> Reply:
    def switch(level: str) -> Button:
        title = LEVELS[level].title
        if level in plan.on_weekday(day):
            return action(Phrase("✅ {level}", level=title), "weekday", day, level, "off")
        return action(title, "weekday", day, level, "on")

    how = Phrase("Tap a level to add or remove it. Today's puzzles stay as they are.")
    buttons = [*in_rows(list(map(switch, DAILY_LEVELS)), 3), [action(Phrase("Back"), "plan")]]
    return Reply(lines(_row(plan, day), how), buttons)


def _row(plan: WeekPlan, day: int) -> Text:
    levels = Listing(LEVELS[level].title for level in plan.on_weekday(day))
    return dotted(bold(LocalWeekday(day)), levels)

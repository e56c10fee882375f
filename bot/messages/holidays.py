"""The days that are excused, for an admin."""

from collections.abc import Sequence

from bot.markup import Html, Joined, Markup, Plain, bold, dotted, lines, paragraphs, words
from bot.reply import Button, Reply, action
from service.club.admin.holidays import Holiday
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Plural, Text

# With their reasons cut short, so many fit in a message.
MOST_SHOWN = 20
LONGEST_REASON = 80
HOW = Html(
    "To excuse days, so that missing them breaks no streak, send the first, the last and a reason: "
    "<code>/excuse 2027-07-01 2027-07-14 summer holiday</code>. To take some back: "
    "<code>/excuse undo 2027-07-14</code>."
)
TAKEN_BACK = Phrase("Taken back. The days still to come count as usual.")
NOTHING_TO_TAKE_BACK = Phrase("None of the days still to come was excused, so nothing has changed.")


def overview(holidays: Sequence[Holiday], news: Text | None = None) -> Reply:
    shown = holidays[:MOST_SHOWN]
    listed = lines(
        bold(Phrase("Excused from today on")),
        *map(_line, shown),
        "…" if len(holidays) > len(shown) else None,
    )
    state = listed if holidays else Phrase("No day ahead is excused.")
    buttons = [[_taking_back(each)] for each in shown if each.can_be_taken_back]
    page = Button(words("🌐", Phrase("Holidays")), "open_page", "/admin/holidays")
    return Reply(paragraphs(news, state, None if news else HOW), [*buttons, [page]])


def excused(holiday: Holiday) -> Text:
    done = Phrase("Excused. Missing those days breaks no streak.")
    return lines(words("🏖", done), _line(holiday))


def _line(holiday: Holiday) -> Markup:
    reason = holiday.reason[:LONGEST_REASON] + "…" * (len(holiday.reason) > LONGEST_REASON)
    length = Plural("{count} day", "{count} days", holiday.days)
    return dotted(_dates(holiday, "yMMMd"), length, Plain(reason) if reason else None)


def _dates(holiday: Holiday, skeleton: str) -> Markup:
    ends = sorted({holiday.first_day, holiday.last_day})
    return Joined(" – ", *(LocalDate(day, skeleton) for day in ends))


def _taking_back(holiday: Holiday) -> Button:
    does = Phrase("End it today") if holiday.has_begun else Phrase("Take it back")
    label = dotted(does, _dates(holiday, "MMMd"))
    return action(label, "unexcuse", f"{holiday.first_day} {holiday.last_day}")

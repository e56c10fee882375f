"""What can be printed, what that costs, and the words that go with a PDF."""

from bot.markup import bold, dotted, lines, paragraphs
from bot.messages import level_menus
from bot.messages.days import card, title, today_button
from bot.messages.level_menus import BACK, TO_VARIANTS, USUAL, VARIANTS
from bot.reply import Button, Document, Reply, action, in_rows
from service.club.attempts.scoring import clock_face
from service.club.calendar.puzzles import Listed
from service.club.play.attempts import Started
from service.club.play.lineups import Lineup
from service.club.play.printing import Printable
from service.puzzles.kind import Level
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Text


def menu(lineup: Lineup) -> Reply:
    if not lineup.slots:
        return card(lineup)
    puzzles = [action(slot.puzzle.level.title, "print", slot.puzzle.id) for slot in lineup.slots]
    return Reply(
        lines(bold(LocalDate(lineup.day.date)), Phrase("🖨 Which puzzle do you want as a PDF?")),
        [*in_rows(puzzles, 2), [action(Phrase("A fresh one for practice"), "printfresh")]],
    )


def practice_levels(variants: bool = False) -> Reply:
    def button(level: Level) -> Button:
        return action(level.title, "printfresh", level.name)

    question = Phrase("🖨 Which puzzle do you want as a PDF?")
    if variants:
        rows = [*level_menus.variant_rows(button), [action(BACK, "printfresh", USUAL)]]
        return Reply(paragraphs(question, level_menus.variant_rules()), rows)
    more = action(TO_VARIANTS, "printfresh", VARIANTS)
    return Reply(question, level_menus.usual_rows(button, 2, more))


def before_starting(puzzle: Listed) -> Reply:
    warning = Phrase(
        "The PDF shows the grid, so your clock starts as it is sent, and runs while you print."
    )
    go = action(Phrase("🖨 Start the clock and send it"), "printnow", puzzle.id)
    return Reply(lines(title(puzzle), warning), [[go], [action(Phrase("Not now"), "today")]])


def printed(printable: Printable, pdf: bytes, start: Started | None = None) -> Reply:
    """`start` is given if the player's attempt goes on from this file."""
    puzzle = printable.puzzle
    answer = (
        Phrase("When you are done, send your moves here.")
        if printable.by_moves
        else Phrase("When you are done, send the rows of your grid here.")
    )
    solution = Phrase("The solution is on the last page.")
    text = lines(
        title(puzzle),
        _clock(start) if start else None,
        answer if start else None,
        solution if printable.solution else None,
    )
    board = action(Phrase("🧩 Open it here"), "play", puzzle.id)
    return Reply(text, [[board, _another()]], document=_file(_name(puzzle), pdf))


def whole_day(lineup: Lineup, pdf: bytes) -> Reply:
    day = lineup.day.date
    text = lines(bold(LocalDate(day)), Phrase("The solutions come after the puzzles."))
    return Reply(text, [[today_button(), _another()]], document=_file(str(day), pdf))


def walkthrough(puzzle: Listed, pdf: bytes) -> Reply:
    text = dotted(title(puzzle), Phrase("Walk-through"))
    return Reply(text, [[today_button()]], document=_file(f"{_name(puzzle)}-steps", pdf))


def _clock(start: Started) -> Text | None:
    if not start.attempt.rules.contested:
        return None
    if start.is_new:
        return Phrase("⏱ Your clock is running.")
    return Phrase("⏱ Your clock is at {time}.", time=clock_face(start.attempt.elapsed_ms))


def _another() -> Button:
    return action(Phrase("🖨 Print another"), "printmenu")


def _name(puzzle: Listed) -> str:
    return f"{puzzle.day.date if puzzle.day else puzzle.id}-{puzzle.level.name}"


def _file(name: str, pdf: bytes) -> Document:
    return Document(f"puzzleday-{name}.pdf", pdf)

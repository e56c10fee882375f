"""An admin's own dailies that are not out yet."""

from bot.markup import Html, bold, dotted, lines, paragraphs, words
from bot.reply import Button, Reply, action, in_rows
from service.club.imports.waiting import Own, Waiting, page_of
from service.puzzles.catalogue import LEVELS
from service.text.phrases import Phrase, Plural, Text

HOW = Html(
    "Tap a number, or type <code>/waiting move 12 1</code>, <code>/waiting withdraw 12</code> or "
    "<code>/waiting withdraw all hard</code>."
)


def listing(found: Waiting, after_withdrawing: int | None = None) -> Reply:
    news = Phrase("#{id} is withdrawn.", id=after_withdrawing) if after_withdrawing else None
    if found.level is None:
        empty = Phrase("None of your own puzzles is waiting.")
        return Reply(lines(news, empty, Phrase("/import says how to bring some.")))
    title = dotted(bold(Phrase("Waiting puzzles")), _counted(found.level, found))
    numbers = [action(f"#{each.id}", "own", each.id) for each in found.puzzles]
    others = [
        action(_counted(level, found), "waiting", level)
        for level in found.counts
        if level != found.level
    ]
    turns = [
        action(arrow, "waiting", found.level, page)
        for arrow, page in (("◀", found.page - 1), ("▶", found.page + 1))
        if 1 <= page <= found.pages
    ]
    text = paragraphs(news, title, lines(*map(_row, found.puzzles)), HOW)
    return Reply(text, [*in_rows(numbers, 5), turns, *in_rows(others, 3)])


def one(puzzle: Own) -> Reply:
    at = puzzle.position or 0

    def to(label: Text, position: int) -> Button:
        return action(label, "own_move", puzzle.id, position)

    moves = [
        *([to(Phrase("⏫ First"), 1)] if at != 1 else []),
        *([to(Phrase("🔼 Earlier"), at - 1)] if at > 2 else []),
        *([to(Phrase("🔽 Later"), at + 1)] if at else []),
    ]
    withdraw = action(Phrase("Withdraw"), "own_drop", puzzle.id)
    back = action(Phrase("Back"), "waiting", puzzle.level, page_of(at or 1))
    return Reply(_row(puzzle), [moves, [withdraw, back]])


def withdrawn(count: int) -> Reply:
    return Reply(Plural("{count} puzzle is withdrawn.", "{count} puzzles are withdrawn.", count))


def _row(puzzle: Own) -> Text:
    position = f"{puzzle.position}." if puzzle.position else "📌"
    return words(position, bold(f"#{puzzle.id}"), puzzle.in_words)


def _counted(level: str, found: Waiting) -> Text:
    return Phrase("{level}: {count}", level=LEVELS[level].title, count=found.counts[level])

"""What the bot tells an admin of the puzzles that they bring."""

from gettext import NullTranslations

from bot.markup import Html, Plain, bold, lines, paragraphs, words
from bot.messages.specials import heading, note
from bot.reply import Button, Document, Reply, action
from service.club.imports.reading import LARGEST_FILE, MOST_PUZZLES
from service.club.imports.reports import Report, Tally
from service.text.phrases import Phrase, Plural

LINES_SHOWN = 15
WORDS_SHOWN = 100
BAR_WIDTH = 10


def waiting_button() -> Button:
    return action(Phrase("Waiting puzzles"), "waiting")


def how_to_import() -> Reply:
    how = Phrase(
        "Send me Sudokus, as text or as a file, and I ask what they are to become. With /import "
        "before them, or as the file's caption, they become the coming dailies of their levels."
    )
    limits = Phrase(
        "One a line, in blocks of rows, or as another program saved them. "
        "At most {count} puzzles and {size} KB.",
        count=MOST_PUZZLES,
        size=LARGEST_FILE // 1024,
    )
    variants = Phrase(
        "A Killer, jigsaw or diagonal Sudoku goes as f-puzzles JSON, or as a long link to "
        "f-puzzles or SudokuPad."
    )
    return Reply(paragraphs(how, limits, variants), [[waiting_button()]])


def how_to_make_a_special(has_puzzles: bool = False) -> Reply:
    first = None if has_puzzles else Phrase("First send me the puzzles, as a file or as text.")
    how = Html(
        "To publish them, send a message like this. Only its first line is needed.\n"
        "<pre>/special Spring Cup\nby Class 4B\non tomorrow\n3 days\nAny other line is the "
        "note.</pre>"
    )
    return Reply(paragraphs(lines(first, how), Phrase("Subscribers are told when it opens.")))


def offer(report: Report, unused: str = "") -> Reply:
    shown = Plain(" ".join(unused.split())[:WORDS_SHOWN])
    ignored = Phrase("I can make no use of “{words}”.", words=shown) if unused else None
    question = Plural(
        "That is {count} puzzle that you have not begun. What is it to become?",
        "That is {count} puzzles that you have not begun. What are they to become?",
        report.tally.total,
    )
    dailies = action(Phrase("📅 Coming dailies"), "dailies", report.id)
    special = action(Phrase("⭐ A special"), "as_special")
    text = lines(ignored, question, Phrase("Nothing changes until you choose."))
    return Reply(text, [[dailies, special]])


def progress(tally: Tally) -> Reply:
    filled = BAR_WIDTH * tally.done // tally.total
    bar = "▰" * filled + "▱" * (BAR_WIDTH - filled)
    return Reply(words(bar, f"{tally.done} / {tally.total}"), silent=True)


def report(found: Report, language: NullTranslations) -> Reply:
    """A long one comes with a file that has every line."""
    entries = [
        *(words("❌", each.in_words) for each in found.refused[:LINES_SHOWN]),
        *(words("✅", each.in_words) for each in found.accepted[:LINES_SHOWN]),
    ][:LINES_SHOWN]
    more = found.tally.total - len(entries)
    special = found.special
    seen = Phrase("You have seen them, so you can play them, but not for a rank.")
    text = paragraphs(
        bold(found.tally.in_words),
        lines(heading(special), note(special), special.when_open) if special else None,
        lines(*entries, Phrase("and {count} more", count=more) if more else None),
        seen if found.accepted else None,
    )
    whole = Document(f"import-{found.id}.txt", found.in_words.say(language).encode("utf-8-sig"))
    mend = special and action(Phrase("Mend or withdraw it"), "manage-special", special.id)
    return Reply(
        text,
        [[mend or waiting_button()]] if found.accepted else [],
        document=whole if more else None,
    )

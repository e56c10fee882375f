"""The walk-through, a picture at a time."""

from collections.abc import Sequence
from functools import partial
from gettext import NullTranslations

from bot.markup import Caption, Excerpt, Tag, bold, lines, paragraphs, words
from bot.messages.days import title, today_button
from bot.reply import Button, Picture, Reply, action
from service.club.play.hints import Walkthrough
from service.painting import png
from service.puzzles.drawing import Drawing, Look
from service.puzzles.frames import Frame, frames, pictured, scenes
from service.text.phrases import Phrase, Text

# More would push the picture off a phone.
STEPS_A_PAGE = 5
# Short enough, with its heading, to be the picture's caption.
LONGEST_PAGE = 880
SYMBOLS = {
    Look.USED: "🟣",
    Look.DENIED: "⚪",
    Look.STRONG: "━━",
    Look.WEAK: "╍╍",
    Look.STRUCK: "❌",
}


def steps_from(walkthrough: Walkthrough, first: int, language: NullTranslations) -> Reply:
    """The page that has this step, counted from 0. A hard step has a page to itself."""
    puzzle, every = walkthrough.puzzle, frames(walkthrough.steps)
    pages = scenes(every, STEPS_A_PAGE, lambda page: len(_told(page).say(language)) <= LONGEST_PAGE)
    index = sum(page[0].number <= first + 1 for page in pages) - 1
    page = pages[index]
    drawing = puzzle.kind.draw_step(walkthrough.grid, pictured(page))
    heading = lines(title(puzzle), _progress(page, len(every)))
    return Reply(
        Caption(
            paragraphs(heading, _told(page), key_of(drawing)),
            paragraphs(heading, _told(page)),
            paragraphs(heading, Excerpt(page[0].step.text, LONGEST_PAGE)),
        ),
        _buttons(puzzle.id, pages[:index], pages[index + 1 :]),
        Picture(partial(png.paint, drawing)),
    )


def key_of(drawing: Drawing) -> Text | None:
    """What the marks on its candidates mean."""
    entries = [words(SYMBOLS[look], meaning) for look, meaning in drawing.key if look in SYMBOLS]
    return Tag("i", lines(*entries)) if entries else None


def _told(page: Sequence[Frame]) -> Text:
    return paragraphs(*(lines(bold(frame.heading), frame.step.text) for frame in page))


def _progress(page: Sequence[Frame], total: int) -> Text:
    first, last = page[0].number, page[-1].number
    if first == last:
        return Phrase("Step {number} of {total}", number=first, total=total)
    return Phrase("Steps {first} to {last} of {total}", first=first, last=last, total=total)


def _buttons(
    puzzle_id: int, earlier: Sequence[list[Frame]], later: Sequence[list[Frame]]
) -> list[list[Button]]:
    def to_the_first(label: Text, pages: Sequence[list[Frame]]) -> list[Button]:
        return [action(label, "turn", puzzle_id, page[0].number - 1) for page in pages[:1]]

    harder = [page for page in later if page[0].leads_on]
    skip = to_the_first(Phrase("Next hard step"), [] if harder[:1] == later[:1] else harder)
    return [
        to_the_first(Phrase("‹ Back"), earlier[::-1]) + to_the_first(Phrase("Next steps ›"), later),
        [
            *skip,
            action(Phrase("🖨 Print"), "printsteps", puzzle_id),
            *([] if later else [today_button()]),
        ],
    ]

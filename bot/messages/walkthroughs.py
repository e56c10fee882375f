"""The walk-through, a page of steps at a time."""

from gettext import NullTranslations

from bot.boards import board_of
from bot.markup import bold, lines, paragraphs, words
from bot.messages.days import title
from bot.reply import Reply, action
from service.club.play.hints import Walkthrough
from service.text.phrases import Phrase, Text

STEPS_A_PAGE = 8
# Short enough, with its heading, to be the picture's caption.
LONGEST_PAGE = 950


def steps_from(walkthrough: Walkthrough, first: int, language: NullTranslations) -> Reply:
    """One page of steps, under the position at which the first of them starts."""
    steps = walkthrough.steps
    first = min(first, len(steps) - 1)
    page: list[Text] = []
    for number, step in enumerate(steps[first : first + STEPS_A_PAGE], first + 1):
        told = lines(bold(words(f"{number}.", step.title)), step.text)
        if page and len(paragraphs(*page, told).say(language)) > LONGEST_PAGE:
            break
        page.append(told)
    end = first + len(page)
    progress = Phrase(
        "Steps {first} to {last} of {total}", first=first + 1, last=end, total=len(steps)
    )
    more = action(Phrase("Next steps ›"), "steps", walkthrough.puzzle.id, end)
    view = board_of(walkthrough.puzzle).steps(walkthrough, steps[first:end])
    return Reply(
        paragraphs(lines(title(walkthrough.puzzle), progress, view.text), *page),
        [[more]] if end < len(steps) else [],
        view.picture,
    )

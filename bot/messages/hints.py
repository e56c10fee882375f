"""Hints, checks and the walk-through."""

from gettext import NullTranslations

from bot.boards import board_of
from bot.markup import Tag, bold, lines, paragraphs, words
from bot.messages.days import title
from bot.messages.play import help_buttons
from bot.reply import Reply, action
from service.club.attempts.scoring import HINT_PENALTY
from service.club.play.hints import Help, Walkthrough
from service.text.phrases import Phrase, Plural, Text

STEPS_A_PAGE = 8
# Short enough, with its heading, to be the picture's caption.
LONGEST_PAGE = 950


def helped(given: Help) -> list[Reply]:
    hint, attempt = given.hint, given.attempt
    view, tools = board_of(attempt.puzzle).hint(attempt, hint), help_buttons(attempt)
    told = lines(title(attempt.puzzle), words("💡", bold(hint.title)), hint.text)
    text = paragraphs(told, _cost(given))
    if not view.buttons:
        return [Reply(text, [tools], view.picture)]
    # A tap rewrites its message, and must not wipe out a hint that has been paid for.
    return [
        Reply(text, picture=view.picture),
        Reply(title(attempt.puzzle), [*view.buttons, tools]),
    ]


def _cost(given: Help) -> Text | None:
    left = given.attempt.hints_left
    if left is None:
        return None
    if not given.charged:
        return Tag("i", Phrase("Free: you have had this one, and it still applies."))
    cost = Plural(
        "+{seconds} s. You have {count} hint or check left.",
        "+{seconds} s. You have {count} hints or checks left.",
        left,
        seconds=HINT_PENALTY.seconds,
    )
    return Tag("i", cost)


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

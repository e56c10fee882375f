"""Hints and checks."""

from bot.boards import board_of
from bot.markup import Tag, bold, lines, paragraphs, words
from bot.messages.days import title
from bot.messages.play import help_buttons
from bot.reply import Reply
from service.club.attempts.scoring import HINT_PENALTY
from service.club.play.hints import Help
from service.text.phrases import Phrase, Plural, Text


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

"""What a puzzle adds to the usual rules, and what its setter says of it."""

from collections.abc import Sequence

from bot.markup import Excerpt, Plain, bold, dotted, lines, paragraphs, words
from bot.messages.days import title
from bot.reply import Button, Reply, action
from service.club.play.views import Attempt
from service.text.phrases import Phrase, Text

# With three variants' rules and the board's own words, this much still fits in a caption.
LONGEST_WITH_A_BOARD = 200
_ON_TOP = Phrase("The usual rules apply, and these:")
_SETTERS_RULES = bold(Phrase("The setter's rules"))


def has_any(attempt: Attempt) -> bool:
    return bool(attempt.rules_text or attempt.puzzle.kind.added_rules(attempt.grid))


def buttons(attempt: Attempt) -> list[Button]:
    return [action(Phrase("📜 Rules"), "rules", attempt.id)] if has_any(attempt) else []


def with_a_board(attempt: Attempt, new_rules: Sequence[Text]) -> list[Text]:
    told: list[Text] = [words("📜", bold(rule)) for rule in new_rules]
    if own := " ".join(attempt.rules_text.split()):
        told.append(dotted(_SETTERS_RULES, Plain(Excerpt(own, LONGEST_WITH_A_BOARD))))
    return told


def in_full(attempt: Attempt) -> Reply:
    added = attempt.puzzle.kind.added_rules(attempt.grid).values()
    own = lines(_SETTERS_RULES, Plain(attempt.rules_text)) if attempt.rules_text else None
    text = paragraphs(title(attempt.puzzle), lines(_ON_TOP, *added) if added else None, own)
    return Reply(text, [[action(Phrase("Keep playing"), "resume", attempt.id)]])

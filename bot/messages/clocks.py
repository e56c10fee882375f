"""A pause, and the question before a rank is given up for one."""

from bot.boards import board_of
from bot.markup import bold, lines, paragraphs, words
from bot.messages.days import title, today_button
from bot.reply import Button, Reply, action
from service.club.attempts.scoring import clock_face
from service.club.play.views import Attempt
from service.text.phrases import Phrase, Text

NO_PAUSE = Phrase("A ranked game cannot pause")


def pause_button(attempt: Attempt) -> Button:
    return action(Phrase("⏸ Pause"), "pause", attempt.id)


def paused(attempt: Attempt) -> Reply:
    view = board_of(attempt.puzzle).covered(attempt)
    note = Phrase("⏸ Paused at {time}.", time=clock_face(attempt.elapsed_ms))
    resume = action(Phrase("▶️ Resume"), "resume", attempt.id)
    text = lines(title(attempt.puzzle), note, attempt.rules.why_unranked)
    return Reply(text, [[resume], [today_button()]], view.picture)


def before_leaving(attempt: Attempt, why: Text, button: str) -> Reply:
    if attempt.rules.counts_for_streak:
        gain = Phrase(
            "Off the clock, you can pause, and hints are free and unlimited. "
            "This puzzle still counts for your streak."
        )
        cost = Phrase("It earns no rank and no points, and you cannot go back on the clock.")
    else:
        gain = Phrase("Off the clock, you can pause, and hints are free and unlimited.")
        cost = Phrase("It earns no rank, and you cannot go back on the clock.")
    text = paragraphs(lines(title(attempt.puzzle), words("⏱", why)), gain, bold(cost))
    choice = [
        [action(Phrase("Take it off the clock"), button, attempt.id)],
        [action(Phrase("Keep playing"), "play", attempt.puzzle.id)],
    ]
    return Reply(text, choice)

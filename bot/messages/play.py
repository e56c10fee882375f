"""A grid, and what comes of answering it."""

from collections.abc import Collection
from dataclasses import replace

from bot.boards import board_of
from bot.markup import lines, words
from bot.messages.days import title, today_button
from bot.messages.finish import solved, to_the_duel
from bot.reply import Button, Reply, action
from service.club.attempts.scoring import HINT_PENALTY, clock_face
from service.club.play.answers import Outcome
from service.club.play.attempts import Attempt, Started, State
from service.settings import MINI_APP_PATH
from service.text.phrases import Phrase, Text


def started(start: Started) -> Reply:
    attempt = start.attempt
    if attempt.result:
        return solved(attempt, attempt.result, again=True)
    if attempt.state is State.GIVEN_UP:
        return given_up(attempt)
    how = board_of(attempt.puzzle).how_to_answer(attempt)
    return position(attempt, lines(_clock(attempt, start.is_new), how))


def position(
    attempt: Attempt, note: Text | None, faults: Collection[int] = (), selected: int | None = None
) -> Reply:
    view = board_of(attempt.puzzle).position(attempt, faults, selected)
    app = Button(
        Phrase("📱 Open the board"), "open_app", f"{MINI_APP_PATH}?puzzle={attempt.puzzle.id}"
    )
    return Reply(
        lines(title(attempt.puzzle), view.text, note, _time_left(attempt)),
        [*view.buttons, help_buttons(attempt), [app, *to_the_duel(attempt)]],
        view.picture,
    )


def _time_left(attempt: Attempt) -> Text | None:
    if attempt.countdown is None or attempt.state is not State.OPEN:
        return None
    if attempt.countdown.left_ms <= 0:
        return words("⌛", Phrase("Time is up! Nothing is lost: you can still finish."))
    return Phrase("⏳ {time} left.", time=clock_face(attempt.countdown.left_ms))


def finished_board(attempt: Attempt) -> Reply:
    """What a board's message turns into, so that it has no button left to tap in vain."""
    note = Phrase("Solved!") if attempt.result else Phrase("You gave up on that puzzle.")
    return replace(position(attempt, note), buttons=())


def help_buttons(attempt: Attempt) -> list[Button]:
    hint = Phrase("💡 Hint (+{seconds} s if new)", seconds=HINT_PENALTY.seconds)
    offers = (
        (attempt.rules.hints, hint if attempt.hints_left else Phrase("💡 Hint"), "hint"),
        (attempt.rules.gives_up, Phrase("🏳 Give up"), "giveup"),
    )
    return [action(label, name, attempt.id) for allowed, label, name in offers if allowed]


def _clock(attempt: Attempt, is_new: bool) -> Text | None:
    if attempt.countdown:
        return None
    if not attempt.rules.contested:
        return Phrase("This one is not ranked, so take your time.")
    if is_new:
        return Phrase("⏱ Your clock is running.")
    return Phrase("⏱ Your clock is at {time}.", time=clock_face(attempt.elapsed_ms))


def judged(outcome: Outcome) -> Reply:
    attempt, judgement = outcome.attempt, outcome.judgement
    return position(attempt, judgement.message, judgement.cells)


def before_giving_up(attempt: Attempt) -> Reply:
    text = Phrase(
        "Give up? You will see the solution and how to reach it, but this puzzle will earn you "
        "no rank and will not count for your streak."
    )
    if attempt.duel_id:
        text = Phrase("Give up? You will see the solution, but you forfeit the duel.")
    choice = [
        action(Phrase("🏳 Yes, give up"), "surrender", attempt.id),
        action(Phrase("Keep playing"), "play", attempt.puzzle.id),
    ]
    return Reply(lines(title(attempt.puzzle), text), [choice])


def given_up(attempt: Attempt) -> Reply:
    view = board_of(attempt.puzzle).solution(attempt, attempt.solution or attempt.progress)
    return Reply(
        lines(
            title(attempt.puzzle),
            Phrase("You gave up on this one. Here is the solution."),
            view.text,
        ),
        [
            [action(Phrase("📖 Walk me through it"), "steps", attempt.puzzle.id, 0)],
            [today_button()],
        ],
        view.picture,
    )

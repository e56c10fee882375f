"""Time attack: the invitation, the grid in hand, and the score."""

from collections.abc import Collection

from bot.boards import board_of
from bot.markup import Html, Markup, bold, dotted, lines, paragraphs, words
from bot.messages.days import today_button
from bot.messages.leaderboards import isolated, with_own
from bot.reply import Reply, action
from service.club.attempts.scoring import clock_face
from service.club.boards.board import Page
from service.club.play.answers import Outcome
from service.club.time_attack.attack_bests import Best
from service.club.time_attack.time_attack import REPEATED
from service.club.time_attack.views import Run
from service.text.phrases import Phrase, Plural, Text

ATTACK = "attack"
TITLE = words("⚡", bold(Phrase("Time attack")))


def invitation(bests: Page[Best]) -> Reply:
    rules = Phrase("Solve as many minis as you can in five minutes. Each one brings the next.")
    rows = with_own(bests.entries, bests.me)
    board = lines(bold(Phrase("Best scores")), *map(_row, rows)) if rows else None
    start = action(Phrase("▶️ Start the clock"), ATTACK, "start")
    return Reply(paragraphs(lines(TITLE, rules), board), [[start]])


def _row(best: Best) -> Markup:
    row = dotted(words(f"{best.rank}.", isolated(best.name)), _figures(best))
    return bold(row) if best.is_me else row


def _figures(score: Best | Run) -> Text:
    time = clock_face(score.time_ms)
    return Plural("{count} mini in {time}", "{count} minis in {time}", score.solved, time=time)


def how_to_answer() -> Text:
    return Html(
        "Send back its rows of digits, or one cell as <code>r3c5 4</code>. "
        "Or tap a cell below, and then its digit."
    )


def standing(
    run: Run, note: Text | None, faults: Collection[int] = (), selected: int | None = None
) -> Reply:
    """The grid in hand with a note under it, or the score once there is none."""
    if run.sheet is None:
        return score(run)
    view = board_of(run.sheet.puzzle).position(run.sheet, faults, selected)
    heading = dotted(
        TITLE,
        Phrase("Grid {number}", number=run.number),
        Phrase("{time} left", time=clock_face(run.left_ms)),
    )
    stop = action(Phrase("🏁 End the run"), ATTACK, "stop", run.id)
    return Reply(lines(heading, view.text, note, run.remark), [*view.buttons, [stop]], view.picture)


def after(run: Run, outcome: Outcome | None) -> Reply:
    if outcome is None or outcome.repeated:
        return standing(run, REPEATED.message)
    if outcome.attempt.result:
        return standing(run, Phrase("✅ That makes {count}. Here is the next!", count=run.solved))
    return standing(run, outcome.judgement.message, outcome.judgement.cells)


def score(run: Run) -> Reply:
    best = run.best
    summary = lines(
        dotted(TITLE, Phrase("The run is over.")),
        bold(_figures(run)) if run.solved else Phrase("No mini solved this time."),
        run.remark,
        Phrase("🏅 A new record for you!") if run.new_record else None,
        best and Phrase("Your best: {score}, rank {rank}.", score=_figures(best), rank=best.rank),
    )
    onward = [
        action(Phrase("🔁 Play again"), ATTACK, "start"),
        action(Phrase("🏆 Best scores"), ATTACK, "board"),
    ]
    return Reply(summary, [onward, [today_button()]])

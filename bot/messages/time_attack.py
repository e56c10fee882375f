"""Time attack: the invitation, the grid in hand, and the score."""

from bot.boards import board_of
from bot.markup import Markup, bold, dotted, isolated, lines, paragraphs, words
from bot.messages.days import today_button
from bot.messages.leaderboards import with_own
from bot.reply import Reply, action
from service.club.attempts.scoring import clock_face
from service.club.boards.board import Page
from service.club.play.live_boards import LiveBoard
from service.club.time_attack.attack_bests import Best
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


def in_play(run: Run, board: LiveBoard, note: Text | None) -> Reply:
    view = board_of(board.attempt.puzzle).in_play(board, None)
    heading = dotted(
        TITLE,
        Phrase("Grid {number}", number=run.number),
        Phrase("{time} left", time=clock_face(run.left_ms)),
    )
    stop = action(Phrase("🏁 End the run"), ATTACK, "stop", run.id)
    rows = [*view.keys, view.tools, [*view.extras, stop]]
    return Reply(lines(heading, note, run.remark), rows, view.picture)


def opening(run: Run, board: LiveBoard | None) -> Reply:
    """A start that is handled again may find its run over."""
    if board is None:
        return score(run)
    return in_play(run, board, board_of(board.attempt.puzzle).how_to_answer(board.attempt))


def after_a_solve(run: Run) -> Text:
    return Phrase("✅ That makes {count}. Here is the next!", count=run.solved)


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

"""Judge what a player sends. No lock is held meanwhile, so a long answer keeps nobody waiting."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from service.club.attempts import timeline, timing
from service.club.attempts.modes import RULES
from service.club.attempts.tables import AttemptRow, State
from service.club.calendar.puzzles import contents_of
from service.club.core.club import Club
from service.club.core.errors import Conflict, Invalid
from service.club.core.refusals import refusal_as_invalid
from service.club.play import saving
from service.club.play.access import require_open
from service.club.play.views import Attempt, Sheet, view
from service.club.progress.crediting import SoFar
from service.db.base import Outdated
from service.puzzles.catalogue import KIND_OF
from service.puzzles.kind import Judgement, Verdict
from service.text.phrases import Phrase

LONGEST_NOTES = 2000
# A grid with all its borders and candidates is shorter. Reading a longer text is costly work.
LONGEST_QUICK_ANSWER = 2000


class OneStepOnly(Conflict):
    def __init__(self) -> None:
        super().__init__(Phrase("A drill asks for one step, so its grid is not filled in."))


@dataclass(frozen=True)
class ChatOrigin:
    """Of an answer that came by way of a chat, where it goes on from the board shown.

    It may be late, come twice, or be an edit of one that came before.
    """

    sent_at: datetime
    request: str
    message_id: int | None = None
    is_edit: bool = False


@dataclass(frozen=True)
class Outcome:
    judgement: Judgement
    attempt: Attempt
    before: Sheet
    repeated: bool = False
    """The attempt was solved before this answer came."""


def submit(
    club: Club, player_id: int, attempt_id: int, answer: str, origin: ChatOrigin | None = None
) -> Outcome:
    def play(attempt: AttemptRow, now: datetime) -> Judgement | None:
        is_solved = attempt.state is State.SOLVED
        if is_solved and _judge(club, attempt, answer).verdict is Verdict.SOLVED:
            return None
        require_open(attempt, now)
        base, judgement = _judge_in_turn(club, attempt, answer, origin)
        attempt.wrong_answers += judgement.verdict is Verdict.WRONG
        attempt.progress_before = base if origin else None
        attempt.last_message = origin.message_id if origin else attempt.last_message
        return judgement

    return _take_turn(club, player_id, attempt_id, origin, play)


def save(
    club: Club,
    player_id: int,
    attempt_id: int,
    position: str,
    notes: str | None = None,
    revision: int | None = None,
    origin: ChatOrigin | None = None,
) -> Outcome:
    """Keep a board as it stands, which may be the solution, or full and so a wrong answer.

    `revision` is the one that the board was built on: if there is a later one, nothing is kept.
    """
    if notes and (len(notes) > LONGEST_NOTES or not notes.isprintable()):
        raise Invalid(
            Phrase("Notes are one line of at most {count} characters.", count=LONGEST_NOTES)
        )

    def play(attempt: AttemptRow, now: datetime) -> Judgement | None:
        if revision is not None and (position, notes) == (attempt.progress, attempt.notes):
            return None  # A page sends its board as it closes, and again if it is only reloaded.
        require_open(attempt, now)
        if revision not in (None, attempt.revision):
            raise Conflict(Phrase("This puzzle has changed elsewhere."), revision=attempt.revision)
        attempt.notes, attempt.progress_before = attempt.notes if notes is None else notes, None
        judgement = _judge(club, attempt, position)
        is_new = judgement.progress != attempt.progress
        attempt.wrong_answers += is_new and judgement.verdict is Verdict.WRONG
        return judgement

    return _take_turn(club, player_id, attempt_id, origin, play)


def read(club: Club, player_id: int, attempt_id: int, answer: str) -> str:
    """The position that an answer would leave. Nothing is kept, and nothing is given away."""
    attempt, _ = _to_fill_in(club, player_id, attempt_id)
    return _judge(club, attempt, answer).progress


def _to_fill_in(club: Club, player_id: int, attempt_id: int) -> tuple[AttemptRow, SoFar]:
    attempt, so_far = saving.read(club, player_id, attempt_id)
    if RULES[attempt.mode].one_step:
        raise OneStepOnly
    return attempt, so_far


def _take_turn(
    club: Club,
    player_id: int,
    attempt_id: int,
    origin: ChatOrigin | None,
    play: Callable[[AttemptRow, datetime], Judgement | None],
) -> Outcome:
    """`play` returns None for an answer that has been taken already."""
    arrived_at = club.now()
    while True:
        attempt, so_far = _to_fill_in(club, player_id, attempt_id)
        now = _when_sent(attempt, origin, arrived_at)
        before = Sheet(attempt.progress, attempt.notes)
        delivered_again = origin is not None and origin.request == attempt.last_request
        if delivered_again or (judgement := play(attempt, now)) is None:
            with club.database.read() as session:
                seen = view(session, attempt, now)
            repeated = seen.state is State.SOLVED and not delivered_again
            return Outcome(_judge(club, attempt, attempt.progress), seen, before, repeated)
        if origin:  # Other clients keep their notes themselves.
            kind = KIND_OF[attempt.puzzle.level]
            attempt.notes = kind.notes_after(
                attempt.puzzle.grid, attempt.notes, attempt.progress, judgement.progress
            )
        timeline.record(attempt, judgement.progress, now)
        attempt.progress, attempt.revision = judgement.progress, attempt.revision + 1
        attempt.last_request = origin.request if origin else attempt.last_request
        attempt.touch(now)
        if judgement.verdict is Verdict.SOLVED:
            attempt.state = State.SOLVED
            timing.stop(attempt, club.now(), at=now)
        with suppress(Outdated):
            return Outcome(judgement, saving.store(club, attempt, so_far, now), before)


def _when_sent(attempt: AttemptRow, origin: ChatOrigin | None, now: datetime) -> datetime:
    """That is what counts: a busy server must not cost the player time.

    Nobody answers before the start. If Telegram says so, the server's clock is ahead of its own.
    """
    return min(now, origin.sent_at) if origin and origin.sent_at > attempt.started_at else now


def _judge_in_turn(
    club: Club, attempt: AttemptRow, answer: str, origin: ChatOrigin | None
) -> tuple[str, Judgement]:
    """The progress that an answer goes on from, and what comes of it."""
    if origin is None:
        return attempt.progress, _judge(club, attempt, answer)
    edited, last = origin.message_id if origin.is_edit else None, attempt.last_message
    if edited is None or last is None or edited > last:
        return attempt.progress, _judge(club, attempt, answer, going_on_from=attempt.progress)
    if edited == last and attempt.progress_before:
        return attempt.progress_before, _judge(club, attempt, answer, attempt.progress_before)
    with suppress(Invalid):
        if (whole := _judge(club, attempt, answer)).verdict is Verdict.SOLVED:
            return attempt.progress, whole
    raise Conflict(Phrase("You have played on since that message. Send the change as a new one."))


def _judge(
    club: Club, attempt: AttemptRow, answer: str, going_on_from: str | None = None
) -> Judgement:
    judge, progress = KIND_OF[attempt.puzzle.level].judge, going_on_from or attempt.progress
    case = (contents_of(attempt.puzzle), progress, answer, going_on_from is not None)
    with refusal_as_invalid():
        # A board that has been saved is never refused as costly, however long its moves run.
        is_long = len(answer) > len(progress) + LONGEST_QUICK_ANSWER
        return club.costly.run_if(is_long, judge, *case)

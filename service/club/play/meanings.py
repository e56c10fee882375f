"""Whether a chat message is one answer to one puzzle, or is to be asked about, or is just talk."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta

from service.club.attempts.tables import AttemptRow, State
from service.club.calendar.puzzles import contents_of
from service.club.core.club import Club
from service.club.core.errors import Invalid, NotFound
from service.club.play import recognising
from service.club.play.answers import LONGEST_QUICK_ANSWER, ChatOrigin
from service.club.play.attempts import ATTENTION_SPAN
from service.puzzles.catalogue import KIND_OF, LEVELS
from service.puzzles.kind import Refusal
from service.puzzles.readings import NoAnswer, Unclear
from service.text.phrases import Paragraph, Phrase, Text

TIME_TO_CHOOSE = timedelta(minutes=1)
WHICH = Phrase("That can mean more than one thing. Which do you mean?")


@dataclass(frozen=True)
class Meaning:
    attempt_id: int
    revision: int
    label: Text
    answer: str


class Question(Invalid):
    def __init__(self, reason: Text, meanings: Sequence[Meaning]) -> None:
        super().__init__(reason)
        self.meanings = tuple(meanings)


class Talk(Invalid):
    """The message is not meant for a puzzle."""


def attempt_answered(
    club: Club, player_id: int, text: str, quoted_id: int | None, origin: ChatOrigin | None
) -> int:
    """The attempt to submit the text to. Raises `Question` or `Talk` if there is no such one."""
    recent = recognising.recent_attempts(club, player_id)
    try:
        attempt_id = recognising.pick(club, recent, text, quoted_id, origin)
    except NotFound:
        if any(map(str.isdigit, text)):
            raise
        raise Talk(Phrase("I am no good at talk, and you have no puzzle under way.")) from None
    attempt = next((each for each in recent if each.id == attempt_id), None)
    if attempt and _may_be_unclear(attempt, text, origin):
        is_addressed = quoted_id or (origin and origin.is_edit)
        _require_clear(attempt, None if is_addressed else _other_kind(club, recent, attempt), text)
    return attempt_id


def as_play(club: Club, player_id: int, text: str) -> list[Meaning]:
    """What a text would do to the puzzle that the player is at, if it is not meant otherwise."""
    latest = recognising.recent_attempts(club, player_id)[:1]
    at_hand = next((attempt for attempt in latest if _is_at_hand(club, attempt)), None)
    return _offers(at_hand, text)


def chosen(
    club: Club, player_id: int, attempt_id: int, revision: int, asked: ChatOrigin
) -> ChatOrigin | None:
    """A prompt choice counts from when the question was asked, unless play went on meanwhile.

    None if another puzzle has been chosen already.
    """
    recent = recognising.recent_attempts(club, player_id)
    if any(each.last_request == asked.request and each.id != attempt_id for each in recent):
        return None
    is_unchanged = any((each.id, each.revision) == (attempt_id, revision) for each in recent)
    is_prompt = club.now() - asked.sent_at <= TIME_TO_CHOOSE
    return asked if is_unchanged and is_prompt else replace(asked, sent_at=club.now())


def _may_be_unclear(attempt: AttemptRow, text: str, origin: ChatOrigin | None) -> bool:
    return (
        attempt.state is State.OPEN
        and len(text) <= LONGEST_QUICK_ANSWER
        and not (origin and origin.request == attempt.last_request)
        and KIND_OF[attempt.puzzle.level].likeness(contents_of(attempt.puzzle), text) is None
    )


def _require_clear(attempt: AttemptRow, other: AttemptRow | None, text: str) -> None:
    offers = _offers(other, text)
    try:
        _try(attempt, text)
    except Unclear as unclear:
        meanings = [*_readings(attempt, unclear), *offers]
        raise Question(
            WHICH if meanings[1:] else Phrase("Is this what you mean?"), meanings
        ) from None
    except Refusal as refusal:
        is_talk = isinstance(refusal, NoAnswer)
        if offers:
            elsewhere = Phrase("Is it meant for your other puzzle?")
            reason = elsewhere if is_talk else Paragraph([refusal.reason, elsewhere])
            raise Question(reason, offers) from None
        if is_talk:
            raise Talk(
                Phrase("I found no move in that, so your puzzle is as you left it.")
            ) from None
    else:
        # Any three digits may name a cell, but they are seldom three possible moves by chance.
        if offers and not _takes_moves(attempt):
            raise Question(WHICH, [_plainly(attempt, text), *offers])


def _other_kind(club: Club, recent: list[AttemptRow], attempt: AttemptRow) -> AttemptRow | None:
    kind = KIND_OF[attempt.puzzle.level]
    others = (each for each in recent if KIND_OF[each.puzzle.level] is not kind)
    return next((each for each in others if _is_at_hand(club, each)), None)


def _is_at_hand(club: Club, attempt: AttemptRow) -> bool:
    now = club.now()
    is_open = attempt.state is State.OPEN and not (attempt.ends_at and attempt.ends_at <= now)
    return is_open and now - attempt.touched_at < ATTENTION_SPAN


def _offers(attempt: AttemptRow | None, text: str) -> list[Meaning]:
    if attempt is None:
        return []
    with suppress(Refusal):
        try:
            _try(attempt, text)
        except Unclear as unclear:
            return _readings(attempt, unclear)
        return [_plainly(attempt, text)]
    return []


def _try(attempt: AttemptRow, text: str) -> None:
    """Only a refusal is of interest: the verdict would be a free check."""
    KIND_OF[attempt.puzzle.level].judge(contents_of(attempt.puzzle), attempt.progress, text, True)


def _takes_moves(attempt: AttemptRow) -> bool:
    return KIND_OF[attempt.puzzle.level].moves_made(attempt.progress) is not None


def _plainly(attempt: AttemptRow, text: str) -> Meaning:
    level = LEVELS[attempt.puzzle.level].title
    label = (
        Phrase("Move in {level}", level=level)
        if _takes_moves(attempt)
        else Phrase("Enter in {level}", level=level)
    )
    return Meaning(attempt.id, attempt.revision, label, text)


def _readings(attempt: AttemptRow, unclear: Unclear) -> list[Meaning]:
    return [
        Meaning(attempt.id, attempt.revision, each.label, each.answer) for each in unclear.readings
    ]

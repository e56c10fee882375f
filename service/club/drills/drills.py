"""Look at a drill, and answer it. The first answer that can be read ends it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.attempts import timing
from service.club.attempts.tables import AttemptRow, State
from service.club.calendar.puzzles import contents_of
from service.club.core.club import Club
from service.club.core.errors import Conflict, NotFound
from service.club.core.refusals import refusal_as_invalid
from service.club.drills import mastery
from service.club.drills.mastery import Mastery, Skill
from service.club.drills.tables import DrillRow
from service.club.play import attempts, hints
from service.club.play.access import own_attempt
from service.club.play.views import Attempt, view
from service.db.base import is_id
from service.puzzles.catalogue import DRILLS, LEVELS
from service.puzzles.drawing import Drawing
from service.puzzles.drills import Exercise, Finding, Topic
from service.puzzles.hint import Depth, Hint
from service.text.phrases import Paragraph, Phrase, Text


class Over(Conflict):
    def __init__(self) -> None:
        super().__init__(Phrase("That drill is over. The next one is ready when you are."))


@dataclass(frozen=True)
class Drill:
    attempt: Attempt
    exercise: Exercise
    answer: str
    finding: Finding | None
    """None while it is open."""
    hint: Hint | None
    mastery: Mastery

    @property
    def skill(self) -> Skill:
        return self.mastery.skills[self.exercise.puzzle.techniques[0]]

    @property
    def topic(self) -> Topic:
        return self.skill.topic

    @property
    def verdict(self) -> Text:
        told = [self.finding.message] if self.finding else []
        if self.attempt.state is State.SOLVED and self.attempt.hints_taken:
            told.append(Phrase("With a hint, it does not count towards mastery."))
        return Paragraph(told)

    @property
    def drawing(self) -> Drawing:
        return DRILLS.draw(self.exercise, self.finding.step if self.finding else self.hint)

    @property
    def next_depth(self) -> Depth | None:
        """Of the hint on offer. To be shown the step itself is to give up."""
        depth = self.hint.depth.further if self.hint else Depth.WHERE
        return None if depth is Depth.STEP else depth


def look(club: Club, player_id: int, attempt_id: int) -> Drill:
    with club.database.read() as session:
        row, drill = _own_drill(session, player_id, attempt_id)
        attempt, exercise = view(session, row, club.now()), _exercise(row)
        known = mastery.mastery_in(session, player_id, club.now())
    finding = hint = None
    if drill.answer:
        finding = _judge(club, exercise, drill.answer)
    elif attempt.state is not State.OPEN:
        finding = Finding(False, Phrase("Here it is."), DRILLS.step(exercise))
    elif attempt.hints_taken:
        hint = next(iter(hints.quote(club, player_id, attempt_id).in_hand), None)
    return Drill(attempt, exercise, drill.answer, finding, hint, known)


def answer(club: Club, player_id: int, attempt_id: int, typed: str) -> Drill:
    """The same answer again gets the same verdict, and counts once."""
    with club.database.read() as session:
        exercise = _exercise(_own_drill(session, player_id, attempt_id)[0])
    with refusal_as_invalid():
        spelled = DRILLS.read(exercise, typed)
    is_right = _judge(club, exercise, spelled).right
    with club.database.write() as session:
        now, (attempt, drill) = club.now(), _own_drill(session, player_id, attempt_id, lock=True)
        if attempt.state is State.OPEN:
            drill.answer = spelled
            timing.stop(attempt, now)
            attempt.state = State.SOLVED if is_right else State.GIVEN_UP
            attempt.wrong_answers += not is_right
            attempt.touch(now)
            mastery.note(session, attempt, now)
        elif drill.answer != spelled:
            raise Over
    return look(club, player_id, attempt_id)


def nudge(club: Club, player_id: int, attempt_id: int, depth: Depth) -> Drill:
    if look(club, player_id, attempt_id).finding is None:
        hints.hint(club, player_id, attempt_id, depth)
    return look(club, player_id, attempt_id)


def give_up(club: Club, player_id: int, attempt_id: int) -> Drill:
    if look(club, player_id, attempt_id).finding is None:
        attempts.give_up(club, player_id, attempt_id)
    return look(club, player_id, attempt_id)


def at_puzzle(club: Club, player_id: int | None, puzzle_id: int) -> int | None:
    theirs = select(AttemptRow.id).filter_by(player_id=player_id, puzzle_id=puzzle_id)
    with club.database.glance() as connection:
        return connection.scalar(theirs.join(DrillRow)) if is_id(puzzle_id) else None


def seat(session: Session, puzzle_id: int, player_id: int) -> None:
    """Its puzzle is for nobody to start, print or walk through: only its attempt leads to it."""


@contextmanager
def finishing(club: Club, contest_id: int, attempt_id: int) -> Iterator[Session]:
    with club.database.write() as session:
        player_id = session.scalar(select(AttemptRow.player_id).filter_by(id=attempt_id))
        attempt = own_attempt(session, player_id or 0, attempt_id, lock=True)
        was_open = attempt.state is State.OPEN
        yield session
        if was_open:
            mastery.note(session, attempt, club.now())


def _own_drill(
    session: Session, player_id: int, attempt_id: int, lock: bool = False
) -> tuple[AttemptRow, DrillRow]:
    if lock:
        own_attempt(session, player_id, attempt_id, lock=True)
    theirs = select(AttemptRow, DrillRow).filter_by(id=attempt_id, player_id=player_id)
    found = is_id(attempt_id) and session.execute(theirs.join_from(AttemptRow, DrillRow)).first()
    if not found:
        raise NotFound(Phrase("You have no such drill. They are kept for a week."))
    return found[0], found[1]


def _exercise(attempt: AttemptRow) -> Exercise:
    return Exercise(contents_of(attempt.puzzle), attempt.notes)


def _judge(club: Club, exercise: Exercise, spelled: str) -> Finding:
    if LEVELS[exercise.puzzle.level].slow_hints:
        return club.costly.cached(DRILLS.judge, exercise, spelled)
    return DRILLS.judge(exercise, spelled)

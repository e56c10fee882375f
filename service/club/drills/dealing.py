"""Deal a player their next exercise at a technique."""

from datetime import datetime

from sqlalchemy import select, union_all
from sqlalchemy.orm import Session

from service.club.attempts.tables import IS_OPEN, AttemptRow, Mode
from service.club.calendar.publish import store_undated
from service.club.calendar.special_tables import SpecialRow
from service.club.calendar.tables import DayRow, OwnPuzzleRow, Purpose, PuzzleRow
from service.club.core.club import Club
from service.club.core.errors import Conflict
from service.club.core.refusals import refusal_as_invalid
from service.club.drills import mastery
from service.club.drills.tables import DrillRow, SkillRow
from service.club.play import attempts
from service.club.players.players import find_player
from service.puzzles.catalogue import DRILLS
from service.puzzles.drills import Exercise
from service.text.phrases import Phrase

MOST_SKIPPED = 30


def deal(
    club: Club, player_id: int, technique: str | None, asked_in_chat_at: datetime | None = None
) -> int:
    """The id of the attempt. With no technique, it is of the one that is suggested.

    A chat's request may come twice: the second time, it gets the same drill.
    """
    slug = _slug_of(club, player_id, technique)
    while True:
        with club.database.read() as session:
            if asked_in_chat_at and (
                dealt := _dealt_since(session, player_id, slug, asked_in_chat_at)
            ):
                return dealt
            as_read = session.scalar(
                select(SkillRow.next_number).filter_by(player_id=player_id, technique=slug)
            )
        first = club.random.randrange(DRILLS.variety(slug)) if as_read is None else as_read
        number, exercise = _first_harmless(club, slug, first)
        with club.database.write() as session:
            find_player(session, player_id, lock=True)
            skill = session.get(SkillRow, (player_id, slug))
            if (skill.next_number if skill else None) == as_read:
                session.merge(SkillRow(player_id=player_id, technique=slug, next_number=number + 1))
                return _begin(session, player_id, exercise, club.now(), bool(asked_in_chat_at))


def _slug_of(club: Club, player_id: int, technique: str | None) -> str:
    if technique is None:
        return mastery.mastery(club, player_id).suggested.topic.slug
    with refusal_as_invalid():
        return DRILLS.topic_named(technique).slug


def _dealt_since(session: Session, player_id: int, slug: str, since: datetime) -> int | None:
    theirs = select(AttemptRow).filter_by(player_id=player_id, mode=Mode.DRILL).where(IS_OPEN)
    recent = theirs.join(DrillRow).where(DrillRow.in_chat, AttemptRow.started_at >= since)
    return next((row.id for row in session.scalars(recent) if slug in row.puzzle.techniques), None)


def _first_harmless(club: Club, slug: str, first: int) -> tuple[int, Exercise]:
    """The bank is public, so an organiser may have made a daily or a special of a position."""
    still_secret = union_all(
        *(
            select(PuzzleRow.solution).join(window).where(window.closes_at > club.now())
            for window in (DayRow, SpecialRow)
        ),
        select(PuzzleRow.solution).join(OwnPuzzleRow).where(PuzzleRow.day.is_(None)),
    ).subquery()
    for number in range(first, first + MOST_SKIPPED):
        if dealt := DRILLS.deal(slug, number):
            spoiled = select(still_secret).where(still_secret.c.solution.in_(dealt.gives_away))
            with club.database.glance() as connection:
                if connection.scalar(spoiled.limit(1)) is None:
                    return number, dealt.exercise
    raise Conflict(Phrase("There is no drill for this technique just now. Try another."))


def _begin(
    session: Session, player_id: int, exercise: Exercise, now: datetime, in_chat: bool
) -> int:
    [puzzle_id] = store_undated(session, [exercise.puzzle], Purpose.DRILL, now)
    puzzle = session.get_one(PuzzleRow, puzzle_id)
    attempt = attempts.begin(session, player_id, puzzle, now, notes=exercise.notes)
    # It is a contest of one attempt, so that giving up counts as a miss: see `drills.finishing`.
    attempt.contest_id = attempt.id
    session.add(DrillRow(attempt_id=attempt.id, in_chat=in_chat))
    return attempt.id

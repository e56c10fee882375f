"""The story of a group's day: who has taken the lead, a streak's milestone, a new winner.

Its lines are told in a few chapters, each of them one message. Once those are used up, further
lines are added to the last.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from sqlalchemy import delete, exists, select, update
from sqlalchemy.orm import Session

from service.club.boards.board import HELD, value_of
from service.club.boards.tables import ScoreRow
from service.club.calendar.days import ONE_DAY, find_today
from service.club.calendar.puzzles import lineup_order
from service.club.calendar.tables import PuzzleRow
from service.club.core.chores import Chore, in_batches
from service.club.core.club import Club
from service.club.leagues.league_boards import members_of
from service.club.leagues.tables import Event as Event
from service.club.leagues.tables import GroupRow, LeagueRow, LineRow, Story
from service.club.messaging import posts
from service.club.messaging.tables import PostRow
from service.club.players.naming import PERSON, Company, Person
from service.club.players.players import lock_players
from service.club.players.tables import PlayerRow
from service.club.progress import board_list
from service.club.progress.standing import Standing
from service.club.progress.tables import ResultRow
from service.puzzles.catalogue import LEVELS
from service.puzzles.kind import Level
from service.text.phrases import Text

MOST_CHAPTERS = 3
LONGEST_CHAPTER = 10
MILESTONES = (7, 14, 30, 50, 365, *range(100, 10_000, 100))
# A streak that reaches a milestone by catching up may stand there for two days' stories.
TOLD_LATELY = timedelta(days=2)
# The group's own message says the same, so the lines are kept for as long as it can be rewritten.
KEPT_FOR = posts.KEPT_FOR


@dataclass(frozen=True)
class Line:
    event: Event
    name: str | Text
    level: Level | None
    value: int
    """A score, or a streak's length."""


@dataclass(frozen=True)
class Chapter:
    day: date
    lines: tuple[Line, ...]
    company: Company


def morning_view(day: date) -> str:
    return f"morning:{day}:{day - ONE_DAY}"


def catch_up(club: Club, group_id: int, day: date) -> None:
    """Note what has happened since the last time, and tell as much as the group has asked for."""
    now = club.now()
    with club.database.read() as session:
        chat_id = session.scalars(select(LeagueRow.chat_id).filter_by(id=group_id)).one()
        story = session.get_one(GroupRow, group_id).story
        so_far = session.scalars(
            select(LineRow).filter_by(league_id=group_id, day=day).order_by(LineRow.id)
        ).all()
        is_today = day == find_today(session, now, club.zone).date
        next_post = select(PostRow.id).filter_by(chat_id=chat_id, view=morning_view(day + ONE_DAY))
        winners_named = session.scalar(next_post.limit(1)) is not None
        event = Event.WINNER if winners_named else Event.LEAD
        is_wanted = story is not Story.OFF if winners_named else story is Story.ALL and is_today
        news = list(_new_leaders(session, group_id, day, event, so_far))
        to_tell = [line for line, is_news in news if is_news and is_wanted]
        streaks = _milestones(session, group_id, day) if story is Story.ALL and is_today else []
    lines, to_tell = [*(line for line, _ in news), *streaks], [*to_tell, *streaks]
    if not lines or chat_id is None:
        return
    chapter = _next_chapter(so_far, winners_named)
    for line in to_tell:
        line.chapter = chapter
    with club.database.write() as session:
        present = lock_players(session, [line.player_id for line in lines])
        session.add_all(line for line in lines if line.player_id in present)
        posts.refresh(session, chat_id, morning_view(day + ONE_DAY), now)
        if to_tell:
            posts.publish(session, chat_id, f"story:{day}:{chapter}", now)


def _new_leaders(
    session: Session, group_id: int, day: date, event: Event, so_far: Sequence[LineRow]
) -> Iterator[tuple[LineRow, bool]]:
    """Each with whether it is news. To be the first is none, nor is a lead that falls to one."""
    known = {line.puzzle_id: line for line in so_far}
    puzzles = session.scalars(select(PuzzleRow).filter_by(day=day, retired_at=None))
    for puzzle in sorted(puzzles, key=lineup_order):
        best = session.execute(
            select(ScoreRow.player_id, ScoreRow.score, PlayerRow.hidden)
            .join(PlayerRow)
            .where(ScoreRow.board == board_list.of_puzzle(puzzle.id).key, ScoreRow.score < HELD)
            .where(ScoreRow.player_id.in_(members_of(group_id)))
            .order_by(ScoreRow.score, ScoreRow.entry)
            .limit(1)
        ).first()
        last = known.get(puzzle.id)
        if best is None or (last and last.player_id == best.player_id):
            continue
        player_id, score, hidden = best
        line = LineRow(league_id=group_id, day=day, event=event, player_id=player_id, value=score)
        line.puzzle_id = puzzle.id
        overtakes = last is not None and score < last.value
        succeeds = last is not None and event is Event.WINNER and score != last.value
        yield line, (overtakes or succeeds) and not hidden


def _milestones(session: Session, group_id: int, day: date) -> list[LineRow]:
    """Of the members who have a ranked result that day."""
    has_solved = exists().where(
        ResultRow.player_id == ScoreRow.player_id,
        ResultRow.streak_day == day,
        ResultRow.standing == Standing.RANKED,
    )
    streaks = (
        select(ScoreRow.player_id, ScoreRow.score)
        .join(PlayerRow)
        .where(ScoreRow.board == board_list.STREAKS.key, has_solved, ~PlayerRow.hidden)
        .where(ScoreRow.player_id.in_(members_of(group_id)))
        .order_by(ScoreRow.score, ScoreRow.player_id)
    )
    told = select(LineRow.player_id, LineRow.value).filter_by(
        league_id=group_id, event=Event.STREAK
    )
    lately = {tuple(row) for row in session.execute(told.where(LineRow.day >= day - TOLD_LATELY))}
    return [
        LineRow(league_id=group_id, day=day, event=Event.STREAK, player_id=player_id, value=days)
        for player_id, score in session.execute(streaks)
        if (days := value_of(score)) in MILESTONES and (player_id, days) not in lately
    ]


def _next_chapter(so_far: Sequence[LineRow], of_winners: bool) -> int:
    """New winners have chapters of their own, since they come on the next day."""
    told = {line.chapter: line.event is Event.WINNER for line in so_far if line.chapter}
    alike = [number for number, is_of_winners in told.items() if is_of_winners == of_winners]
    return max(alike) if len(alike) >= MOST_CHAPTERS else max(told, default=0) + 1


def chapter(club: Club, group_id: int, day: date, number: int) -> Chapter:
    """As it can be told now: without those who are hidden, and results that no longer rank."""
    still_ranks = exists().where(
        ResultRow.player_id == LineRow.player_id,
        (ResultRow.puzzle_id == LineRow.puzzle_id)
        | (LineRow.puzzle_id.is_(None) & (ResultRow.streak_day == day)),
        ResultRow.standing == Standing.RANKED,
    )
    told = (
        select(LineRow, PuzzleRow.level, *PERSON)
        .where(LineRow.league_id == group_id, LineRow.day == day, LineRow.chapter == number)
        .join(PlayerRow, PlayerRow.id == LineRow.player_id)
        .outerjoin(PuzzleRow, PuzzleRow.id == LineRow.puzzle_id)
        .where(still_ranks)
        .order_by(LineRow.id)
    )
    with club.database.read() as session:
        rows = [(row[0], row[1], Person._make(row[2:])) for row in session.execute(told)]
    company = Company([person for _, _, person in rows], None)
    lines = [
        Line(line.event, company.name_of(person), LEVELS.get(level), line.value)
        for line, level, person in rows
        if not person.hidden
    ]
    return Chapter(day, tuple(lines[-LONGEST_CHAPTER:]), company)


def chores(club: Club) -> Iterator[Chore]:
    old = select(LineRow.id).where(LineRow.day < (club.now() - KEPT_FOR).date())
    yield in_batches(
        old.order_by(LineRow.day),
        lambda session, batch: session.execute(delete(LineRow).where(LineRow.id.in_(batch))),
    )


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    session.execute(update(LineRow).filter_by(player_id=from_id).values(player_id=to_id))


def export(session: Session, player_id: int) -> dict[str, Any]:
    theirs = select(LineRow).filter_by(player_id=player_id).order_by(LineRow.id)
    return {"group_stories": [row.as_dict() for row in session.scalars(theirs)]}

"""Groups and channels: who is on their boards, and the standings message that follows a board."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from sqlalchemy import ColumnElement, delete, select, true, tuple_, update
from sqlalchemy.orm import Session

from service.club.calendar.days import ONE_DAY, find_day
from service.club.calendar.tables import PuzzleRow
from service.club.core.chores import Chore, in_batches
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.leagues.league_boards import members_of
from service.club.leagues.tables import GroupRow, LeagueRow, MemberRow, SightingRow
from service.club.messaging import leases, outbox, posts
from service.club.messaging.chats import locked_chat
from service.club.messaging.tables import (
    DeliveryRow,
    Fate,
    MentionRow,
    PostRow,
    Topic,
)
from service.club.players.names import borrowed_title
from service.club.players.players import find_player
from service.club.players.tables import PlayerRow
from service.club.progress import tallies
from service.club.progress.period_boards import Period, PeriodBoard, find_board
from service.club.progress.puzzle_boards import PuzzleBoard, find_day_boards
from service.club.progress.standing import Standing
from service.club.progress.tables import IS_UNPOSTED, ResultRow
from service.db.base import is_id
from service.db.database import upsert

BETWEEN_EDITS = timedelta(minutes=1)
CHAMPIONSHIP_VIEW = "championship"
IS_VOID = ResultRow.standing == Standing.VOID


@dataclass(frozen=True)
class Group:
    id: int
    chat_id: int
    title: str


def register(club: Club, chat_id: int, title: str, language: str | None) -> Group:
    """Until its admins choose, a group speaks the language of whoever first spoke to the bot."""
    with club.database.write() as session:
        chat = locked_chat(session, chat_id)
        chat.language = chat.language or language
        row = session.scalar(select(LeagueRow).filter_by(chat_id=chat_id)) or LeagueRow(
            chat_id=chat_id
        )
        row.title = borrowed_title(title)
        session.add(row)
        session.flush()
        group = session.get(GroupRow, row.id) or GroupRow(league_id=row.id)
        group.asked_up_to = group.asked_up_to or 0
        session.add(group)
        return Group(row.id, chat_id, row.title)


def find(club: Club, group_id: int) -> Group | None:
    with club.database.read() as session:
        row = session.get(LeagueRow, group_id) if is_id(group_id) else None
        return Group(row.id, row.chat_id, row.title) if row and row.chat_id else None


def at_chat(club: Club, chat_id: int) -> Group | None:
    with club.database.read() as session:
        row = session.scalar(select(LeagueRow).filter_by(chat_id=chat_id))
        return Group(row.id, chat_id, row.title) if row else None


def channels_of(club: Club, telegram_id: int) -> tuple[Group, ...]:
    on_board = select(MemberRow.league_id).join(PlayerRow).filter_by(telegram_id=telegram_id)
    seen = select(SightingRow.league_id).filter_by(telegram_id=telegram_id)
    return all_that(club, GroupRow.is_channel == true(), LeagueRow.id.in_(on_board.union(seen)))


def all_that(club: Club, *which: ColumnElement[bool]) -> tuple[Group, ...]:
    found = select(LeagueRow).join(GroupRow).where(*which).order_by(LeagueRow.id)
    with club.database.read() as session:
        rows = session.scalars(found)
        return tuple(Group(row.id, row.chat_id, row.title) for row in rows if row.chat_id)


def join(club: Club, group: Group, player_id: int) -> bool:
    """For a player whom Telegram lists as a member; whether they are new to the board."""
    with club.database.write() as session:
        telegram_id = find_player(session, player_id, lock=True).telegram_id
        seen = update(SightingRow).filter_by(league_id=group.id, telegram_id=telegram_id)
        session.execute(seen.values(stays_off=False))
        joined = session.scalar(
            upsert(session, MemberRow)
            .values(league_id=group.id, player_id=player_id)
            .on_conflict_do_nothing()
            .returning(MemberRow.player_id)
        )
        if joined:
            tallies.enter(session, group.id, player_id)
            _mark_stale(session, DeliveryRow.chat_id == group.chat_id)
        return joined is not None


def leave(club: Club, chat_id: int, telegram_id: int) -> None:
    group = select(LeagueRow.id).filter_by(chat_id=chat_id)
    player = select(PlayerRow.id).filter_by(telegram_id=telegram_id)
    with club.database.write() as session:
        session.execute(player.with_for_update())
        seen = delete(SightingRow).filter_by(telegram_id=telegram_id)
        session.execute(seen.where(SightingRow.league_id.in_(group)))
        theirs = (MemberRow.league_id.in_(group), MemberRow.player_id.in_(player))
        gone = delete(MemberRow).where(*theirs).returning(MemberRow.league_id, MemberRow.player_id)
        if seat := session.execute(gone).first():
            tallies.withdraw(session, *seat)
            _mark_stale(session, DeliveryRow.chat_id == chat_id)


def boards(club: Club, group_id: int, day: date, limit: int) -> tuple[PuzzleBoard, ...]:
    """For the group's own chat. Empty boards are left out, and a day without puzzles has none."""
    with suppress(NotFound), club.database.read() as session:
        found = find_day_boards(session, club, day, None, limit, members_of(group_id))
        return tuple(board for board in found.boards if board.total)
    return ()


def period_board(
    club: Club, group_id: int, period: Period, limit: int, day: date | None = None
) -> PeriodBoard:
    with club.database.read() as session:
        return find_board(session, club, period, None, limit, None, day, members_of(group_id))


def follow_standings(club: Club, chat_id: int, day: date) -> None:
    """From a group's daily post on, until the day closes."""
    with club.database.write() as session:
        closes_at = find_day(session, day, club.zone).closes_at
        outbox.post(
            session, [outbox.Letter(chat_id, Topic.STANDINGS, str(day), closes_at)], club.now()
        )


def follow_story(club: Club, chat_id: int, day: date) -> None:
    """Until a day after the day closes, since a ruling can still change who has won."""
    with club.database.write() as session:
        until = find_day(session, day, club.zone).closes_at + ONE_DAY
        outbox.post(session, [outbox.Letter(chat_id, Topic.STORY, str(day), until)], club.now())


def outdate(session: Session, day: date) -> None:
    """For a change to that day's boards that is no result."""
    _mark_stale(session, DeliveryRow.subject == str(day))


def _mark_stale(session: Session, *which: ColumnElement[bool]) -> None:
    following = DeliveryRow.topic.in_([Topic.STANDINGS, Topic.STORY])
    session.connection().execute(
        leases.update_in_order(DeliveryRow, following, *which).values(stale=True)
    )


def chores(club: Club) -> Iterator[Chore]:
    """Have each message that results have outdated written again, at most once a minute."""
    now = club.now()
    unposted = select(ResultRow.attempt_id).where(IS_UNPOSTED).order_by(ResultRow.attempt_id)
    stale = (DeliveryRow.stale == true()) & (DeliveryRow.fate == Fate.SENT)
    rested = DeliveryRow.message_id.is_(None) | (DeliveryRow.due_at <= now - BETWEEN_EDITS)

    def queue(session: Session, _: object) -> None:
        again = leases.update_in_order(DeliveryRow, stale, rested)
        session.connection().execute(again.values(fate=Fate.WAITING, stale=False, due_at=now))

    def take_in(session: Session, attempt_ids: Sequence[int]) -> None:
        _note_results(session, attempt_ids, now)
        queue(session, None)

    yield in_batches(unposted, take_in)
    yield in_batches(select(DeliveryRow.id).where(stale, rested).order_by(DeliveryRow.id), queue)


def _note_results(session: Session, attempt_ids: Collection[int], now: datetime) -> None:
    these = ResultRow.attempt_id.in_(attempt_ids)
    messages = session.execute(
        select(LeagueRow.chat_id, PuzzleRow.day)
        .distinct()
        .join_from(ResultRow, PuzzleRow)
        .join(MemberRow, MemberRow.player_id == ResultRow.player_id)
        .join(LeagueRow, LeagueRow.id == MemberRow.league_id)
        .where(these, LeagueRow.chat_id.is_not(None))
    )
    if outdated := [(chat_id, str(day)) for chat_id, day in messages]:
        _mark_stale(session, tuple_(DeliveryRow.chat_id, DeliveryRow.subject).in_(outdated))
    struck_out = select(ResultRow.player_id, PuzzleRow.day).join_from(ResultRow, PuzzleRow)
    for player_id, day in session.execute(struck_out.where(these, IS_VOID)).all():
        if day:
            posts.strike_out(session, player_id, day, now)
            named_in = PostRow.id.in_(select(MentionRow.post_id).filter_by(player_id=player_id))
            posts.rewrite(session, now, named_in, PostRow.view.startswith(CHAMPIONSHIP_VIEW))
    session.connection().execute(update(ResultRow).where(these).values(unposted=False))

"""Each puzzle's leaderboard: ranked rows by score, then the rows held as too fast."""

from dataclasses import dataclass, replace
from datetime import date

from sqlalchemy import Select, exists, func, select
from sqlalchemy.orm import Session

from service.club.boards import crowded, reading
from service.club.boards.board import Page
from service.club.boards.crowded import KeptPage
from service.club.calendar.days import Day, day_up_to, find_today
from service.club.calendar.puzzles import (
    Listed,
    find_puzzle,
    is_withdrawn,
    lineup_order,
    no_such_puzzle,
    window_of,
)
from service.club.calendar.special_tables import SpecialRow
from service.club.calendar.specials import WITHDRAWN
from service.club.calendar.tables import PuzzleRow
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.progress import board_list
from service.club.progress.board_list import Entry
from service.club.progress.rating_board import ANYBODY_RATED
from service.club.progress.tables import ChampionshipRow


@dataclass(frozen=True)
class PuzzleBoard(Page[Entry]):
    puzzle: Listed


@dataclass(frozen=True)
class DayBoards:
    day: Day
    is_today: bool
    closed: bool
    earlier: date | None
    later: date | None
    boards: tuple[PuzzleBoard, ...]
    anybody_rated: bool
    """Whether the board of ratings is offered beside these."""
    has_championships: bool
    """Whether there has ever been one. If not, a page need ask no more about them."""
    has_specials: bool
    """The same, for any that has yet to close."""


def board(
    club: Club, puzzle_id: int, viewer_id: int | None, limit: int, cursor: str | None = None
) -> PuzzleBoard:
    """A crowded board's first page may be a second old, but never about the viewer's own result."""
    now, its_board = club.now(), board_list.of_puzzle(puzzle_id)
    if not cursor and (found := _kept(club, puzzle_id, viewer_id, limit)):
        return found
    with club.database.read() as session:
        puzzle = find_puzzle(session, puzzle_id)
        if (window := window_of(puzzle)) is None or now < window.opens_at:
            raise no_such_puzzle()
        if is_withdrawn(puzzle):
            raise NotFound(WITHDRAWN)
        listed, connection = Listed.of(puzzle), session.connection()
        [page] = reading.pages(connection, [its_board], viewer_id, limit, cursor)
        if page.total >= crowded.CROWDED and not cursor and page.me not in page.entries:
            kept = listed, KeptPage.of(connection, its_board, replace(page, me=None))
            club.cache.keep((puzzle_id, limit), kept, now)
    return PuzzleBoard(**vars(page), puzzle=listed)


def _kept(club: Club, puzzle_id: int, viewer_id: int | None, limit: int) -> PuzzleBoard | None:
    found: tuple[Listed, KeptPage[Entry]] | None = club.cache.get((puzzle_id, limit), club.now())
    if found is None:
        return None
    puzzle, kept = found
    page = kept.page if viewer_id is None else kept.seen_by(club.database, viewer_id)
    return PuzzleBoard(**vars(page), puzzle=puzzle) if page else None


def day_boards(club: Club, day: date | None, viewer_id: int | None, limit: int) -> DayBoards:
    with club.database.read() as session:
        return find_day_boards(session, club, day, viewer_id, limit)


def find_day_boards(
    session: Session,
    club: Club,
    day: date | None,
    viewer_id: int | None,
    limit: int,
    members: Select[int] | None = None,
) -> DayBoards:
    """The top of each of a day's boards, a retired puzzle's too if anybody solved it."""
    now = club.now()
    today = find_today(session, now, club.zone)
    found = day_up_to(today, session, club, day)
    earlier = select(func.max(PuzzleRow.day)).where(PuzzleRow.day < found.date)
    later = select(func.min(PuzzleRow.day)).where(
        PuzzleRow.day > found.date, PuzzleRow.day <= today.date
    )
    neighbours = select(
        earlier.scalar_subquery().label("earlier"),
        later.scalar_subquery().label("later"),
        ANYBODY_RATED.label("anybody_rated"),
        select(ChampionshipRow.id).exists().label("has_championships"),
        exists().where(SpecialRow.closes_at > now).label("has_specials"),
    ).subquery()
    rows = session.execute(
        select(neighbours, PuzzleRow).outerjoin_from(
            neighbours, PuzzleRow, PuzzleRow.day == found.date
        )
    ).all()
    puzzles = sorted((row.PuzzleRow for row in rows if row.PuzzleRow), key=lineup_order)
    boards = [board_list.of_puzzle(puzzle.id) for puzzle in puzzles]
    pages = reading.pages(session.connection(), boards, viewer_id, limit, members=members)
    return DayBoards(
        day=found,
        is_today=found.date == today.date,
        closed=now >= found.closes_at,
        earlier=rows[0].earlier,
        later=rows[0].later,
        anybody_rated=rows[0].anybody_rated,
        has_championships=rows[0].has_championships,
        has_specials=rows[0].has_specials,
        boards=tuple(
            PuzzleBoard(**vars(page), puzzle=Listed.of(puzzle))
            for puzzle, page in zip(puzzles, pages, strict=True)
            if page.total or not puzzle.retired_at
        ),
    )

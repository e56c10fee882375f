"""The boards that outlast a day: points for a week, a month and all time, streaks and ratings."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Any

from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session

from service.club.boards import reading
from service.club.boards.board import Board, Page
from service.club.calendar.days import ONE_DAY, date_today, month_of, week_of
from service.club.calendar.tables import DayRow
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.progress import board_list, rating_board
from service.club.progress.board_list import Place
from service.club.progress.rating_board import Rated
from service.text.phrases import Phrase, Text


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    ALL = "all"
    STREAK = "streak"
    RATING = "rating"

    @property
    def label(self) -> Text:
        return _WITH_RATING[self]


TITLES = {
    Period.WEEK: Phrase("Week"),
    Period.MONTH: Phrase("Month"),
    Period.ALL: Phrase("All time"),
    Period.STREAK: Phrase("Streaks"),
}
"""The boards that are offered even while they are empty."""

_WITH_RATING = TITLES | {Period.RATING: Phrase("Rating")}
_LASTING: dict[Period, Board[Any]] = {
    Period.ALL: board_list.ALL_TIME,
    Period.STREAK: board_list.STREAKS,
    Period.RATING: rating_board.BOARD,
}


@dataclass(frozen=True)
class Span:
    first: date
    last: date
    earlier: date | None
    """A day of the span before this one, if the club is that old."""
    later: date | None


@dataclass(frozen=True)
class PeriodBoard(Page[Place | Rated]):
    period: Period
    span: Span | None


def offered(club: Club) -> dict[Period, Phrase]:
    with club.database.glance() as connection:
        return titles(connection.scalars(select(rating_board.ANYBODY_RATED)).one())


def titles(anybody_rated: bool) -> dict[Period, Phrase]:
    return _WITH_RATING if anybody_rated else TITLES


def board(
    club: Club,
    period: Period,
    viewer_id: int | None,
    limit: int,
    cursor: str | None = None,
    day: date | None = None,
) -> PeriodBoard:
    with club.database.read() as session:
        return find_board(session, club, period, viewer_id, limit, cursor, day)


def find_board(
    session: Session,
    club: Club,
    period: Period,
    viewer_id: int | None,
    limit: int,
    cursor: str | None = None,
    day: date | None = None,
    members: Select[int] | None = None,
) -> PeriodBoard:
    """`day` picks the week, which starts on a Monday, or the month; today's by default."""
    its_board, span = _board_of(session, club, period, day)
    [page] = reading.pages(session.connection(), [its_board], viewer_id, limit, cursor, members)
    return PeriodBoard(**vars(page), period=period, span=span)


def _board_of(
    session: Session, club: Club, period: Period, day: date | None
) -> tuple[Board[Any], Span | None]:
    today = date_today(session, club)
    day = day or today
    if day > today:
        raise NotFound(Phrase("{date} is still to come.", date=day))
    week, month, _ = board_list.keys_of_points(day)
    if period is Period.WEEK:
        key, (first, last) = week, week_of(day)
    elif period is Period.MONTH:
        key, (first, last) = month, month_of(day)
    else:
        return _LASTING[period], None
    earlier = session.scalar(select(func.max(DayRow.day)).where(DayRow.day < first))
    return board_list.of_points(key), Span(
        first, last, earlier, last + ONE_DAY if last < today else None
    )

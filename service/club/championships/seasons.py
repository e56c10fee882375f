"""What the scheduler does for championships: repeat them, begin them, and end them."""

from collections.abc import Callable, Iterator

from sqlalchemy import ColumnElement, func, select

from service.club.calendar.tables import DayRow
from service.club.championships import counting, crowning, organising
from service.club.core.chores import Chore
from service.club.core.club import Club
from service.club.endings import for_each
from service.club.progress.tables import ChampionshipRow


def chores(club: Club) -> Iterator[Chore]:
    today = select(func.max(DayRow.day)).where(DayRow.opens_at <= club.now()).scalar_subquery()
    yield _each(
        organising.repeat, ChampionshipRow.monthly.is_not(None), ChampionshipRow.last_day < today
    )
    yield _each(
        counting.count,
        ChampionshipRow.counted_up_to.is_not(None),
        ChampionshipRow.first_day <= today,
    )
    yield crowning.chore(club)


def _each(step: Callable[[Club, int], None], *which: ColumnElement[bool]) -> Chore:
    return for_each(select(ChampionshipRow.id).where(*which).order_by(ChampionshipRow.id), step)

"""The week's, the month's, the all-time, the streak and the rating leaderboards."""

from typing import Self

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from service.api.puzzles import Page, WhichDay
from service.club.progress import board_list, period_boards
from service.club.progress.period_boards import Period
from service.club.progress.rating_board import Rated
from service.http import auth
from service.http.shapes.names import Named, name_fields
from service.http.wiring import club

routes = APIBlueprint("period_boards", __name__, tag="Puzzles")


class WhichPage(Page, WhichDay):
    pass


class Place(Named):
    rank: int
    value: int = Field(description="Points, or on the streak board, days.")


class RatedPlace(Place):
    value: int = Field(description="The rating.")
    solves: int = Field(description="How many it rests on.")
    provisional: bool


def _shown(row: board_list.Place | Rated) -> Place:
    fields = row._asdict() | name_fields(row.name)
    if isinstance(row, Rated):
        return RatedPlace(**fields, provisional=row.provisional)
    return Place(**fields)


class Season(BaseModel):
    total: int
    entries: list[RatedPlace | Place]
    me: RatedPlace | Place | None
    next_cursor: str | None

    @classmethod
    def of(cls, found: period_boards.PeriodBoard) -> Self:
        return cls(
            total=found.total,
            entries=[_shown(place) for place in found.entries],
            me=found.me and _shown(found.me),
            next_cursor=found.next_cursor,
        )


@routes.get(f"/leaderboards/<any({', '.join(Period)}):period>")
@routes.input(WhichPage, location="query")
@routes.output(Season)
def leaderboard(period: str, query_data: WhichPage) -> Season:
    """The board of the `week`, the `month`, `all` time, or by `streak` or `rating`

    `date` picks an earlier week or month. A week starts on Monday.
    """
    page = (query_data.limit, query_data.cursor, query_data.read())
    return Season.of(period_boards.board(club(), Period(period), auth.viewer_id(), *page))

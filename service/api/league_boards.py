"""A league's leaderboards."""

import datetime

from apiflask import APIBlueprint
from pydantic import BaseModel, Field

from service.api.period_boards import Season
from service.api.puzzles import Leaderboard, WhichDay
from service.club.leagues import league_boards
from service.club.leagues.leagues import MOST_MEMBERS
from service.club.progress.period_boards import Period
from service.http import auth
from service.http.shapes.puzzles import Puzzle
from service.http.wiring import club

routes = APIBlueprint("boards", __name__, tag="Leagues")


class WhichRows(WhichDay):
    limit: int = Field(20, ge=1, le=MOST_MEMBERS)


class PuzzleBoard(BaseModel):
    puzzle: Puzzle
    board: Leaderboard


class LeagueDay(BaseModel):
    date: datetime.date
    boards: list[PuzzleBoard]


@routes.get("/leagues/<int:league_id>/leaderboards/day")
@routes.input(WhichRows, location="query")
@routes.output(LeagueDay)
@routes.doc(security=auth.SECURITY)
def day(league_id: int, query_data: WhichRows) -> LeagueDay:
    """A league's board for each of a day's puzzles"""
    rows = (query_data.limit, query_data.read())
    found = league_boards.day_boards(club(), league_id, auth.player().id, *rows)
    boards = [
        PuzzleBoard(puzzle=Puzzle.of(each.puzzle), board=Leaderboard.of(each))
        for each in found.boards
    ]
    return LeagueDay(date=found.day.date, boards=boards)


@routes.get(f"/leagues/<int:league_id>/leaderboards/<any({', '.join(Period)}):period>")
@routes.input(WhichRows, location="query")
@routes.output(Season)
@routes.doc(security=auth.SECURITY)
def period_board(league_id: int, period: str, query_data: WhichRows) -> Season:
    """A league's board of the `week`, the `month`, `all` time, or by `streak`"""
    rows = (Period(period), query_data.limit, query_data.read())
    return Season.of(league_boards.period_board(club(), league_id, auth.player().id, *rows))

"""A day's puzzles and their leaderboards."""

import datetime
from functools import lru_cache
from typing import Self

from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel, Field

from service.club.boards.reading import LONGEST_PAGE
from service.club.calendar import days
from service.club.play import lineups
from service.club.play.lineups import Lineup
from service.club.progress import board_list, puzzle_boards
from service.club.progress.standing import Standing
from service.http import auth
from service.http.language import language
from service.http.shapes.names import Named, name_fields
from service.http.shapes.puzzles import Puzzle
from service.http.wiring import club

routes = APIBlueprint("puzzles", __name__, tag="Puzzles")


class WhichDay(BaseModel):
    date: str = Field("", description="Like 2027-03-28, or `yesterday`. Today if left out.")

    def read(self) -> datetime.date | None:
        return days.read_date(club(), self.date) if self.date else None


class Puzzles(BaseModel):
    date: datetime.date
    ends_at: datetime.datetime
    closes_at: datetime.datetime = Field(description="Answers sent from then on are not ranked.")
    puzzles: list[Puzzle]

    @classmethod
    def of(cls, lineup: Lineup) -> Self:
        return cls(
            date=lineup.day.date,
            ends_at=lineup.day.ends_at,
            closes_at=lineup.day.closes_at,
            puzzles=[Puzzle.of(slot.puzzle) for slot in lineup.slots],
        )


class Page(BaseModel):
    limit: int = Field(20, ge=1, le=LONGEST_PAGE)
    cursor: str = Field("", description="The `next_cursor` of the page before.")


class Entry(Named):
    rank: int | None = Field(description="Null while the result is held as too fast.")
    standing: Standing = Field(description="`ranked` or `held`: no other is on a board.")
    score_ms: int
    penalty_ms: int

    @classmethod
    def of(cls, entry: board_list.Entry) -> Self:
        return cls(**entry._asdict() | name_fields(entry.name), standing=entry.result.standing)


@lru_cache(maxsize=16)  # Those below the first page differ only in their own row.
def _presented(entries: tuple[board_list.Entry, ...], language: str) -> list[Entry]:
    return [Entry.of(entry) for entry in entries]


class Leaderboard(BaseModel):
    total: int
    entries: list[Entry]
    me: Entry | None = Field(description="The caller's own row, if they sent a token.")
    next_cursor: str | None
    replaced: bool = Field(description="Whether an admin has replaced this puzzle.")

    @classmethod
    def of(cls, board: puzzle_boards.PuzzleBoard) -> Self:
        return cls(
            total=board.total,
            entries=_presented(board.entries, language()),
            me=board.me and Entry.of(board.me),
            next_cursor=board.next_cursor,
            replaced=board.puzzle.retired,
        )


@routes.get("/puzzles")
@routes.input(WhichDay, location="query")
@routes.output(Puzzles)
def puzzles(query_data: WhichDay) -> Puzzles:
    """A day's puzzles

    A day to come is not found. No grid is shown: starting an attempt does that.
    """
    return Puzzles.of(lineups.lineup(club(), query_data.read()))


@routes.get("/puzzles/<int:puzzle_id>/leaderboard")
@routes.input(Page, location="query")
@routes.output(Leaderboard)
def leaderboard(puzzle_id: int, query_data: Page) -> Response:
    """A puzzle's leaderboard

    From 1,000 results on, the first page may be a second old, but never about your own result.
    """
    board = puzzle_boards.board(
        club(), puzzle_id, auth.viewer_id(), query_data.limit, query_data.cursor
    )
    text = Leaderboard.of(board).model_dump_json() if board.me else _as_json(board, language())
    return Response(text, mimetype="application/json")


@lru_cache(maxsize=16)  # A crowd is given the same first page many times over.
def _as_json(board: puzzle_boards.PuzzleBoard, language: str) -> str:
    return Leaderboard.of(board).model_dump_json()

"""What the admin token may read: status, figures, the log and the results."""

from typing import Any

from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel, Field

from service.club.admin import day_figures, named_log, status
from service.http import auth
from service.http.result_downloads import XLSX, sheet_between, workbook_between
from service.http.wiring import club

routes = APIBlueprint("reports", __name__, tag="Admin")

LOG_LENGTH = 200
SHEET: Any = {"description": "The sheet.", "content": {"text/csv": {"schema": {"type": "string"}}}}
WORKBOOK: Any = {
    "description": "The workbook.",
    "content": {XLSX: {"schema": {"type": "string", "format": "binary"}}},
}


class Before(BaseModel):
    before: int = Field(0, description="The `older_than` of the page before.")


class Span(BaseModel):
    first: str = Field("", description="Like 2027-03-28. From the beginning if left out.")
    last: str = Field("", description="To the end if left out.")


class Overview(BaseModel):
    status: status.Status


class Figures(BaseModel):
    days: list[day_figures.DayFigures]


class Log(BaseModel):
    entries: list[named_log.NamedAction]
    older_than: int | None


@routes.get("/status")
@routes.output(Overview)
@routes.doc(security=auth.SECURITY)
def overview() -> Overview:
    """The scheduler, the bot, its queues and the supply of puzzles"""
    return Overview(status=status.status(club()))


@routes.get("/figures")
@routes.output(Figures)
@routes.doc(security=auth.SECURITY)
def figures() -> Figures:
    """Players and median times on each of the last 30 days"""
    return Figures(days=list(day_figures.latest(club())))


@routes.get("/log")
@routes.input(Before, location="query")
@routes.output(Log)
@routes.doc(security=auth.SECURITY)
def log(query_data: Before) -> Log:
    """Admin actions, newest first, 200 a page"""
    return Log(**vars(named_log.page(club(), query_data.before, LOG_LENGTH)))


@routes.get("/results.csv")
@routes.input(Span, location="query")
@routes.doc(security=auth.SECURITY, responses={200: SHEET})
def sheet(query_data: Span) -> Response:
    """The dailies' results, for a spreadsheet"""
    return sheet_between(query_data.first, query_data.last)


@routes.get("/results.xlsx")
@routes.input(Span, location="query")
@routes.doc(security=auth.SECURITY, responses={200: WORKBOOK})
def workbook(query_data: Span) -> Response:
    """The same rows as a workbook, in which names are text and dates are dates"""
    return workbook_between(query_data.first, query_data.last)

"""The organiser's own puzzles, and the week's plan."""

import datetime as dt
from typing import Annotated

from apiflask import APIBlueprint
from flask import g
from pydantic import BaseModel, Field

from service.club.admin import week_planning
from service.club.calendar import days, week_plan
from service.club.imports import importing, reading, reports, waiting
from service.club.specials import publishing
from service.http import auth
from service.http.language import say
from service.http.wiring import club

routes = APIBlueprint("puzzles", __name__, tag="Admin")

Levels = Annotated[list[str] | None, Field(description="Null for the club's line-up.")]
AdminAsPlayer = Annotated[
    int | None, Field(description="Yours, if you play: it will not rank on what you have seen.")
]


class NewSpecial(BaseModel):
    title: str
    author: str = ""
    note: str = ""
    first_day: str | None = Field(None, description="Like 2027-03-28. By default, today.")
    days: int = 1

    def plan(self) -> publishing.Plan:
        first_day = days.read_date(club(), self.first_day or "today")
        return publishing.plan(club(), self.title, self.author, self.note, first_day, self.days)


class NewImport(BaseModel):
    text: str = Field(description="Sudokus, in any layout that `puzzleday sudoku solve` reads.")
    special: NewSpecial | None = Field(None, description="Without it they become dailies.")
    player_id: AdminAsPlayer = None


class OwnPuzzle(BaseModel):
    id: int
    level: str
    rating: float | None = Field(description="Null if it is harder than the hints can teach.")
    date: dt.date | None = Field(description="Its day, unless something changes before then.")
    position: int | None = Field(description="In its level's line. Null if it is not in that.")

    @classmethod
    def of(cls, puzzle: waiting.Own) -> "OwnPuzzle":
        return cls(**vars(puzzle))


class AcceptedPuzzle(OwnPuzzle):
    line: int


class RefusedPuzzle(BaseModel):
    line: int
    reason: str


class Imported(BaseModel):
    accepted: int
    refused: list[RefusedPuzzle]
    puzzles: list[AcceptedPuzzle]
    special_id: int | None


class WaitingPuzzles(BaseModel):
    puzzles: list[OwnPuzzle]


class NewPosition(BaseModel):
    position: int = Field(description="In its level's line, from 1.")


class Week(BaseModel):
    model_config = {"extra": "forbid"}

    monday: Levels = None
    tuesday: Levels = None
    wednesday: Levels = None
    thursday: Levels = None
    friday: Levels = None
    saturday: Levels = None
    sunday: Levels = None

    @classmethod
    def of(cls, plan: week_plan.WeekPlan) -> "Week":
        named = enumerate(cls.model_fields)
        return cls(**{name: list(plan.on_weekday(weekday)) for weekday, name in named})


@routes.post("/imports")
@routes.input(NewImport)
@routes.output(Imported, status_code=201)
@routes.doc(security=auth.SECURITY)
def import_puzzles(json_data: NewImport) -> Imported:
    """Prove and grade Sudokus, and make them the coming dailies or a special"""
    plan = json_data.special.plan() if json_data.special else None
    import_id = reading.read(club(), json_data.text, g.admin, json_data.player_id)
    if plan:
        importing.make_special(club(), import_id, plan)
    else:
        list(importing.to_the_end(club(), import_id))
    report = reports.report(club(), import_id)
    return Imported(
        accepted=report.tally.accepted,
        refused=[RefusedPuzzle(line=each.line, reason=say(each.reason)) for each in report.refused],
        puzzles=[
            AcceptedPuzzle(line=each.line, **vars(each.puzzle))
            for each in report.accepted
            if each.puzzle
        ],
        special_id=report.special.id if report.special else None,
    )


@routes.get("/waiting")
@routes.output(WaitingPuzzles)
@routes.doc(security=auth.SECURITY)
def still_waiting() -> WaitingPuzzles:
    """Your own dailies that are not out yet"""
    return WaitingPuzzles(puzzles=list(map(OwnPuzzle.of, waiting.everything(club()))))


@routes.patch("/waiting/<int:puzzle_id>")
@routes.input(NewPosition)
@routes.output(OwnPuzzle)
@routes.doc(security=auth.SECURITY)
def move(puzzle_id: int, json_data: NewPosition) -> OwnPuzzle:
    """Move one within its level's line"""
    return OwnPuzzle.of(waiting.move(club(), puzzle_id, json_data.position, g.admin))


@routes.delete("/waiting/<int:puzzle_id>")
@routes.output({}, status_code=204)
@routes.doc(security=auth.SECURITY)
def withdraw(puzzle_id: int) -> str:
    """Withdraw one; those behind it move up"""
    waiting.withdraw(club(), puzzle_id, g.admin)
    return ""


@routes.get("/week")
@routes.output(Week)
@routes.doc(security=auth.SECURITY)
def week() -> Week:
    """The levels of each weekday"""
    return Week.of(week_plan.week_plan(club()))


@routes.patch("/week")
@routes.input(Week)
@routes.output(Week)
@routes.doc(security=auth.SECURITY)
def plan_week(json_data: Week) -> Week:
    """Set the levels of some weekdays, from tomorrow on"""
    names, given = list(Week.model_fields), json_data.model_dump(exclude_unset=True)
    levels = {names.index(name): chosen for name, chosen in given.items()}
    return Week.of(week_planning.change(club(), levels, g.admin))

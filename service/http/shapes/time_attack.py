"""A run of time attack, and a player's best."""

from typing import Self

from pydantic import BaseModel, Field

from service.club.time_attack import attack_bests
from service.club.time_attack.views import Run
from service.http.language import say
from service.http.shapes.names import Named, name_fields

TIME = "From the start to the last solve. It breaks ties."


class AttackBest(Named):
    rank: int
    solved: int
    time_ms: int = Field(description=TIME)

    @classmethod
    def of(cls, best: attack_bests.Best) -> Self:
        return cls(**vars(best) | name_fields(best.name))


class AttackSheet(BaseModel):
    number: int = Field(description="Counted from 1.")
    grid: str = Field(description="36 characters, row by row, `.` for empty.")
    progress: str


class AttackRun(BaseModel):
    id: int
    over: bool
    left_ms: int
    sheet: AttackSheet | None = Field(description="The grid in hand; null once the run is over.")
    solved: int
    time_ms: int = Field(description=TIME)
    splits_ms: list[int] = Field(description="What each solved grid took.")
    new_record: bool = Field(description="False until the run is over.")
    best: AttackBest | None = Field(description="Your best run that is over.")
    remark: str | None = Field(description="Why the run does not rank.")

    @classmethod
    def of(cls, run: Run) -> Self:
        presented = {
            "sheet": run.sheet and vars(run.sheet) | {"number": run.number},
            "best": run.best and AttackBest.of(run.best),
            "remark": run.remark and say(run.remark),
        }
        return cls(**vars(run) | presented)

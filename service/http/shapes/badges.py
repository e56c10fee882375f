"""An achievement, in the reader's language."""

from typing import Self

from pydantic import BaseModel

from service.club.progress.achievement_list import Achievement
from service.http.language import say


class Badge(BaseModel):
    code: str
    emblem: str
    title: str
    description: str

    @classmethod
    def of(cls, earned: Achievement) -> Self:
        return cls(
            code=earned.code,
            emblem=earned.emblem,
            title=say(earned.title),
            description=say(earned.description),
        )

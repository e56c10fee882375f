"""The links that invite a rival to a duel."""

from typing import Self

from pydantic import BaseModel, Field

from service.club.core import key_values
from service.club.duels import challenges
from service.http.wiring import club, settings


class Links(BaseModel):
    secret: str
    web: str
    telegram: str | None = Field(description="Null if the club has no bot.")

    @classmethod
    def of(cls, secret: str) -> Self:
        web, telegram = challenges.links(secret, settings().site, key_values.bot_link(club()))
        return cls(secret=secret, web=web, telegram=telegram)

"""A player's name among others'."""

from pydantic import BaseModel, Field

from service.club.players.naming import Marked
from service.http.language import say
from service.text.phrases import Text


class Named(BaseModel):
    name: str
    mark: str | None = Field(description="Tells apart those of one name: show it beside the name.")


def name_fields(name: str | Text) -> dict[str, str | None]:
    if isinstance(name, Marked):
        return {"name": say(name.name), "mark": name.mark}
    return {"name": say(name), "mark": None}

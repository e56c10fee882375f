"""What crosses the wire: objects from the bot, and objects and errors to it."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, ConfigDict

Json = dict[str, Any]


class ApiObject(BaseModel):
    """An object in a request. A field that is not declared is refused."""

    model_config = ConfigDict(extra="forbid", frozen=True)


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes = field(repr=False)


class ApiError(Exception):
    """An answer with `ok` false."""

    def __init__(self, status: int, description: str, parameters: Json | None = None) -> None:
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def to_json(self) -> Json:
        return compact(
            ok=False,
            error_code=self.status,
            description=self.description,
            parameters=self.parameters,
        )


class Refused(ApiError):
    """An error that a correct bot never causes."""


class BadRequest(Refused):
    def __init__(self, reason: str) -> None:
        super().__init__(400, f"Bad Request: {reason}")


class Overtaken(ApiError):
    """A 400 that a correct bot can get, because the chat has changed without its knowledge."""

    def __init__(self, reason: str, parameters: Json | None = None) -> None:
        super().__init__(400, f"Bad Request: {reason}", parameters)


def compact(**fields: Any) -> Json:
    """Telegram leaves an optional field out; it never sends null."""
    return {name: value for name, value in fields.items() if value is not None}

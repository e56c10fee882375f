"""Lists that run from the newest id down, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar, TypeVarTuple

from sqlalchemy import Select
from sqlalchemy.orm import QueryableAttribute

from service.db.base import is_id

PAGE = 25


class Numbered(Protocol):
    @property
    def id(self) -> int: ...


T = TypeVar("T", bound=Numbered)
Columns = TypeVarTuple("Columns")


@dataclass(frozen=True)
class Page(Generic[T]):
    entries: tuple[T, ...]
    older_than: int | None
    """What to pass as `before` for the next page."""


def newest(
    query: Select[*Columns], key: QueryableAttribute[int], before: int | None, size: int = PAGE
) -> Select[*Columns]:
    """With one row too many, by which `page_of` knows of a next page."""
    if before and is_id(before):
        query = query.where(key < before)
    return query.order_by(key.desc()).limit(size + 1)


def page_of(entries: Sequence[T], size: int = PAGE) -> Page[T]:
    return Page(tuple(entries[:size]), entries[size - 1].id if len(entries) > size else None)

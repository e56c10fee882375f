"""A kind of puzzle's refusal, as a use case passes it on."""

from collections.abc import Iterator
from contextlib import contextmanager

from service.club.core.errors import Invalid
from service.puzzles.kind import Refusal


@contextmanager
def refusal_as_invalid() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Invalid(refusal.reason) from None

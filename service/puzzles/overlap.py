"""How much of a sequence stands in a text, though parts are missing, wrong or out of order."""

from collections.abc import Hashable, Iterator, Sequence


def share_found(secret: Sequence[Hashable], said: Sequence[Hashable], stretch: int) -> float:
    """From 0 to 1. Only what is right for a whole `stretch` counts, since less is chance."""
    heard = set(_stretches(said, stretch))
    found = {
        first + step
        for first, part in enumerate(_stretches(secret, stretch))
        if part in heard
        for step in range(stretch)
    }
    return len(found) / len(secret) if found else 0


def _stretches(items: Sequence[Hashable], length: int) -> Iterator[tuple[Hashable, ...]]:
    return zip(*(items[start:] for start in range(length)), strict=False)

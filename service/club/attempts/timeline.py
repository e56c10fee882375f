"""When each entry of an attempt was made, by its own clock.

It is a text in the attempt's row, so keeping it adds no statement to a solve. Each save that
changed a cell is the milliseconds, and then each cell with its new digit: `5200:40=7,41=.`
"""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from service.club.attempts.modes import RULES
from service.club.attempts.tables import AttemptRow, State
from service.club.attempts.timing import elapsed_ms_at
from service.puzzles.catalogue import REVIEWED_LEVELS

MOST_ENTRIES = 500
"""An erasure is an entry too. Once it holds so many, later saves are left out."""


class Save(NamedTuple):
    at_ms: int
    entries: dict[int, str]


def is_kept(attempt: AttemptRow) -> bool:
    return RULES[attempt.mode].recorded and attempt.puzzle.level in REVIEWED_LEVELS


def has_a_review(attempt: AttemptRow) -> bool:
    return attempt.state is not State.OPEN and is_kept(attempt)


def record(attempt: AttemptRow, progress: str, now: datetime) -> None:
    """Before the attempt is given that progress."""
    if progress == attempt.progress or not is_kept(attempt) or is_full(attempt.timeline):
        return
    pairs = enumerate(zip(attempt.progress, progress, strict=True))
    entries = ",".join([f"{cell}={digit}" for cell, (was, digit) in pairs if digit != was])
    attempt.timeline = f"{attempt.timeline} {elapsed_ms_at(attempt, now)}:{entries}".lstrip()


def is_full(timeline: str) -> bool:
    return timeline.count("=") >= MOST_ENTRIES


def saves(timeline: str) -> Iterator[Save]:
    latest = 0
    for save in timeline.split():
        at_ms, entries = save.split(":")
        # A chat's message counts from when it was sent, which may be before the last save.
        latest = max(latest, int(at_ms))
        yield Save(latest, {int(each[:-2]): each[-1] for each in entries.split(",")})


def delayed(timeline: str, by_ms: int) -> str:
    """The same on a clock that was started earlier."""
    parts = (save.split(":") for save in timeline.split())
    return " ".join(f"{max(0, int(at_ms) + by_ms)}:{entries}" for at_ms, entries in parts)


def exported(timeline: str) -> list[dict[str, int | str]]:
    return [
        {"elapsed_ms": at_ms, "cell": cell, "digit": digit}
        for at_ms, entries in saves(timeline)
        for cell, digit in entries.items()
    ]

"""The geometry of the plots and of the profile's calendar."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import median

from service.club.account.profiles import WEEKS_SHOWN

LEFT, RIGHT, TOP, BOTTOM = 48, 292, 10, 90
MINUTE_MS = 60_000


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    day: date
    value: int


@dataclass(frozen=True)
class Plot:
    points: tuple[Point, ...]
    ticks: tuple[tuple[float, int], ...]
    """The height and the value of each rule."""


def time_plot(scores: Sequence[tuple[date, int]]) -> Plot:
    """Scores from zero up. One left open overnight is drawn at the top, not to scale."""
    values = [score for _, score in scores]
    reach = min(max(values), int(3 * median(values)))
    return _plot(scores, (reach // MINUTE_MS + 1) * MINUTE_MS)


def count_plot(counts: Sequence[tuple[date, int]]) -> Plot:
    """Up to a round number that halves into a whole one."""
    most = max(count for _, count in counts)
    step = 2 * 10 ** max(0, len(str(most // 4)) - 1)
    return _plot(counts, (most // step + 1) * step)


def _plot(values: Sequence[tuple[date, int]], ceiling: int) -> Plot:
    def height(value: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * min(value / ceiling, 1), 1)

    step = (RIGHT - LEFT) / len(values)
    return Plot(
        tuple(
            Point(round(LEFT + (index + 0.5) * step, 1), height(value), day, value)
            for index, (day, value) in enumerate(values)
        ),
        tuple((height(value), value) for value in (0, ceiling // 2, ceiling)),
    )


def weeks_until(today: date) -> list[list[date]]:
    """The latest weeks, each from its Monday; the last ends today."""
    first = today - timedelta(days=today.weekday(), weeks=WEEKS_SHOWN - 1)
    dates = [first + timedelta(days) for days in range((today - first).days + 1)]
    return [dates[monday : monday + 7] for monday in range(0, len(dates), 7)]

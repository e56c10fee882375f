"""The rating's arithmetic: a log time is its puzzle's par, less its player's skill."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import log
from statistics import median_low
from typing import NamedTuple

TYPICAL = 1500
TWICE_AS_FAST = 400
LOWEST = 100
# Everybody begins with this many solves at par, so that one lucky time tops no board.
SOLVES_AT_PAR = 1
# A puzzle that was left open overnight says no more than one that took this many medians.
SLOWEST = 8
PRECISION = 1e-6
MOST_STEPS = 300

Field = Mapping[int, int]
"""The scores on one puzzle, in milliseconds, by player."""


class Par(NamedTuple):
    log_ms: float
    """What the club's typical player would need."""
    slowest_ms: int

    def mark(self, score_ms: int) -> float:
        return self.log_ms - _log(score_ms, self.slowest_ms)


def rating(marks: Sequence[float]) -> int:
    skill = sum(marks) / (len(marks) + SOLVES_AT_PAR)
    return max(LOWEST, round(TYPICAL + TWICE_AS_FAST * skill / log(2)))


def pars_of(fields: Mapping[int, Field]) -> dict[int, Par]:
    """By puzzle. A field of one has no par: there is nobody to hold its time against."""
    slowest, mean_logs = {}, {}
    logs: defaultdict[int, dict[int, float]] = defaultdict(dict)
    for puzzle, field in fields.items():
        if len(field) > 1:
            slowest[puzzle] = SLOWEST * median_low(field.values())
            for player, score_ms in field.items():
                logs[player][puzzle] = _log(score_ms, slowest[puzzle])
            mean_logs[puzzle] = sum(logs[player][puzzle] for player in field) / len(field)
    fitted = _fit(fields, mean_logs, logs) if logs else {}
    return {puzzle: Par(log_ms, slowest[puzzle]) for puzzle, log_ms in fitted.items()}


def _fit(
    fields: Mapping[int, Field],
    mean_logs: dict[int, float],
    logs: Mapping[int, Mapping[int, float]],
) -> dict[int, float]:
    """Least squares, by turns. A par is its field's mean log time plus its field's mean skill."""
    totals = {player: sum(theirs.values()) for player, theirs in logs.items()}
    pars = mean_logs
    for _ in range(MOST_STEPS):
        skills = {
            player: (sum(map(pars.__getitem__, theirs)) - totals[player])
            / (len(theirs) + SOLVES_AT_PAR)
            for player, theirs in logs.items()
        }
        # The skills end with a mean of 0 anyway, but would take hundreds of steps to drift there.
        drift = sum(skills.values()) / len(skills)
        before, pars = pars, {}
        for puzzle, mean_log in mean_logs.items():
            field = fields[puzzle]
            pars[puzzle] = mean_log + sum(map(skills.__getitem__, field)) / len(field) - drift
        if all(abs(pars[puzzle] - before[puzzle]) < PRECISION for puzzle in pars):
            break
    return pars


def _log(score_ms: int, slowest_ms: int) -> float:
    return log(max(1, min(score_ms, slowest_ms)))

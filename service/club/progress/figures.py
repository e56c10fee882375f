"""A player's running figures. A solve adds one result to them, and a recount adds them all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, NamedTuple

from service.club.attempts.scoring import milliseconds
from service.club.boards.board import Score
from service.club.progress import board_list
from service.club.progress.standing import Standing
from service.puzzles.catalogue import FAMILY_OF, KIND_OF, LEVELS

# A day is open for two, so no solve in time is for a day this far behind the player's latest.
RECENT = timedelta(days=3)


class Solve(NamedTuple):
    """A result, with what the figures need of its attempt and its puzzle."""

    attempt_id: int
    player_id: int
    puzzle_id: int
    standing: Standing
    elapsed_ms: int
    score_ms: int
    points: int
    podium: bool
    streak_day: date | None
    timed_level: str | None
    hints_taken: int
    wrong_answers: int
    progress: str
    level: str
    par: int | None
    techniques: Sequence[str]
    levels_that_day: int | None

    @property
    def score(self) -> Score:
        """Its row on the puzzle's board, for one that is ranked or held."""
        return board_list.of_puzzle(self.puzzle_id).score(
            self.player_id,
            self.score_ms,
            entry=self.attempt_id,
            detail=self.score_ms - self.elapsed_ms,
            held=self.standing is Standing.HELD,
        )

    @property
    def is_on_its_board(self) -> bool:
        return self.standing in (Standing.RANKED, Standing.HELD)

    @property
    def is_a_ranked_daily(self) -> bool:
        """A special ranks on its own board, and earns nothing beyond that."""
        return self.standing is Standing.RANKED and self.levels_that_day is not None

    def feats(self) -> Iterator[str]:
        if self.standing is not Standing.VOID:
            yield "first_win"
        if not self.is_a_ranked_daily:
            return
        if (limit := LEVELS[self.level].speed_run) and self.score_ms < milliseconds(limit):
            yield "speed_run"
        if self.par is not None and KIND_OF[self.level].moves_made(self.progress) == self.par:
            yield "par"
        if self.podium:
            yield "podium"
        if self.hints_taken == 0:
            yield from (FAMILY_OF[name] for name in self.techniques if name in FAMILY_OF)
            if self.wrong_answers == 0:
                yield "perfect"


@dataclass
class Figures:
    """Plain JSON throughout. Only the recent days' are stored, so they do not grow."""

    solved: int = 0
    """Puzzles of any kind, but for those whose result is void."""
    dailies: int = 0
    days_solved: int = 0
    longest_broken: int = 0
    """The longest streak that is over. The present one is on the board of streaks."""
    bests: dict[str, int] = field(default_factory=dict)
    """The lowest ranked score on a daily at each level."""
    points: dict[str, int] = field(default_factory=dict)
    """By the key of their board."""
    days: dict[str, dict[str, dict[str, int]]] = field(default_factory=dict)
    """The points of each daily that was solved in time: by day, by level, and by puzzle."""
    tally: dict[str, Any] = field(default_factory=dict)
    """For championships. `tallies.py` keeps it."""

    def add(self, solve: Solve) -> dict[str, int]:
        """Returns the measures that achievements go by, but for the streak."""
        measured = dict.fromkeys(solve.feats(), 1)
        self.solved += solve.standing is not Standing.VOID
        if solve.is_a_ranked_daily:
            best = self.bests.get(solve.level, solve.score_ms)
            self.bests[solve.level] = min(best, solve.score_ms)
        if solve.streak_day is None:
            return measured
        self.days_solved += str(solve.streak_day) not in self.days
        levels = self.days.setdefault(str(solve.streak_day), {})
        puzzles, puzzle = levels.setdefault(solve.level, {}), str(solve.puzzle_id)
        self.dailies += puzzle not in puzzles
        # Of a puzzle and its replacement, only the better result counts.
        if (gain := solve.points - max(puzzles.values(), default=0)) > 0:
            for key in board_list.keys_of_points(solve.streak_day):
                self.points[key] = self.points.get(key, 0) + gain
        puzzles[puzzle] = max(puzzles.get(puzzle, 0), solve.points)
        return measured | {
            "dailies": self.dailies,
            "points": self.points.get(board_list.ALL_TIME.key, 0),
            "full_day": len(levels) == solve.levels_that_day,
        }

    def is_a_record(self, level: str, score_ms: int) -> bool:
        """A first score has none to beat."""
        return level in self.bests and score_ms < self.bests[level]

    @property
    def solved_days(self) -> list[date]:
        return sorted(map(date.fromisoformat, self.days))

    def reach_back_to(self, day: date) -> bool:
        """Whether stored figures hold enough to add a solve of that day."""
        return not self.days or str(day + RECENT) >= max(self.days)

    def scores(self, player_id: int, streak: int) -> list[Score]:
        scores = [
            board_list.of_points(key).score(player_id, value) for key, value in self.points.items()
        ]
        return [*scores, board_list.STREAKS.score(player_id, streak)] if streak else scores

    def to_store(self) -> dict[str, Any]:
        latest = date.fromisoformat(max(self.days)) if self.days else date.max
        earliest = latest - RECENT
        keys = {*board_list.keys_of_points(earliest), *board_list.keys_of_points(latest)}
        return vars(self) | {
            "points": {key: value for key, value in self.points.items() if key in keys},
            "days": {day: levels for day, levels in self.days.items() if day >= str(earliest)},
        }

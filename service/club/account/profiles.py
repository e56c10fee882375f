"""What a player has to show for their play."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import select

from service.club.calendar.days import date_today
from service.club.calendar.tables import DayRow
from service.club.calendar.week_plan import levels_offered
from service.club.core.club import Club
from service.club.players.players import Player, find_player
from service.club.progress import achievements, board_list, recounting
from service.club.progress.achievement_list import Achievement, listed_for
from service.club.progress.streaks import Streak, streak_of
from service.club.ratings.ratings import Rating, ratings_of
from service.puzzles.catalogue import LEVELS
from service.puzzles.kind import Level

WEEKS_SHOWN = 16
"""Of the days that a player has solved."""


@dataclass(frozen=True)
class Record:
    level: Level
    best_ms: int


@dataclass(frozen=True)
class Progress:
    achievement: Achievement
    earned: bool
    done: int
    goal: int


@dataclass(frozen=True)
class Profile:
    player: Player
    solved: int
    points: int
    streak: Streak
    rating: Rating | None
    records: tuple[Record, ...]
    progress: tuple[Progress, ...]

    @property
    def achievements(self) -> tuple[Achievement, ...]:
        return tuple(each.achievement for each in self.progress if each.earned)

    @property
    def within_reach(self) -> list[Progress]:
        """The achievements that are not yet earned, the nearest first.

        One that waits behind a lower goal of the same measure comes after all that do not.
        """
        unearned = [each for each in self.progress if not each.earned]
        next_up = {each.achievement.measure: each for each in reversed(unearned)}.values()
        return sorted(unearned, key=lambda each: (each not in next_up, -each.done / each.goal))


def profile(club: Club, player_id: int) -> Profile:
    with club.database.read() as session:
        player = Player.of(find_player(session, player_id))
        today, figures = date_today(session, club), recounting.figures_of(session, player_id)
        streak = streak_of(session, player_id, figures, since=today - timedelta(weeks=WEEKS_SHOWN))
        points = figures.points.get(board_list.ALL_TIME.key, 0)
        levels = session.scalar(select(DayRow.levels).filter_by(day=today))
        # Towards a streak and a full day, only the present one is of any use.
        so_far = {
            "streak": streak.current,
            "dailies": figures.dailies,
            "points": points,
            "full_day": len(figures.days.get(str(today), ())),
        }
        bests = figures.bests
        return Profile(
            player=player,
            solved=figures.solved,
            points=points,
            streak=streak,
            rating=ratings_of(session, [player_id]).get(player_id),
            records=tuple(Record(LEVELS[name], bests[name]) for name in LEVELS if name in bests),
            progress=_progress(
                levels_offered(session, club),
                achievements.held(session, player_id),
                so_far,
                levels or 1,
            ),
        )


def _progress(
    offered: Collection[str],
    held: Collection[Achievement],
    so_far: Mapping[str, int],
    levels_today: int,
) -> tuple[Progress, ...]:
    def towards(each: Achievement) -> Progress:
        goal = levels_today if each.measure == "full_day" else each.goal
        done = goal if each in held else min(so_far.get(each.measure, 0), goal - 1)
        return Progress(each, each in held, done, goal)

    out_of_reach = _feats_of(LEVELS) - _feats_of(offered)
    return tuple(
        towards(each)
        for each in listed_for(held)
        if each in held or each.measure not in out_of_reach
    )


def _feats_of(names: Collection[str]) -> set[str]:
    levels = [LEVELS[name] for name in names]
    speed_run = {"speed_run" for level in levels if level.speed_run}
    return speed_run.union(*(level.feats for level in levels))

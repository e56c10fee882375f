"""A week of sample results, played through the real use cases with the clock set back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from service.club.calendar import days, publish
from service.club.calendar.tables import PuzzleRow
from service.club.core.chores import do_due
from service.club.core.club import Club
from service.club.play import answers, attempts, hints, lineups
from service.club.players import players
from service.club.progress import settling
from service.puzzles.catalogue import LEVELS

PAST_DAYS = 7
PLAYERS = 12
CHANCE_OF_PLAYING = 0.8
CHANCE_OF_A_HINT = 0.15


@dataclass(frozen=True)
class Game:
    player_id: int
    level: str
    start: datetime
    end: datetime


def play_sample_week(club: Club) -> None:
    """Fill the past week's boards, and today's with the games that could be over by now."""
    now, today = club.now(), days.today(club).date
    week = [days.day_in_zone(today - timedelta(ago), club.zone) for ago in range(PAST_DAYS, -1, -1)]
    founded = _at(club, week[0].opens_at)
    paces = {
        players.register(founded, f"Sample {number}").player.id: club.random.uniform(0.6, 1.6)
        for number in range(1, PLAYERS + 1)
    }
    for day in week:
        open_today(_at(club, day.opens_at))
        games = [
            game
            for id_, pace in paces.items()
            for game in _sitting(club, id_, pace, day.opens_at, min(day.ends_at, now))
        ]
        for game in sorted(games, key=lambda game: game.end):
            _play(club, game)


def open_today(club: Club) -> None:
    """The part of the scheduler's pass that puts out today's puzzles, and ends past days."""
    today = publish.plan_days(club)[0]
    for day, level in publish.empty_slots(club, (today,)):
        publish.fill_slot(club, day, level)
    do_due(club, [publish.publishing(today), *settling.chores(club)])


def solution(club: Club, puzzle_id: int) -> str:
    with club.database.read() as session:
        return session.get_one(PuzzleRow, puzzle_id).solution


def _at(club: Club, moment: datetime) -> Club:
    return replace(club, now=lambda: moment)


def _sitting(
    club: Club, player_id: int, pace: float, earliest: datetime, latest: datetime
) -> Iterator[Game]:
    """Most of a day's puzzles, one after the other."""
    random = club.random
    start = earliest + (latest - earliest) * random.uniform(0, 0.6)
    for level in (LEVELS[name] for name in club.lineup):
        end = start + level.typical * pace * random.uniform(0.8, 1.25)
        if end < latest and random.random() < CHANCE_OF_PLAYING:
            yield Game(player_id, level.name, start, end)
            start = end


def _play(club: Club, game: Game) -> None:
    club = _at(club, game.start)
    puzzle_id = lineups.planned_lineup(club, None).puzzle(game.level).id
    attempt = attempts.start(club, game.player_id, puzzle_id).attempt
    if club.random.random() < CHANCE_OF_A_HINT:
        hints.hint(club, game.player_id, attempt.id)
    answers.submit(_at(club, game.end), game.player_id, attempt.id, solution(club, puzzle_id))

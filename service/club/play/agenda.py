"""What is on for one player today."""

from dataclasses import dataclass
from datetime import timedelta

from service.club.attempts.tables import State
from service.club.calendar.days import ONE_DAY, find_day, find_today
from service.club.core.club import Club
from service.club.play.lineups import Lineup, Slot, find_lineup
from service.club.progress.streaks import streak_today


@dataclass(frozen=True)
class Agenda:
    today: Lineup
    ends_in: timedelta
    streak: int
    solved_today: bool
    is_new: bool
    """Whether the player has yet to solve a daily."""
    to_catch_up: Lineup | None
    """Yesterday's puzzles, while solving one of them would still save the streak."""
    left_open: tuple[Slot, ...]
    """Yesterday's puzzles that the player has begun, and can still finish in time."""
    catch_up_within: timedelta


def agenda(club: Club, player_id: int | None) -> Agenda:
    now = club.now()
    with club.database.read() as session:
        today = find_today(session, now, club.zone)
        before = find_day(session, today.date - ONE_DAY, club.zone)
        streak = streak_today(session, player_id, today.date)
        at_risk = streak.hangs_on_yesterday and now < before.closes_at
        yesterday = find_lineup(session, before, now, player_id)
        left_open = (
            slot for slot in yesterday.slots if slot.state is State.OPEN or slot.unfinished_id
        )
        return Agenda(
            today=find_lineup(session, today, now, player_id),
            ends_in=today.ends_at - now,
            streak=streak.current,
            solved_today=streak.solved_today,
            is_new=not streak.ever_solved,
            to_catch_up=yesterday if at_risk else None,
            left_open=() if yesterday.closed else tuple(left_open),
            catch_up_within=before.closes_at - now,
        )

"""The scheduler: one pass that does whatever is due, run at the start and on every tick.

The pass keeps no memory and asks only the database, so downtime, daylight saving and a second
scheduler cause neither a gap nor a double.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from typing import TypeVar

from service.club.admin import day_figures, holidays
from service.club.announcements import delivery as announcements
from service.club.calendar import pool, publish
from service.club.championships import seasons
from service.club.core import forms
from service.club.core.chores import Chore, do_due
from service.club.core.club import Club
from service.club.core.errors import OUTAGES, Busy
from service.club.duels import duels
from service.club.imports import reading as imports
from service.club.leagues import groups, sightings, stories
from service.club.messaging import inbox, outbox, pace, posts, timetable
from service.club.play import live_boards
from service.club.progress import settling
from service.club.ratings import rounds
from service.club.specials import announcing
from service.club.time_attack import time_attack
from service.club.two_players import two_players
from service.club.upkeep import clock_jumps, pruning
from service.puzzles.kind import GenerationFailed

T = TypeVar("T")

log = logging.getLogger(__name__)


WITH_CHORES = (
    groups,
    sightings,
    stories,
    posts,
    holidays,
    settling,
    rounds,
    seasons,
    duels,
    time_attack,
    day_figures,
    imports,
    announcements,
    announcing,
    inbox,
    outbox,
    pace,
    forms,
    two_players,
    live_boards,
    pruning,
)


def do_what_is_due(
    club: Club,
    stopping: Callable[[], bool] = lambda: False,
    after_a_break: bool = False,
    put_back: timedelta = timedelta(0),
) -> bool:
    """Whether it began with a clock that could be trusted."""
    this_pass = clock_jumps.Pass(club, after_a_break, put_back)
    began_trusted = this_pass.trusted

    def generating(each: Iterable[T]) -> Iterator[T]:
        for one in each:
            if stopping() or this_pass.went_back:
                return
            yield one
            this_pass.beat()

    days = publish.plan_days(club)
    _fill(club, generating(publish.empty_slots(club, days[:1])))
    if this_pass.trusted:
        # What is due goes by the moment that was trusted, wherever the clock is by now.
        do_due(club, _chores(replace(club, now=lambda: this_pass.began_at), days[0], stopping))
    _fill(club, generating(publish.empty_slots(club, days)))
    # No more than one puzzle of a level, so that the next pass never waits long.
    for level in generating(pool.levels_short(club)):
        with suppress(GenerationFailed):
            pool.stock(club, level)
    return began_trusted


def _chores(club: Club, today: date, stopping: Callable[[], bool]) -> Iterator[Chore]:
    yield publish.publishing(today)
    yield outbox.alerting(club, today)
    for feature in WITH_CHORES:
        yield from feature.chores(club)
    # Last, so that after downtime no reminder speaks of a streak that is about to be broken.
    yield timetable.queueing(club, stopping)


def _fill(club: Club, slots: Iterable[tuple[date, str]]) -> None:
    filled = []
    for day, level in slots:
        try:
            publish.fill_slot(club, day, level)
            filled.append(day)
        except GenerationFailed as error:
            log.warning("No %s puzzle for %s yet; the next pass tries again. %s", level, day, error)
    if filled:
        log.info("Generated %d puzzles, up to %s.", len(filled), filled[-1])


def run(club: Club, stop: threading.Event) -> None:
    """Tick until `stop` is set; the pass under way then ends at its next safe point."""
    seconds, after_a_break = clock_jumps.TICK.total_seconds(), True
    trusted_lead = time.time() - time.monotonic()
    while not stop.is_set():
        lead = time.time() - time.monotonic()  # Only a step changes this.
        try:
            put_back = timedelta(seconds=round(trusted_lead - lead))
            if do_what_is_due(club, stop.is_set, after_a_break, put_back):
                after_a_break, trusted_lead = False, lead
        except OUTAGES as error:
            after_a_break = True
            log.warning("The database is out of reach; the next pass tries again. %s", error)
        except Busy:
            log.warning("No process could generate puzzles; the next pass tries again.")
        except Exception:
            log.exception("A pass failed; the next one tries again.")
        # A length of time, and not a time of day, which a clock that is put back would put off.
        stop.wait(seconds - time.time() % seconds)

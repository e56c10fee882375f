from datetime import timedelta

import pytest

from harness.club import run_scheduler
from service.club.upkeep.clock_jumps import TICK
from service.scheduler import do_what_is_due


class Machine:
    """A running scheduler, and a clock that somebody sets."""

    def __init__(self, club):
        self.club = club

    def set_clock(self, **by):
        """Just before the next pass, which has not noticed yet."""
        run_scheduler(self.club)
        self.club.now.now += TICK + timedelta(**by)

    def notice(self, after_a_break=False):
        do_what_is_due(self.club, after_a_break=after_a_break)
        self.club.now.now += TICK
        do_what_is_due(self.club, after_a_break=after_a_break)

    def step(self, **by):
        """It takes ten seconds."""
        self.set_clock(**by)
        self.notice()

    def wait(self, **duration):
        self.club.now.advance(**duration)
        run_scheduler(self.club)


@pytest.fixture
def machine(club):
    return Machine(club)


@pytest.fixture(params=["an hour back", "a day ahead and back", "a year ahead and back"])
def wrong_clock(request, machine):
    """Call it to make the clock wrong, and what it returns to put the clock back."""
    ahead = {"a day ahead and back": 1, "a year ahead and back": 365}.get(request.param)

    def go_wrong():
        if not ahead:
            return lambda: machine.step(hours=-1)
        machine.step(days=ahead)
        return lambda: machine.step(days=-ahead)

    return go_wrong

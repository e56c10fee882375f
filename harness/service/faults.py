"""What `serve` loses when its processes are killed, its database stops or its disk is full."""

import time
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial

import psutil

from harness.databases import sqlite_url
from harness.service.audit import Audit, audit
from harness.service.cluster import own_cluster
from harness.service.disks import filled, small_disk
from harness.service.load import WEB_CLIENTS, under_load
from harness.service.organising import Organiser
from harness.service.rig import rigged_at
from harness.serving import costly_processes, eventually, family_of, is_running

PROCESSES = {1: 2, 2: 5}
"""Under `serve`, by web workers: the web and those, and with two also scheduler and bot."""
LONGEST_CALM = 2


@dataclass(frozen=True)
class Recovery:
    audit: Audit
    slowest_seconds: float
    """From the end of a fault until people solve on the web again."""

    def __str__(self):
        return f"{self.audit}; solving again within {self.slowest_seconds:.1f} s"


def kill_at_random(rig, random, kills, workers=1):
    """In rounds, so that each process gets its share. Nothing but `serve` starts one again."""
    organiser, size = Organiser(rig), PROCESSES[workers]
    rig.installation.configure(workers=workers)
    serve, waits, victims = rig.installation.serve(), [], []
    with under_load(rig, random, organiser=organiser) as load:
        for _ in range(kills):
            time.sleep(random.uniform(0, LONGEST_CALM))
            if not victims:
                victims = random.sample(range(size), size)
                _kill_the_costly(serve)
            victim = _whole_family(serve, size)[victims.pop()]
            victim.kill()
            killed_at = time.monotonic()
            eventually(lambda victim=victim: not is_running(victim))
            _whole_family(serve, size)
            load.wait_for_solves(WEB_CLIENTS)
            waits.append(time.monotonic() - killed_at)
    return Recovery(audit(rig, load), max(waits))


def _whole_family(serve, size):
    """The web, its workers, and then any others."""
    family = eventually(lambda: len(found := family_of(serve)) == size and found)
    return sorted(family, key=lambda each: (not each.children(), each.ppid() == serve.pid))


def _kill_the_costly(serve):
    for each in costly_processes(serve):
        with suppress(psutil.NoSuchProcess):
            each.kill()


def outlast(rig, random, outages, seconds):
    """Each outage is given the process of `serve`, and holds for as long as its block runs."""
    organiser = Organiser(rig)
    serve, waits = rig.installation.serve(), []
    with under_load(rig, random, organiser=organiser) as load:
        for outage in outages:
            load.wait_for_solves(5 * WEB_CLIENTS)
            refusals = load.refusals
            with outage(serve):
                eventually(lambda known=refusals: load.refusals > known or load.unclear_answers)
                time.sleep(seconds)
            waits.append(load.wait_for_solves(WEB_CLIENTS))
    return Recovery(audit(rig, load), max(waits))


@contextmanager
def rigged_for_restarts(_engine):
    with own_cluster() as cluster, rigged_at(cluster.url) as rig:
        yield rig, cluster


def restart_postgresql(setting, random, modes, seconds):
    rig, cluster = setting

    @contextmanager
    def stopped(mode, _serve):
        cluster.stop(mode)
        try:
            yield
        finally:
            cluster.start()

    return outlast(rig, random, [partial(stopped, mode) for mode in modes], seconds)


@contextmanager
def rigged_on_a_small_disk(engine):
    with small_disk() as disk, ExitStack() as stack:
        if engine == "sqlite":
            url = sqlite_url(disk / "puzzleday.db")
        else:
            url = stack.enter_context(own_cluster()).database_in(disk)
        yield stack.enter_context(rigged_at(url)), disk


def fill_the_disk(setting, random, times, seconds):
    rig, disk = setting
    return outlast(rig, random, [lambda _serve: filled(disk)] * times, seconds)

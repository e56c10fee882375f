"""Run the scenarios, or those named, on each database, and print a Markdown table.

python -m benchmarks.service [SCENARIO...] [sqlite | postgresql]
"""

import signal
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple
from unittest import SkipTest

import psutil

from benchmarks.service import backups, imports, memory, speed, stalls
from harness.service import faults, replicas
from harness.service.rig import ENGINES, rigged
from harness.telegram.rig import forget_real_settings
from service.puzzles.catalogue import DAILY_LEVELS, DEFAULT_LINEUP


class Scenario(NamedTuple):
    what: str
    target: str
    measure: Callable[..., object]
    """Is given what `rigged` yields, and returns the figures."""
    engines: tuple[str, ...] = ENGINES
    rigged: Callable = rigged


INTACT = "none lost, none doubled; recovers unaided"
SCENARIOS = {
    "boards": Scenario(
        "A board of 1,000,000 results",
        "first page 40% of the bare route, 25% with own rank; own rank"
        " and a deep page within 2× of 10,000",
        speed.boards,
    ),
    "solves": Scenario(
        "Right answers from 32 clients",
        "5% of the bare route; 99th percentile 250 ms; no error",
        speed.solves,
    ),
    "championship": Scenario(
        "The same, where each counts in a championship of 30 days",
        "as without one",
        partial(speed.solves, in_a_championship=True),
    ),
    "rebuild": Scenario("`rebuild` of 100,000 results", "20 s", speed.rebuild),
    "stalls": Scenario(
        "Another player's slowest save during costly requests", "250 ms", stalls.slowest_saves
    ),
    "import": Scenario(
        "Importing 1,000 Sudokus while a player answers", "30 s; answers 250 ms", imports.importing
    ),
    "memory": Scenario(
        "Memory of `serve` over ten minutes of play",
        "220 MB PSS, flat",
        partial(memory.soak, random=Random(1), minutes=10, lineup=DEFAULT_LINEUP),
    ),
    "memory-short": Scenario(
        "The same for a minute with all 16 levels, while the scheduler still generates",
        "220 MB PSS",
        partial(memory.soak, random=Random(1), minutes=1, lineup=DAILY_LEVELS, stocked=False),
    ),
    "kills": Scenario(
        "50 × `kill -9` of any process under load",
        INTACT,
        partial(faults.kill_at_random, random=Random(2), kills=50),
    ),
    "kills-apart": Scenario(
        "20 × `kill -9`, with two workers and so a process for each role",
        INTACT,
        partial(faults.kill_at_random, random=Random(2), kills=20, workers=2),
        ("sqlite",),
    ),
    "restart": Scenario(
        "PostgreSQL stopped once and crashed twice, for 10 s each",
        INTACT,
        partial(
            faults.restart_postgresql,
            random=Random(3),
            modes=("fast", "immediate", "immediate"),
            seconds=10,
        ),
        ("postgresql",),
        faults.rigged_for_restarts,
    ),
    "disk": Scenario(
        "A full disk (tmpfs) 3 times, for 10 s each",
        INTACT,
        partial(faults.fill_the_disk, random=Random(4), times=3, seconds=10),
        rigged=faults.rigged_on_a_small_disk,
    ),
    "replicas": Scenario(
        "Two of each role, with 600 cards due",
        "one puzzle a slot, one card a chat, one result an attempt",
        partial(replicas.two_of_each, random=Random(5), subscribers=600, rounds=40),
        ("postgresql",),
    ),
    "backup": Scenario(
        "A backup under load, restored into each engine",
        "the same rows and the same boards",
        partial(backups.back_up_and_restore, random=Random(6), solves=200),
    ),
}


def outcome(scenario, engine):
    try:
        with scenario.rigged(engine) as rig:
            return scenario.measure(rig)
    except SkipTest as obstacle:
        return f"not run: {obstacle}"


def main(words):
    if not set(words) <= {*SCENARIOS, *ENGINES}:
        raise SystemExit(f"Name any of {', '.join([*SCENARIOS, *ENGINES])}.")
    forget_real_settings()
    # As for Ctrl-C, so that the processes are ended too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print("| What | Target | Database | Measured | Load |\n|---|---|---|---|---|")
    for scenario in map(SCENARIOS.get, chosen(SCENARIOS, words)):
        for engine in filter(scenario.engines.__contains__, chosen(ENGINES, words)):
            measured, (load, *_) = outcome(scenario, engine), psutil.getloadavg()
            row = (scenario.what, scenario.target, engine, str(measured), f"{load:.1f}")
            print("|", " | ".join(row), "|", flush=True)


def chosen(choices, words):
    return [word for word in words if word in choices] or choices


if __name__ == "__main__":
    main(sys.argv[1:])

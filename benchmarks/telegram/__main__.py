"""Run the scenarios, or those named, and print a Markdown table.

python -m benchmarks.telegram [SCENARIO...]
"""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from random import Random
from typing import NamedTuple

import psutil

from benchmarks.telegram import speed, taps
from demo.botapi import Late, ServerError
from harness.databases import POSTGRESQL, postgresql_database
from harness.telegram import faults
from harness.telegram.rig import Rig, forget_real_settings, rigged


class Scenario(NamedTuple):
    what: str
    target: str
    measure: Callable[[Rig], object]
    on_postgresql: bool = False


SCENARIOS = {
    "broadcast": Scenario(
        "3,000 subscribers due at once",
        "90% of 30 a second, no 429",
        partial(speed.broadcast, subscribers=3000),
    ),
    "card": Scenario(
        "Processor time for one card",
        "half of 19 to 27 ms",
        partial(speed.cost_of_a_card, subscribers=1000),
    ),
    "replies": Scenario(
        "A reply to a grid during that broadcast",
        "95th percentile 300 ms",
        partial(speed.replies_in_a_broadcast, subscribers=3000, answers=160),
    ),
    "tapping": Scenario(
        "A whole easy 9×9 at four taps a second, during a broadcast",
        "2.5 taps a cell, one message, no 429, none lost",
        taps.whole_grid,
    ),
    "taps": Scenario(
        "From a tap to its board, for five players during that broadcast",
        "95th percentile 300 ms",
        partial(taps.in_a_broadcast, players=5, taps_each=40, subscribers=3000),
    ),
    "queue": Scenario(
        "Finding and queueing 100,000 due subscribers",
        "5 s, in flat memory",
        partial(speed.queueing, subscribers=100_000),
    ),
    "short-queue": Scenario(
        "The same for 10,000", "the same memory", partial(speed.queueing, subscribers=10_000)
    ),
    "kills": Scenario(
        "`kill -9` at 20 random moments of a broadcast",
        "none lost, repeats only of sends in flight",
        partial(faults.kill_a_broadcast, random=Random(1), subscribers=500, kills=20),
    ),
    "answers": Scenario(
        "`kill -9` 20 times while answers arrive",
        "none lost, none counted twice",
        partial(faults.kill_among_answers, random=Random(2), players_a_kill=6, kills=20),
    ),
    "faults": Scenario(
        "Blocked users, 429s, 5xx and time-outs in a broadcast",
        "every reachable chat gets its card",
        partial(
            faults.mix_faults_into_a_broadcast, random=Random(3), subscribers=300, of_each_fault=8
        ),
    ),
    "outage": Scenario(
        "Answers while sends fail with 500 for two minutes, and `kill -9` among them",
        "every verdict arrives",
        partial(faults.answer_in_an_outage, fault=ServerError(500), seconds=120, players=40),
    ),
    "late": Scenario(
        "The same while Telegram delivers, but answers 25 s late",
        "every verdict arrives, at most twice",
        partial(faults.answer_in_an_outage, fault=Late(25), seconds=120, players=40),
    ),
    "replicas": Scenario(
        "Two bots behind the webhook on PostgreSQL, 600 cards and 30 replies",
        "no 429",
        partial(speed.broadcast_by_replicas, subscribers=600),
        on_postgresql=True,
    ),
}


def outcome(scenario):
    if scenario.on_postgresql and POSTGRESQL not in os.environ:
        return f"not run: set {POSTGRESQL}"
    database = postgresql_database() if scenario.on_postgresql else nullcontext()
    with database as url, rigged(url) as rig:
        return scenario.measure(rig)


def main(names):
    if not set(names) <= set(SCENARIOS):
        raise SystemExit(f"The scenarios are {', '.join(SCENARIOS)}.")
    forget_real_settings()
    # As for Ctrl-C, so that the processes are ended too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print("| What | Target | Measured | Load |\n|---|---|---|---|")
    for name in names or SCENARIOS:
        scenario = SCENARIOS[name]
        measured, (load, *_) = outcome(scenario), psutil.getloadavg()
        print(f"| {scenario.what} | {scenario.target} | {measured} | {load:.1f} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

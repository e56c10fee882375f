"""How much memory `serve` takes, and whether that grows."""

import time
from collections import defaultdict
from dataclasses import replace
from itertools import chain
from statistics import median
from typing import NamedTuple

from harness.service.audit import audit
from harness.service.load import under_load
from harness.serving import eventually, family_of
from service.club.calendar import pool, publish
from service.puzzles.catalogue import DAILY_LEVELS

SAMPLES_A_MINUTE = 12


class Megabytes(NamedTuple):
    pss: float
    with_libraries_in_full: float
    """PSS gives a part of each library to any other Python that runs, such as this one."""


def soak(rig, random, minutes):
    """With the whole line-up, from when the scheduler has nothing left to generate."""
    club = replace(rig.club, lineup=tuple(DAILY_LEVELS))
    rig.installation.configure(lineup=",".join(club.lineup))
    serve, days = rig.start("serve"), publish.plan_days(club)
    eventually(lambda: time.sleep(1) or _is_stocked(club, days), timeout=1800)
    with under_load(rig, random, pause=0.1) as load:
        by_minute = [_over_a_minute(serve) for _ in range(minutes)]
    medians = ", ".join(f"{median(each.pss for each in minute):.0f}" for minute in by_minute)
    pss, alone = map(max, zip(*chain(*by_minute), strict=True))
    return (
        f"at most {pss:.0f} MB, or {alone:.0f} with libraries in full; by minute {medians}; "
        f"{len(load.statuses):,} requests; {audit(rig, load)}"
    )


def _is_stocked(club, days):
    return not (any(publish.empty_slots(club, days)) or pool.levels_short(club))


def _over_a_minute(serve):
    samples = []
    for _ in range(SAMPLES_A_MINUTE):
        time.sleep(60 / SAMPLES_A_MINUTE)
        samples.append(_megabytes((serve, *family_of(serve))))
    return samples


def _megabytes(processes):
    by_file = defaultdict(list)
    for process in processes:
        for mapping in process.memory_maps():
            by_file[mapping.path].append(mapping)
    shares = [sum(each.pss for each in mappings) for mappings in by_file.values()]
    wholes = [max(each.rss for each in mappings) for mappings in by_file.values()]
    return Megabytes(sum(shares) / 1e6, sum(map(max, shares, wholes)) / 1e6)

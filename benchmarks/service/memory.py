"""How much memory `serve` takes, and whether that grows."""

import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from statistics import median
from typing import NamedTuple

import httpx
import psutil

from harness.service.audit import audit
from harness.service.load import under_load
from harness.serving import eventually
from harness.telegram.rig import STUCK_SECONDS
from service.cli.roles import GENERATOR_NICENESS
from service.club.calendar import pool, publish

SAMPLES_A_MINUTE = 12


class Megabytes(NamedTuple):
    pss: float
    with_libraries_in_full: float
    """PSS gives a part of each library to any other Python that runs, such as this one."""
    generator_aside: float
    """The same, less the memory of the scheduler's process for generating, while there is one."""

    def __str__(self):
        return "{:.0f} MB, {:.0f} with libraries in full, {:.0f} less the generator".format(*self)


def soak(rig, random, minutes, lineup, stocked=True):
    """From when nothing is left to generate, or else from the start."""
    club = replace(rig.club, lineup=tuple(lineup))
    rig.installation.configure(lineup=",".join(club.lineup))
    serve = rig.start("serve")
    if stocked:
        _stock(club)
    eventually(lambda: time.sleep(1) or rig.installation.is_ready(), timeout=600)
    with under_load(rig, random, pause=0.1) as load:
        by_minute = [_over_a_minute(serve) for _ in range(minutes)]
    _print_on_the_web_and_in_chat(rig)
    printing = _megabytes(serve)
    medians = ", ".join(f"{median(each.pss for each in minute):.0f}" for minute in by_minute)
    most = Megabytes(*map(max, zip(*chain(*by_minute), strict=True)))
    return (
        f"at most {most}; by minute {medians}; once web and bot have each made a PDF {printing}; "
        f"{len(load.statuses):,} requests; {audit(rig, load)}"
    )


def _stock(club):
    """Beside the scheduler, which at one variant a pass would take half an hour."""
    while levels := pool.levels_short(club):
        for level in levels:
            pool.stock(club, level)
    days = publish.plan_days(club)
    eventually(lambda: time.sleep(1) or not any(publish.empty_slots(club, days)), timeout=1800)


def _print_on_the_web_and_in_chat(rig):
    """So that each has a process for costly work, with ReportLab loaded."""
    with httpx.Client(trust_env=False, follow_redirects=True, timeout=STUCK_SECONDS) as browser:
        form, own_page = {"level": "mini", "count": 1}, {"Sec-Fetch-Site": "same-origin"}
        answer = browser.post(f"{rig.installation.url}/print", data=form, headers=own_page)
    assert answer.content.startswith(b"%PDF")
    assert rig.telegram.user("Printer").ask("/print practice mini", timeout=STUCK_SECONDS).document


def _over_a_minute(serve):
    samples = []
    for _ in range(SAMPLES_A_MINUTE):
        time.sleep(60 / SAMPLES_A_MINUTE)
        samples.append(_megabytes(serve))
    return samples


def _megabytes(serve):
    by_file, generator = defaultdict(list), 0
    for process in (serve, *serve.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            mappings = process.memory_maps()
            if process.nice() == serve.nice() + GENERATOR_NICENESS:
                generator += sum(each.private_dirty for each in mappings)
            for mapping in mappings:
                by_file[mapping.path].append(mapping)
    shares = [sum(each.pss for each in mappings) for mappings in by_file.values()]
    wholes = [max(each.rss for each in mappings) for mappings in by_file.values()]
    in_full = sum(map(max, shares, wholes))
    return Megabytes(sum(shares) / 1e6, in_full / 1e6, (in_full - generator) / 1e6)

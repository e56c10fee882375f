"""Time the engine beside another program, and word the figures."""

import os
import resource
import shutil
import subprocess
from collections.abc import Callable, Sequence
from math import ceil
from tempfile import TemporaryFile
from time import process_time

import click

ROUNDS = 5


def keep_to_one_core() -> None:
    """The programs that this one runs inherit it."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def run(program: str, *arguments: str, text: str = "") -> str:
    """What it prints. That goes to a file, or reading it line by line would count in its time."""
    path = shutil.which(program) or shutil.which(program, path="/usr/games")
    if path is None:
        raise click.ClickException(f"{program} is missing: install qqwing and sgt-puzzles.")
    with TemporaryFile("w+") as output:
        subprocess.run([path, *arguments], input=text, stdout=output, text=True, check=True)
        output.seek(0)
        return output.read()


def seconds(work: Callable[[], object]) -> float:
    """The processor time of some work, with that of the programs it runs."""

    def used() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return process_time() + children.ru_utime + children.ru_stime

    start = used()
    work()
    return used() - start


def race(what: str, count: int, ours: float, peer: str, theirs: float) -> str:
    return f"{what}: {count / ours:.1f}/s, {peer} {count / theirs:.1f}/s: {theirs / ours:.2f}×"


def share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.1%} ({sum(outcomes)} of {len(outcomes)})"


def spread(values: Sequence[float], unit: str, decimals: int = 2) -> str:
    """Each figure is one of the values, so with under 100 the 99th percentile is the greatest."""
    ordered = sorted(values)
    ranks = {"median": 0.5, "99th percentile": 0.99, "most": 1}
    return ", ".join(
        f"{name} {ordered[ceil(rank * len(ordered)) - 1]:.{decimals}f} {unit}"
        for name, rank in ranks.items()
    )

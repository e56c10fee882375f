"""Seconds from starting `puzzleday serve` on an empty data directory to all of today's puzzles.

python -m benchmarks.cold_start
"""

import statistics
import tempfile
import time
from pathlib import Path

from harness.serving import Installation

RUNS = 10


def cold_start(folder: Path) -> float:
    installation = Installation(folder)
    installation.configure(lineup="")
    start = time.monotonic()
    try:
        installation.serve()
        return time.monotonic() - start
    finally:
        installation.clean_up()


if __name__ == "__main__":
    seconds = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as scratch:
            seconds.append(cold_start(Path(scratch)))
    print(f"median {statistics.median(seconds):.1f} s, slowest of {RUNS} {max(seconds):.1f} s")

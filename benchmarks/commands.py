"""Seconds that a command takes when it has next to nothing to do. The target for --help is 0.4.

python -m benchmarks.commands
"""

import statistics
import subprocess
import time

from harness.serving import COMMAND

RUNS = 10
COMMANDS = ("--help", "sudoku generate --level mini", "sliding --help")


def seconds(arguments: str) -> float:
    start = time.monotonic()
    subprocess.run([COMMAND, *arguments.split()], stdout=subprocess.DEVNULL, check=True)
    return time.monotonic() - start


if __name__ == "__main__":
    for arguments in COMMANDS:
        median = statistics.median(seconds(arguments) for _ in range(RUNS))
        print(f"puzzleday {arguments}: median of {RUNS} {median:.2f} s")

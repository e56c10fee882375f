"""What pages and commands cost in a club with ten times the players or the days.

python -m benchmarks.growth [--players N] [--days N] [--only PATTERN] [--exports]
"""

import gc
import re
import shutil
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.growth import chat, clubs, web
from benchmarks.growth.past import Size

GROWTH, TARGET, ROUNDS = 10, 2, 5
WHOLE_HISTORY = web.WHOLE_HISTORY + chat.WHOLE_HISTORY

Times = dict[str, list[list[float]]]
"""By name, each round's seconds in each club."""


def scenes_of(folder: Path, sizes: Sequence[Size]) -> list[clubs.Scene]:
    clubs.found(founded := folder / "founded.db")
    files = [shutil.copy(founded, folder / f"{number}.db") for number in range(len(sizes))]
    for file, size in zip(files, sizes, strict=True):
        clubs.grow(Path(file), size)
    return [clubs.furnish(Path(file)) for file in files]


def measure(visitors: Sequence[web.Browser | chat.Chat], only: str, exports: bool) -> Times:
    """The clubs take turns at each request. A first round warms up, and is not counted."""
    times: Times = defaultdict(list)
    gc.freeze()
    for level in clubs.LINEUP:
        for step in zip(*(each.play(level) for each in visitors), strict=True):
            times[step[0][0]].append([seconds for _, seconds in step])
    for name, *_ in zip(*(each.requests() for each in visitors), strict=True):
        if name.endswith(WHOLE_HISTORY):
            times[name] = [[each.time(name) for each in visitors]] if exports else []
        elif re.search(only, name):
            times[name] = [[each.time(name) for each in visitors] for _ in range(1 + ROUNDS)][1:]
    return times


def report(times: Times, sizes: Sequence[Size]) -> None:
    """A ratio is the median of the rounds' own."""
    ratios = {
        name: [median(each[grown] / each[0] for each in rounds) for grown in (1, 2)]
        for name, rounds in times.items()
        if rounds
    }
    base, crowded, old = sizes
    print(f"{base.players} players, {base.days} days; {crowded.players} players; {old.days} days")
    print(f"{'ms':>8} {'players':>8} {'days':>7}")
    for name in sorted(ratios, key=lambda name: -max(ratios[name])):
        usual, (players, days) = median(each[0] for each in times[name]), ratios[name]
        print(f"{usual * 1000:8.1f} {players:7.1f}× {days:6.1f}×  {name}")
    over = [name for name in ratios if max(ratios[name]) > TARGET]
    print(f"{len(over)} of {len(ratios)} take more than {TARGET} times as long:", *over, sep="\n  ")


@click.command()
@click.option("--players", default=500, type=click.IntRange(min=30), show_default=True)
@click.option("--days", default=365, type=click.IntRange(min=31), show_default=True)
@click.option("--only", default="", help="Time only the pages and commands that match this.")
@click.option("--exports", is_flag=True, help="Also time the downloads of a whole history, once.")
def main(players: int, days: int, only: str, exports: bool) -> None:
    sizes = Size(players, days), Size(players * GROWTH, days), Size(players, days * GROWTH)
    with TemporaryDirectory() as folder, ExitStack() as bots:
        scenes = scenes_of(Path(folder), sizes)
        times = measure([web.Browser(scene) for scene in scenes], only, exports)
        chats = [bots.enter_context(chat.chatting(scene)) for scene in scenes]
        times |= measure(chats, only, exports)
    report(times, sizes)
    if not exports:
        print("Left out, as they return a whole history and so grow with it:", *WHOLE_HISTORY)


if __name__ == "__main__":
    main()

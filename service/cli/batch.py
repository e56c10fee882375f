"""What the engines' commands share: puzzles read from a file, and results printed as they come."""

from collections.abc import Callable, Iterable, Sequence
from typing import BinaryIO, TypeVar

import click

from service.cli.progress import progress_bar
from service.puzzles.files import decode
from service.puzzles.kind import Refusal

T = TypeVar("T")

LONG_RUN = 10
"""The number of quick puzzles from which a run shows its progress."""

file_argument = click.argument("file", type=click.File("rb"))


def read(file: BinaryIO, reader: Callable[[str], T]) -> T:
    try:
        return reader(decode(file.read()))
    except OSError as error:
        raise click.ClickException(f"The file cannot be read: {error.strerror}.") from error
    except Refusal as refusal:
        raise click.ClickException(str(refusal.reason)) from refusal


def answer_each(
    puzzles: Sequence[T],
    answer: Callable[[T], str],
    instead: Callable[[T, Refusal], str],
    done: str,
    long_run: int = LONG_RUN,
) -> None:
    """One that is refused keeps its place and stops no other, but the command fails."""
    failures: list[Refusal] = []

    def answered(puzzle: T) -> str:
        try:
            return answer(puzzle)
        except Refusal as refusal:
            failures.append(refusal)
            return instead(puzzle, refusal)

    stream(map(answered, puzzles), len(puzzles), long_run)
    if failures:
        raise click.ClickException(
            f"{len(failures)} of {len(puzzles)} not {done}. {failures[0].reason}"
        )


def stream(results: Iterable[str], total: int, long_run: int = LONG_RUN) -> None:
    """Print each result as it comes. On a terminal, results scroll by above the bar."""
    with progress_bar(shown=total >= long_run) as progress:
        for result in progress.track(results, total, description="Puzzles"):
            _print(result)


def _print(result: str) -> None:
    try:
        print(result, flush=True)
    except BrokenPipeError:
        raise  # The reader has had enough, and Click ends the run quietly.
    except OSError as error:
        raise click.ClickException(f"The output cannot be written: {error.strerror}.") from error

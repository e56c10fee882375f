"""The progress bar of a long command, which only a terminal shows."""

import sys

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


def progress_bar(shown: bool) -> Progress:
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True, soft_wrap=True),
        disable=not (shown and sys.stderr.isatty()),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    )

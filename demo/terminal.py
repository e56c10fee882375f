"""Entries from a keyboard or a pipe, and output that does not trample on what is being typed."""

import readline
import sys
from collections.abc import Iterable, Iterator
from itertools import takewhile

from rich.console import Console
from rich.text import Text

PROMPT = "> "
FENCE = '"""'
ERASE_LINE = "\r\x1b[K"


class Terminal:
    def __init__(self) -> None:
        self.is_interactive = sys.stdin.isatty() and sys.stdout.isatty()
        self._console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
        self._is_prompting = False

    def entries(self) -> Iterator[str]:
        return join_fenced(self._typed_lines() if self.is_interactive else self._piped_lines())

    def show(self, text: Text | str) -> None:
        """May be called from any thread, at any time."""
        if self._is_prompting:
            print(ERASE_LINE, end="")
        self._console.print(text, end="\n\n")
        if self._is_prompting:
            print(PROMPT + readline.get_line_buffer(), end="", flush=True)

    def _typed_lines(self) -> Iterator[str]:
        # A paste then arrives whole, newlines and all. Without GNU readline there is the fence.
        readline.parse_and_bind("set enable-bracketed-paste on")
        while True:
            self._is_prompting = True
            try:
                line = input(PROMPT)
            except EOFError:
                return
            finally:
                self._is_prompting = False
            yield line

    def _piped_lines(self) -> Iterator[str]:
        for line in sys.stdin:
            print(PROMPT + line.rstrip(), flush=True)
            yield line.rstrip()


def join_fenced(lines: Iterable[str]) -> Iterator[str]:
    """Each line is an entry, but the lines between two fences are one. Blank ones are dropped."""
    remaining = iter(lines)
    for entry in remaining:
        if entry.strip() == FENCE:
            entry = "\n".join(takewhile(lambda line: line.strip() != FENCE, remaining))
        if entry.strip():
            yield entry.strip()

"""Pass what is typed to the chat, until its user leaves."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from demo.chat import Chat
from demo.sandbox import Sandbox
from demo.terminal import FENCE, Terminal

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
WELCOME = f"""\
The site is at {{url}}
You are an admin, in a private chat with the bot. Nothing is kept when you leave.
  /start          send a message
  #3  or  #Easy   tap a button, by its number or its label
  {FENCE}             begin or end a message of several lines (or just paste one)
  Ctrl-D          leave"""


def converse(sandbox: Sandbox, terminal: Terminal) -> None:
    terminal.show(WELCOME.format(url=sandbox.settings.site))
    with Chat(sandbox.user, sandbox.downloads, terminal.show, sandbox.new_problems) as chat:
        for entry in terminal.entries():
            chat.enter(entry)
            if not terminal.is_interactive:
                chat.wait_for_the_bot()


@contextmanager
def until_stopped() -> Iterator[None]:
    """Leave on Ctrl-C or a closed terminal, and let no second signal cut the cleaning up short."""
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: sys.exit())
    try:
        yield
    finally:
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)

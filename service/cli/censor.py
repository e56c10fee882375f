"""Keep secrets and solutions out of the log, even where a library or an exception quotes them."""

import logging
import re

HIDDEN = "[hidden]"
SECRETS = re.compile(
    r"""
      (?<=/bot)\d+(?::|%3A)[\w-]+          # the bot's token, in an address
    | (?<=Bearer\ )[^\s'"]+
    | (?<=://)[^\s/:@]*:\S+(?=@)           # a user and a password
    | (?<=DETAIL:\ \ ).+                   # PostgreSQL quotes the row that it refused
    # A token, a link's secret or a Sudoku: longer than a word, and not a name in our code.
    | (?<![\w-]) (?![a-z-]+\d{4}-\d\d-\d\dT)  # Nor is it a backup's name.
      (?!(?:[a-z_-]+|[A-Z_]+|(?:[A-Z][a-z]+)+)(?![\w-])) [\w-]{22,}
    | \b\d+(?:[ ,]+\d+){5,}                # a row of digits, or the tiles to move
    """,
    re.VERBOSE | re.ASCII,
)


def censored(text: str) -> str:
    return SECRETS.sub(HIDDEN, text)


class Censor(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return censored(super().format(record))

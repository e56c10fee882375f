"""Whether a name could spell out a solution.

Only its shape counts: comparing it with a puzzle would let anyone test guesses by renaming.
"""

import re
import unicodedata

from service.club.players.letters import plain

# A daily 3×3 takes at least 20 moves. A telephone number or a timestamp is shorter than this.
MOST_DIGITS_AND_MOVES = 15

ARROW_NAME = re.compile(r"ARROW|POINTING")
WAYS_IN_CHINESE = "上下左右"
WAY = re.compile(r"up|down|left|right|[udlr]")
# A word of nothing else, or more of them inside a word than "Puddle" has.
WAYS = re.compile(rf"(?<![a-z])(?:{WAY.pattern})+(?![a-z])|(?:{WAY.pattern}){{5,}}")
TIMES_SIGN = re.compile(r"x(?=\s*\d)")


def could_spoil(name: str) -> bool:
    """They are counted over the whole name, so spaces and punctuation hide nothing."""
    return sum(map(_is_digit, name)) + _directions(name) > MOST_DIGITS_AND_MOVES


def _is_digit(character: str) -> bool:
    return character.isnumeric() or character == "🔟"


def _directions(name: str) -> int:
    text = TIMES_SIGN.sub(" ", plain(name))
    spelled = sum(len(WAY.findall(run)) for run in WAYS.findall(text))
    return spelled + sum(map(_is_arrow, text))


def _is_arrow(character: str) -> bool:
    return character in WAYS_IN_CHINESE or bool(ARROW_NAME.search(unicodedata.name(character, "")))

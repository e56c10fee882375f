"""Levels as people type them: `Killer-Hard`, `hard killer`, `3 × 3`, or a title in any language."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache
from itertools import product

from service.puzzles.catalogue import LEVELS
from service.puzzles.kind import Level
from service.text.languages import LANGUAGES, translations
from service.text.phrases import Text

SPACED_SIZE = re.compile(r"(?<=\d)\s*[x×]\s*(?=\d)", re.IGNORECASE)
JOINTS = ("-", "_", "–", "—", "")
LEFT_OUT_OF_A_TITLE = re.compile(r" ?(?:sudoku|数独|數獨)$")


def level_named(text: str) -> str | None:
    """The one level that the whole text names."""
    # The settings ask at every start, and a plain name spares them reading the translations.
    return text if text in LEVELS else _squeezed_spellings().get(squeezed(text))


def with_level_names(text: str, offered: Collection[str] = ()) -> str:
    """A text that may list levels, in lower case and with each of them as its name.

    Two words on their own are one level if they can be, as `hard killer` is, unless only the two
    levels are `offered`. In a longer run such as `easy hard killer`, each word is a level.
    """

    def named(run: re.Match[str]) -> str:
        words = run[0].split()
        each = [_name_of(word) for word in words]
        one = level_named(run[0]) if len(words) == 2 else None
        only_apart = one not in offered and set(each).issubset(offered)
        return one if one and not only_apart else " ".join(each)

    plain = SPACED_SIZE.sub("x", respelled(unicodedata.normalize("NFKC", text), keywords()))
    return _runs().sub(named, plain)


def respelled(text: str, known: dict[str, str]) -> str:
    """With each known spelling as its keyword, unless it is part of a longer Latin word."""
    longest_first = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    pattern = rf"(?<![a-z])(?:{longest_first})(?![a-z])"
    spaced = re.sub(pattern, lambda found: f" {known[found[0]]} ", text.lower())
    # `killer-expert` stays one word, to be refused as such.
    return re.sub(r"(?<=[a-z]) ([-_]) (?=[a-z])", r"\1", spaced).strip()


@cache
def keywords() -> dict[str, str]:
    """By spelling. Where only a blank parts variant and difficulty, they stay two keywords."""
    found: dict[str, str] = {}
    for level in LEVELS.values():
        if level.variant and level.difficulty:
            # In full even for `killer-medium`, which no word beside it may change.
            keyword = f"{level.variant}-{str(level.difficulty).lower()}"
            found |= dict.fromkeys(_joined_spellings(level), keyword)
            found |= dict.fromkeys(_variant_words(level), level.variant)
        else:
            found |= dict.fromkeys(in_every_language(level.title), level.name)
    return found


def in_every_language(text: Text) -> set[str]:
    return {text.say(translations(language)).lower() for language in LANGUAGES}


def _variant_words(level: Level) -> set[str]:
    titles = in_every_language(level.series.title)
    return titles | {LEFT_OUT_OF_A_TITLE.sub("", title) for title in titles}


def _joined_spellings(level: Level) -> Iterator[str]:
    difficulties = in_every_language(level.difficulty) if level.difficulty else set()
    for variant, joint, difficulty in product(_variant_words(level), JOINTS, difficulties):
        yield variant + joint + difficulty
        yield difficulty + joint + variant


def _name_of(keyword: str) -> str:
    return keyword if keyword in LEVELS else keyword.partition("-")[0]


@cache
def _squeezed_spellings() -> dict[str, str]:
    spelled = {squeezed(spelling): _name_of(keyword) for spelling, keyword in keywords().items()}
    return spelled | {name: name for name in LEVELS}


@cache
def _runs() -> re.Pattern[str]:
    """Keywords with nothing but blanks between them."""
    longest_first = sorted({*keywords().values()}, key=len, reverse=True)
    word = rf"(?<![a-z\d])(?:{'|'.join(longest_first)})(?![a-z\d])"
    return re.compile(rf"{word}(?: +{word})*")


def squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).split()).lower().replace("×", "x")

"""The languages of the web and the bot. English is the source; each other has a .po file."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from service.text.phrases import ENGLISH, Text

SOURCE = "en"
LANGUAGES = {SOURCE: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
TYPED_AS = {
    "en": SOURCE,
    **dict.fromkeys(("简", "中文", "simp", "chinese"), "zh-Hans"),
    **dict.fromkeys(("繁", "正體", "trad"), "zh-Hant"),
}


def best_language(tags: Iterable[str | None]) -> str:
    """Ours for the first of these tags that we speak: `zh-TW`, `zh_hant` and `en-GB` all do."""
    for tag in filter(None, tags):
        language, *details = re.split(r"[-_]", tag.lower())
        if language == "zh":
            traditional = "hans" not in details and {"hant", "tw", "hk", "mo"} & set(details)
            return "zh-Hant" if traditional else "zh-Hans"
        if language in LANGUAGES:
            return language
    return SOURCE


def find_language(name: str) -> str | None:
    """As a person types it: a tag, or the start of the language's name."""
    typed = name.strip().lower()
    for start, language in TYPED_AS.items():
        if typed.startswith(start):
            return language
    return best_language([typed]) if typed.startswith("zh") else None


@cache
def translations(language: str) -> NullTranslations:
    """Compiled on first use, so that no build step and no binary file is needed."""
    if language == SOURCE:
        return ENGLISH
    compiled = BytesIO()
    with files("service.text").joinpath(f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)


def in_each_language(text: Text) -> dict[str, str]:
    """To store a text whose reader is not known yet. `Stored` says it again."""
    return {language: text.say(translations(language)) for language in LANGUAGES}


class Stored(Text):
    def __init__(self, said: Mapping[str, str]) -> None:
        self.said = said

    def say(self, language: NullTranslations) -> str:
        tag = best_language([language.info().get("language")])
        return self.said.get(tag, self.said[SOURCE])

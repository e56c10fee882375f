"""Telegram's HTML. Only an `Html` template can hold tags: whatever is put into one is escaped."""

import re
from abc import abstractmethod
from gettext import NullTranslations
from html import escape, unescape

from telegram.constants import MessageLimit

from service.text.phrases import Phrase, Text, say

# What Telegram may take for a mention, a command, a tag, an address or a telephone number.
LINKABLE = re.compile(r"[@/#$]|[.:]\w|\d[\d ()-]{5,}\d")

KEYCAP = "\ufe0f\u20e3"
"""After a digit, it makes an emoji of it."""


class Markup(Text):
    """A text that says itself as HTML."""

    @abstractmethod
    def say(self, language: NullTranslations) -> str: ...


def as_html(value: object, language: NullTranslations) -> str:
    if isinstance(value, Markup):
        return value.say(language)
    if isinstance(value, Phrase):
        return _filled(escape(value.translate(language), quote=False), value, language)
    return escape(say(value, language), quote=False)


def _filled(template: str, phrase: Phrase, language: NullTranslations) -> str:
    return template.format_map(
        {name: as_html(value, language) for name, value in phrase.values.items()}
    )


class Html(Markup, Phrase):
    def say(self, language: NullTranslations) -> str:
        return _filled(self.translate(language), self, language)


class Plain(Markup):
    """Words that a user chose. Telegram links `@ada` however it is escaped, except in `<code>`."""

    def __init__(self, content: str | Text) -> None:
        self.content = content

    def say(self, language: NullTranslations) -> str:
        words = say(self.content, language)
        escaped = escape(words, quote=False)
        return f"<code>{escaped}</code>" if LINKABLE.search(words) else escaped


class Tag(Markup):
    def __init__(self, name: str, content: object) -> None:
        self.name = name
        self.content = content

    def say(self, language: NullTranslations) -> str:
        return f"<{self.name}>{as_html(self.content, language)}</{self.name}>"


class Joined(Markup):
    """Parts with a separator between them. A part that is None is left out."""

    def __init__(self, separator: str, *parts: object) -> None:
        self.separator = separator
        self.parts = [part for part in parts if part is not None]

    def say(self, language: NullTranslations) -> str:
        return self.separator.join(as_html(part, language) for part in self.parts)


class Caption(Markup):
    """The first of its wordings that fits under a picture, or else the last."""

    def __init__(self, *wordings: Text) -> None:
        self.wordings = wordings

    def say(self, language: NullTranslations) -> str:
        *fuller, barest = self.wordings
        said = (as_html(wording, language) for wording in fuller)
        return next(filter(fits_a_caption, said), None) or as_html(barest, language)


class Excerpt(Text):
    """As much of a plain text as fits in so many characters."""

    def __init__(self, content: str | Text, length: int) -> None:
        self.content = content
        self.length = length

    def say(self, language: NullTranslations) -> str:
        whole = say(self.content, language)
        return whole if len(whole) <= self.length else whole[: self.length - 1].rstrip() + "…"


def fits_a_caption(markup: str) -> bool:
    return len(unescape(re.sub(r"<[^>]*>", "", markup))) <= MessageLimit.CAPTION_LENGTH


def bold(content: object) -> Markup:
    return Tag("b", content)


def words(*parts: object) -> Markup:
    return Joined(" ", *parts)


def dotted(*parts: object) -> Markup:
    return Joined(" · ", *parts)


def lines(*parts: object) -> Markup:
    return Joined("\n", *parts)


def paragraphs(*parts: object) -> Markup:
    return Joined("\n\n", *parts)


def isolated(name: str | Text) -> Markup:
    """So that a right-to-left name does not turn its row around."""
    return Joined("", "\u2068", Plain(name), "\u2069")

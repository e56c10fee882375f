"""Telegram's HTML. Only an `Html` template can hold tags: whatever is put into one is escaped."""

from abc import abstractmethod
from gettext import NullTranslations
from html import escape

from service.text.phrases import Phrase, Text, say


class Markup(Text):
    """A text that says itself as HTML."""

    @abstractmethod
    def say(self, language: NullTranslations) -> str: ...


def as_html(value: object, language: NullTranslations) -> str:
    words = say(value, language)
    return words if isinstance(value, Markup) else escape(words, quote=False)


class Html(Markup, Phrase):
    def say(self, language: NullTranslations) -> str:
        values = {name: as_html(value, language) for name, value in self.values.items()}
        return self.translate(language).format_map(values)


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

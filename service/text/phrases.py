"""Words for a player, kept apart from their values until the reader's language is known."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from gettext import NullTranslations

ENGLISH = NullTranslations()


class Text(ABC):
    """Something to say. `str()` says it in English."""

    @abstractmethod
    def say(self, language: NullTranslations) -> str: ...

    def __str__(self) -> str:
        return self.say(ENGLISH)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {str(self)!r}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))


def say(value: object, language: NullTranslations) -> str:
    return value.say(language) if isinstance(value, Text) else str(value)


class Phrase(Text):
    """A translatable `str.format` template. Its values may be texts themselves."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def translate(self, language: NullTranslations) -> str:
        return language.gettext(self.template)

    def say(self, language: NullTranslations) -> str:
        values = {name: say(value, language) for name, value in self.values.items()}
        return self.translate(language).format_map(values)


class Plural(Phrase):
    """A phrase whose wording depends on `{count}`."""

    def __init__(self, one: str, many: str, count: int, /, **values: object) -> None:
        super().__init__(one, count=count, **values)
        self.many = many
        self.count = count

    def translate(self, language: NullTranslations) -> str:
        return language.ngettext(self.template, self.many, self.count)


class Listing(Text):
    """One or more items: "a", "a and b", "a, b and c"."""

    def __init__(self, items: Iterable[object]) -> None:
        self.items = tuple(items)

    def say(self, language: NullTranslations) -> str:
        *others, last = (say(item, language) for item in self.items)
        if not others:
            return last
        comma = language.pgettext("between the items of a list", ", ")
        return self.join(comma.join(others), last).say(language)

    def join(self, others: str, last: str) -> Text:
        return Phrase("{others} and {last}", others=others, last=last)


class Choice(Listing):
    """One of several items: "a, b or c"."""

    def join(self, others: str, last: str) -> Text:
        return Phrase("{others} or {last}", others=others, last=last)


class Paragraph(Text):
    """Sentences, one after the other."""

    def __init__(self, sentences: Iterable[Text]) -> None:
        self.sentences = tuple(sentences)

    def say(self, language: NullTranslations) -> str:
        # Chinese sets no space after its full stop.
        return " ".join(sentence.say(language) for sentence in self.sentences).replace("。 ", "。")


class Lines(Text):
    """Texts, each on a line of its own."""

    def __init__(self, lines: Iterable[Text]) -> None:
        self.lines = tuple(lines)

    def say(self, language: NullTranslations) -> str:
        return "\n".join(line.say(language) for line in self.lines)

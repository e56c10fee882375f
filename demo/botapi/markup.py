"""Telegram's HTML, parsed into plain text and entities."""

import html
import re
import sys
from dataclasses import dataclass

from demo.botapi.wire import BadRequest, Json, compact

MAX_TEXT_LENGTH = 4096
MAX_CAPTION_LENGTH = 1024

ENTITY_TYPES = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-emoji": "custom_emoji",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "u": "underline",
}
NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
TOKEN = re.compile(
    rf"""(?P<text>[^<]+)
       | </(?P<end>[^\s>]*)\s*>
       | <(?P<start>[^\s>]*)(?P<attributes>(?:{ATTRIBUTE.pattern})*)\s*>
       | <""",
    re.VERBOSE,
)
REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@(?P<bot>\w{3,32}))?(?![\w/<>])")
LINK = re.compile(
    rf"""(?:https?|tg)://\S+
       | (?:[\w.+-]+@)?(?:[\w-]+\.)+[a-z]{{2,}}\b(?:/\S*)?
       | (?<!\w)@\w{{3,32}}
       | (?<!\w)\#\w*[^\W\d]\w*
       | {COMMAND.pattern}""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Entity:
    """A marked stretch of text. `start` and `end` count code points, as Python does."""

    type: str
    start: int
    end: int
    url: str | None = None


@dataclass(frozen=True)
class FormattedText:
    text: str = ""
    entities: tuple[Entity, ...] = ()
    html: str = ""

    def looks_like(self, other: "FormattedText") -> bool:
        return (self.text, self.entities) == (other.text, other.entities)

    def entities_json(self) -> list[Json]:
        return [
            compact(
                type=entity.type,
                offset=_utf16_length(self.text[: entity.start]),
                length=_utf16_length(self.text[entity.start : entity.end]),
                url=entity.url,
            )
            for entity in self.entities
        ]


def typed(text: str) -> FormattedText:
    """Text as a person sends it: nothing is marked but its commands."""
    commands = (Entity("bot_command", *match.span()) for match in COMMAND.finditer(text))
    return FormattedText(text, tuple(commands), html.escape(text, quote=False))


def links_in(words: FormattedText) -> list[str]:
    """Addresses, mentions, hashtags and commands. Telegram finds them anywhere but in code."""
    code = [entity for entity in words.entities if entity.type in ("code", "pre")]
    return [
        link[0]
        for link in LINK.finditer(words.text)
        if not any(link.start() < each.end and each.start < link.end() for each in code)
    ]


def parse_text(source: str, parse_mode: str | None) -> FormattedText:
    parsed = _parse(source, parse_mode)
    if not parsed.text:
        raise BadRequest("message text is empty")
    if len(parsed.text) > MAX_TEXT_LENGTH:
        raise BadRequest("message is too long")
    return parsed


def parse_caption(source: str, parse_mode: str | None) -> FormattedText:
    parsed = _parse(source, parse_mode)
    if len(parsed.text) > MAX_CAPTION_LENGTH:
        raise BadRequest("message caption is too long")
    return parsed


def _parse(source: str, parse_mode: str | None) -> FormattedText:
    if not parse_mode:
        return _trimmed(source, [], html.escape(source, quote=False))
    if parse_mode.upper() != "HTML":
        raise BadRequest("unsupported parse_mode")
    return _trimmed(*_parse_html(source), source)


def _parse_html(source: str) -> tuple[str, list[Entity]]:
    text = ""
    entities: list[Entity] = []
    open_tags: list[tuple[str, int, dict[str, str]]] = []
    for token in TOKEN.finditer(source):
        if token["text"]:
            text += _decode(token["text"])
        elif token["start"] is not None:
            tag, attributes = _start_tag(token)
            open_tags.append((tag, len(text), attributes))
        elif token["end"] is None:
            raise _unparsable("Unclosed start tag", token)
        elif not open_tags:
            raise _unparsable("Unexpected end tag", token)
        else:
            tag, start, attributes = open_tags.pop()
            if token["end"].lower() not in (tag, ""):
                raise _unparsable(f'Unmatched end tag, expected "</{tag}>",', token)
            entities.append(Entity(ENTITY_TYPES[tag], start, len(text), attributes.get("href")))
    if open_tags:
        raise BadRequest(
            "can't parse entities: "
            f'Can\'t find end tag corresponding to start tag "{open_tags[-1][0]}"'
        )
    return text, entities


def _start_tag(token: re.Match[str]) -> tuple[str, dict[str, str]]:
    tag = token["start"].lower()
    if tag not in ENTITY_TYPES:
        raise _unparsable(f'Unsupported start tag "{tag}"', token)
    attributes = {
        name.lower(): _decode("".join(value))
        for name, *value in ATTRIBUTE.findall(token["attributes"])
    }
    if tag == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable('Tag "span" must have class "tg-spoiler"', token)
    return tag, attributes


def _decode(source: str) -> str:
    """Any other ampersand stays as it is: the reader of `&nbsp;` sees those six characters."""
    return REFERENCE.sub(_character, source)


def _character(reference: re.Match[str]) -> str:
    name, decimal, hexadecimal = reference.groups()
    if name:
        return NAMED_CHARACTERS[name]
    code = int(decimal) if decimal else int(hexadecimal, 16)
    if 0xD800 <= code <= 0xDFFF:
        raise BadRequest("can't parse entities: Text contains invalid Unicode characters")
    return chr(code) if 0 < code <= sys.maxunicode else reference[0]


def _trimmed(text: str, entities: list[Entity], source: str) -> FormattedText:
    """Drop blank space from both ends, except where it opens an entity such as a <pre> block."""
    text = text.rstrip(" \n")
    blanks = len(text) - len(text.lstrip(" \n"))
    cut = min([blanks, *(entity.start for entity in entities)])
    text = text[cut:]
    moved = (Entity(e.type, e.start - cut, min(e.end - cut, len(text)), e.url) for e in entities)
    visible = sorted((e for e in moved if e.start < e.end), key=lambda e: (e.start, -e.end))
    return FormattedText(text, tuple(visible), source)


def _unparsable(problem: str, token: re.Match[str]) -> BadRequest:
    offset = len(token.string[: token.start()].encode())
    return BadRequest(f"can't parse entities: {problem} at byte offset {offset}")


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2

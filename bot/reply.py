"""A message that the bot is about to send, in no language yet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Any, Literal, TypeVar
from urllib.parse import urlsplit

from service.settings import Settings
from service.text.phrases import Text, say

T = TypeVar("T")


@dataclass(frozen=True)
class Button:
    label: Text | str
    does: Literal["act", "copy", "open_page", "open_app", "open_chat"]
    value: str
    """The action, the text to copy, the path on our site, or the private chat's /start payload."""
    asked_for: bool = False
    """Whether to link to a page even if it opens only on the server's own machine."""

    def render(
        self, language: NullTranslations, settings: Settings, bot_link: str
    ) -> dict[str, Any] | None:
        """None for a link that would lead nowhere, or make Telegram refuse the whole message."""
        label = say(self.label, language)
        match self.does:
            case "act":
                return {"text": label, "callback_data": self.value}
            case "copy":
                return {"text": label, "copy_text": {"text": self.value}}
            case "open_chat":
                return {"text": label, "url": f"{bot_link}?start={self.value}"}
            case "open_page" if (settings.public_site or self.asked_for) and _is_linkable(settings):
                return {"text": label, "url": settings.site + self.value}
            case "open_app" if settings.is_https and _is_linkable(settings):
                return {"text": label, "web_app": {"url": settings.site + self.value}}
        return None


def _is_linkable(settings: Settings) -> bool:
    return "." in (urlsplit(settings.site).hostname or "")


def action(label: Text | str, name: str, *arguments: object) -> Button:
    return Button(label, "act", ":".join(map(str, (name, *arguments))))


def in_rows(items: Sequence[T], width: int) -> list[list[T]]:
    return [list(items[start : start + width]) for start in range(0, len(items), width)]


@dataclass(frozen=True)
class Picture:
    draw: Callable[[], bytes]
    shared_as: str | None = None
    """A name for a picture that is the same for many players."""


@dataclass(frozen=True)
class Document:
    name: str
    content: bytes


@dataclass(frozen=True)
class Reply:
    text: Text
    buttons: Sequence[Sequence[Button]] = ()
    picture: Picture | None = None
    silent: bool = False
    document: Document | None = None
    """In place of a picture."""
    attempt_id: int | None = None
    """Whose live board it is."""

    def keyboard(
        self, language: NullTranslations, settings: Settings, bot_link: str
    ) -> dict[str, Any] | None:
        rows = [
            list(filter(None, (button.render(language, settings, bot_link) for button in row)))
            for row in self.buttons
        ]
        return {"inline_keyboard": [row for row in rows if row]} if any(rows) else None

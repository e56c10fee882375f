"""A message that the bot is about to send, in no language yet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Literal, TypeVar
from urllib.parse import urlsplit

from telegram import CopyTextButton, InlineKeyboardButton, InlineKeyboardMarkup, WebAppInfo

from service.text.phrases import Text, say

T = TypeVar("T")


@dataclass(frozen=True)
class Button:
    label: Text | str
    does: Literal["act", "copy", "open_page", "open_app", "open_chat"]
    value: str
    """The action, the text to copy, the path on our site, or the private chat's /start payload."""

    def render(
        self, language: NullTranslations, site: str, bot_link: str
    ) -> InlineKeyboardButton | None:
        """None for a link for which Telegram would refuse the whole message."""
        label, address = say(self.label, language), urlsplit(site)
        linkable = "." in (address.hostname or "")
        match self.does:
            case "act":
                return InlineKeyboardButton(label, callback_data=self.value)
            case "copy":
                return InlineKeyboardButton(label, copy_text=CopyTextButton(self.value))
            case "open_chat":
                return InlineKeyboardButton(label, url=f"{bot_link}?start={self.value}")
            case "open_page" if linkable:
                return InlineKeyboardButton(label, url=site + self.value)
            case "open_app" if linkable and address.scheme == "https":
                return InlineKeyboardButton(label, web_app=WebAppInfo(site + self.value))
        return None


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
class Reply:
    text: Text
    buttons: Sequence[Sequence[Button]] = ()
    picture: Picture | None = None
    silent: bool = False

    def keyboard(
        self, language: NullTranslations, site: str, bot_link: str
    ) -> InlineKeyboardMarkup | None:
        rows = [
            list(filter(None, (button.render(language, site, bot_link) for button in row)))
            for row in self.buttons
        ]
        return InlineKeyboardMarkup([row for row in rows if row]) if any(rows) else None

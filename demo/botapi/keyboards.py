"""Inline keyboards, and the limits on them."""

from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from pydantic import Field

from demo.botapi.wire import ApiObject, BadRequest

MAX_BUTTONS_IN_ROW = 8
MAX_BUTTONS = 100
MAX_CALLBACK_DATA_BYTES = 64
MAX_COPY_TEXT_LENGTH = 256


@dataclass(frozen=True)
class Button:
    """A button as a test reads it."""

    text: str
    callback_data: str | None = None
    url: str | None = None
    copy_text: str | None = None
    web_app: str | None = None


class CopyTextButton(ApiObject):
    text: str


class WebAppInfo(ApiObject):
    url: str


class InlineKeyboardButton(ApiObject):
    text: str
    style: Literal["danger", "success", "primary"] | None = None
    callback_data: str | None = None
    url: str | None = None
    copy_text: CopyTextButton | None = None
    web_app: WebAppInfo | None = None

    def flattened(self) -> Button:
        return Button(
            self.text,
            self.callback_data,
            self.url,
            self.copy_text.text if self.copy_text else None,
            self.web_app.url if self.web_app else None,
        )


class InlineKeyboardMarkup(ApiObject):
    inline_keyboard: list[list[InlineKeyboardButton]] = Field(default_factory=list)

    @property
    def rows(self) -> list[list[Button]]:
        return [[button.flattened() for button in row] for row in self.inline_keyboard]

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows for button in row]


NO_KEYBOARD = InlineKeyboardMarkup()


def check_keyboard(keyboard: InlineKeyboardMarkup, *, private_chat: bool) -> None:
    if any(len(row) > MAX_BUTTONS_IN_ROW for row in keyboard.inline_keyboard):
        raise BadRequest(f"reply markup has more than {MAX_BUTTONS_IN_ROW} buttons in a row")
    if len(keyboard.buttons) > MAX_BUTTONS:
        raise BadRequest("reply markup is too long")
    for button in keyboard.buttons:
        _check_button(button)
        if button.web_app and not private_chat:
            raise BadRequest("BUTTON_TYPE_INVALID")


def _check_button(button: Button) -> None:
    if not button.text.strip():
        raise BadRequest("inline keyboard button text is empty")
    actions = [button.callback_data, button.url, button.copy_text, button.web_app]
    if sum(map(bool, actions)) != 1:
        raise BadRequest("an inline keyboard button must have exactly one action")
    if button.callback_data and len(button.callback_data.encode()) > MAX_CALLBACK_DATA_BYTES:
        raise BadRequest("BUTTON_DATA_INVALID")
    if button.copy_text and len(button.copy_text) > MAX_COPY_TEXT_LENGTH:
        raise BadRequest("BUTTON_COPY_TEXT_INVALID")
    if button.url and not _is_link(button.url):
        raise BadRequest(f"inline keyboard button URL '{button.url}' is invalid: Wrong HTTP URL")
    if button.web_app and not (button.web_app.startswith("https://") and _is_link(button.web_app)):
        raise BadRequest(
            f"inline keyboard button Web App URL '{button.web_app}' is invalid: "
            "Only HTTPS links are allowed"
        )


def _is_link(url: str) -> bool:
    try:
        parts = urlsplit(url if "://" in url else f"http://{url}")
    except ValueError:
        return False
    has_dotted_host = "." in (parts.hostname or "")
    return parts.scheme == "tg" or (parts.scheme in ("http", "https") and has_dotted_host)

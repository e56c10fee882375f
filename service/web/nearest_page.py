"""Where to lead a visitor from an address that has no page to show."""

from pathlib import PurePosixPath
from urllib.parse import quote

from flask import current_app, request


def is_a_page(path: str) -> bool:
    return current_app.url_map.bind("").test(path, "GET")


def above(path: str) -> str:
    """A form's address lies under its page's, as /settings/name does."""
    parents = map(str, PurePosixPath(path).parents)
    return quote(next(filter(is_a_page, parents), "/"))


def of_the_form() -> str:
    return quote(request.path) if is_a_page(request.path) else above(request.path)

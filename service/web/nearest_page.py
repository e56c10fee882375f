"""Where to lead a visitor from an address that has no page to show."""

from pathlib import PurePosixPath

from flask import current_app, request

from service.http.sub_path import address_of, this_address


def is_a_page(path: str) -> bool:
    return current_app.url_map.bind("").test(path, "GET")


def above(path: str) -> str:
    """A form's address lies under its page's, as /settings/name does."""
    parents = map(str, PurePosixPath(path).parents)
    return address_of(next(filter(is_a_page, parents), "/"))


def of_the_form() -> str:
    return this_address() if is_a_page(request.path) else above(request.path)

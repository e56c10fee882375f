"""The language of the answer to this request."""

from functools import lru_cache

from flask import g, request
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from service.text import phrases
from service.text.languages import best_language, translations


def language() -> str:
    """A page sets `g.chosen_language` to the player's own choice, which beats the browser's."""
    return _best(g.get("chosen_language"), request.environ.get("HTTP_ACCEPT_LANGUAGE"))


@lru_cache
def _best(chosen: str | None, accepted: str | None) -> str:
    return best_language([chosen, *parse_accept_header(accepted, LanguageAccept).values()])


def say(text: object) -> str:
    return phrases.say(text, translations(language()))

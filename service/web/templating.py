"""What every template can use.

`_("Text with {a} value", a=1)` and `Plural(one, many, count)` make phrases, as in Python. Any text
that a template prints is said in the visitor's language, and then escaped like everything else.
"""

import re
import secrets
from typing import Any

from flask import Flask, g, request, url_for
from jinja2 import pass_context
from jinja2.ext import Extension
from jinja2.runtime import Context
from markupsafe import Markup

from service.club.attempts.scoring import clock_face
from service.club.core import identity
from service.http import in_telegram, once, sub_path
from service.http.language import language, say
from service.http.wiring import club
from service.puzzles.catalogue import SERIES
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Plural, Text
from service.web.account import THEME_COOKIE
from service.web.installing import icon_url, short_name


class Unindented(Extension):
    """Pages are sent uncompressed, so they go without the templates' indentation."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # A tag swallows the end of its line, so one space must be left to part the words.
        return re.sub(r"(?<![%#]})\n +", "\n", re.sub(r"\n +", "\n ", source))


def configure(app: Flask) -> None:
    app.jinja_options = {
        "finalize": _in_language,
        "trim_blocks": True,
        "lstrip_blocks": True,
        "extensions": [Unindented],
    }
    app.jinja_env.policies["json.dumps_kwargs"] = {"sort_keys": True, "separators": (",", ":")}
    app.jinja_env.globals.update(
        _=Phrase,
        Plural=Plural,
        static=_static,
        once=_once,
        icon_url=icon_url,
        SERIES=SERIES,
        this_address=sub_path.this_address,
    )
    app.jinja_env.filters.update(clock=clock_face, date=LocalDate, say=say, short_name=short_name)
    app.context_processor(_about_the_visitor)
    app.context_processor(_about_the_club)


@pass_context  # Or Jinja would say a constant once, in the first visitor's language.
def _in_language(_: Context, value: object) -> object:
    return say(value) if isinstance(value, Text) else value


def _static(filename: str) -> str:
    return url_for("static", filename=filename)


def _once() -> Markup:
    """For each form that is posted, so that sending it twice acts once."""
    field = Markup('<input type="hidden" name="{}" value="{}">')
    return field.format(once.FIELD, secrets.token_urlsafe())


def _about_the_club() -> dict[str, Any]:
    """After a failure of ours, asking the database again would only double the wait."""
    return {"identity": (identity.last_known if g.get("has_failed") else identity.current)(club())}


def _about_the_visitor() -> dict[str, Any]:
    return {
        "viewer": g.get("viewer"),
        "in_telegram": in_telegram.init_data() is not None,
        "language": language(),
        "theme": request.cookies.get(THEME_COOKIE),
    }

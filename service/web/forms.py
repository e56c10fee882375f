"""What the pages' views share: reading a field, and answering a form."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from flask import g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from service.club.core.errors import Conflict, Invalid
from service.http.problems import problem_of
from service.text.phrases import Phrase

View = Callable[..., ResponseReturnValue]


def before() -> int | None:
    return request.args.get("before", type=int)


def refused_on(page: Callable[..., str]) -> Callable[[View], View]:
    """A refusal shows the form's page again, with its cause and with what was typed."""

    def decorate(act: View) -> View:
        @wraps(act)
        def view(**address: Any) -> ResponseReturnValue:
            try:
                return act(**address)
            except (Invalid, Conflict) as refusal:
                g.trouble = refusal.reason
                return page(**address), problem_of(refusal).status

        return view

    return decorate


def whole_number(field: str) -> int | None:
    """None if it was left empty."""
    typed = request.form.get(field, "").strip()
    try:
        return int(typed) if typed else None
    except ValueError:
        raise Invalid(Phrase("“{words}” is not a whole number.", words=typed[:20])) from None


def see(endpoint: str, /, **values: Any) -> ResponseReturnValue:
    """The page that follows a form, which can be reloaded without sending that again."""
    return redirect(url_for(endpoint, **values), HTTPStatus.SEE_OTHER)

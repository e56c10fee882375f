"""What the admin pages' views and templates share."""

from collections.abc import Callable
from datetime import datetime
from functools import wraps
from http import HTTPStatus
from typing import Any

from flask import g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from service.club.core.admin_log import stated_reason
from service.club.core.errors import Conflict, Invalid
from service.http.problems import problem_of
from service.http.wiring import club
from service.puzzles.catalogue import LEVELS
from service.puzzles.sudoku.ladder import TECHNIQUES

View = Callable[..., ResponseReturnValue]


def vocabulary() -> dict[str, Any]:
    return {"LEVELS": LEVELS, "TECHNIQUES": TECHNIQUES, "moment": _moment}


def _moment(instant: datetime) -> str:
    return f"{instant.astimezone(club().zone):%Y-%m-%d %H:%M}"


def before() -> int | None:
    return request.args.get("before", type=int)


def reason() -> str:
    return stated_reason(request.form.get("reason", ""))


def go_to(page: str, /, **values: Any) -> ResponseReturnValue:
    return redirect(url_for(f"admin.{page}", **values), HTTPStatus.SEE_OTHER)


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

"""What the admin pages' views and templates share."""

from datetime import datetime
from typing import Any

from flask import request
from flask.typing import ResponseReturnValue

from service.club.core.admin_log import stated_reason
from service.http.wiring import club
from service.puzzles.catalogue import LEVELS
from service.puzzles.sudoku.ladder import TECHNIQUES
from service.web.forms import see


def vocabulary() -> dict[str, Any]:
    return {"LEVELS": LEVELS, "TECHNIQUES": TECHNIQUES, "moment": _moment}


def _moment(instant: datetime) -> str:
    return f"{instant.astimezone(club().zone):%Y-%m-%d %H:%M}"


def reason() -> str:
    return stated_reason(request.form.get("reason", ""))


def go_to(page: str, /, **values: Any) -> ResponseReturnValue:
    return see(f"admin.{page}", **values)

"""Every failure as one kind of answer, which the API sends as an RFC 9457 problem document."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus

from apiflask import HTTPError
from flask import Response, jsonify
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from service.club.core.errors import OUTAGES, Busy, ClubError, Conflict, Invalid, KeptOut, NotFound
from service.club.players.mini_app import Lapsed
from service.http.language import say
from service.http.limits import largest_body
from service.text.phrases import Phrase, Text

MEDIA_TYPE = "application/problem+json"
STATUS_OF = {
    KeptOut: HTTPStatus.FORBIDDEN,
    Lapsed: HTTPStatus.FORBIDDEN,
    NotFound: HTTPStatus.NOT_FOUND,
    Conflict: HTTPStatus.CONFLICT,
    Invalid: HTTPStatus.UNPROCESSABLE_ENTITY,
}
TRY_AGAIN_SOON = {"Retry-After": "5"}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Problem:
    status: HTTPStatus
    detail: Text | str
    facts: Mapping[str, int] = field(default_factory=dict)
    headers: Mapping[str, str] = field(default_factory=dict)

    def as_json(self) -> Response:
        document = {
            "type": "about:blank",
            "title": self.status.phrase,
            "status": self.status,
            "detail": say(self.detail),
        }
        response = jsonify({**document, **self.facts})
        response.status_code, response.content_type = self.status, MEDIA_TYPE
        response.headers.update(self.headers)
        return response


def problem_of(error: Exception) -> Problem:
    if isinstance(error, Busy):
        return Problem(HTTPStatus.SERVICE_UNAVAILABLE, error.reason, headers=TRY_AGAIN_SOON)
    if isinstance(error, ClubError):
        status = next(status for kind, status in STATUS_OF.items() if isinstance(error, kind))
        return Problem(status, error.reason, error.facts)
    if isinstance(error, HTTPError):
        return Problem(HTTPStatus(error.status_code), _about_fields(error))
    if isinstance(error, HTTPException):
        headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
        return Problem(HTTPStatus(error.code or 500), _about_request(error), headers=headers)
    if isinstance(error, OUTAGES):
        log.warning("The database is out of reach. %s", error)
        detail = Phrase("The database is out of reach. Try again in a moment.")
        return Problem(HTTPStatus.SERVICE_UNAVAILABLE, detail, headers=TRY_AGAIN_SOON)
    log.error("A request failed.", exc_info=error)
    return Problem(HTTPStatus.INTERNAL_SERVER_ERROR, Phrase("Something went wrong on our side."))


def _about_fields(error: HTTPError) -> str:
    places = error.detail.values() if isinstance(error.detail, dict) else ()
    faults: dict[str, str] = {}
    for fields in places:
        for path, messages in fields.items():
            faults.setdefault(path.partition(".")[0].replace("_schema", "body"), messages[0])
    return " ".join(f"{name}: {fault}." for name, fault in faults.items()) or str(error.message)


def _about_request(error: HTTPException) -> Text | str:
    if isinstance(error, RequestEntityTooLarge):
        return Phrase("A request can hold at most {size} KB.", size=largest_body() // 1024)
    if error.code == HTTPStatus.NOT_FOUND:
        return Phrase("That address was not found.")
    return error.description or error.name

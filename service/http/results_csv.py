"""The dailies' results as a download, for the admin's API and pages."""

from flask import Response, g

from service.club.admin import result_sheets
from service.http.wiring import club


def sheet_between(first: str, last: str) -> Response:
    return Response(
        result_sheets.export(club(), g.admin, first, last),
        mimetype="text/csv",
        headers={"Content-Disposition": "attachment; filename=puzzleday-results.csv"},
    )

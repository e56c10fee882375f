"""The dailies' results as a download, for the admin's API and pages."""

from collections.abc import Iterable

from flask import Response, g

from service.club.admin import result_sheets
from service.http.wiring import club

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def sheet_between(first: str, last: str) -> Response:
    return _download(result_sheets.export(club(), g.admin, first, last), "text/csv", "csv")


def workbook_between(first: str, last: str) -> Response:
    return _download(result_sheets.workbook(club(), g.admin, first, last), XLSX, "xlsx")


def _download(pieces: Iterable[str] | Iterable[bytes], mimetype: str, ending: str) -> Response:
    saved_as = f"attachment; filename={result_sheets.FILE_NAME}.{ending}"
    return Response(pieces, mimetype=mimetype, headers={"Content-Disposition": saved_as})

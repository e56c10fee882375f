"""What a browser may keep."""

from flask import Flask, Response


def control(app: Flask) -> None:
    app.after_request(_never_store_a_page)


def _never_store_a_page(response: Response) -> Response:
    """With anything less, Back shows a page as it once was."""
    if response.mimetype == "text/html":
        response.headers["Cache-Control"] = "no-store"
    return response

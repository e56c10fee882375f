"""The one gate of a members-only club, before every page and route that is not open to all."""

from service.club.membership import admission
from service.http import auth
from service.http.open_routes import is_gated
from service.http.wiring import club


def keep_outsiders_out() -> None:
    if is_gated():
        admission.require_entry(club(), auth.viewer_id())

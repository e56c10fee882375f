"""Announcements: write one, look at it, send it, and see how far it has got."""

from apiflask import APIBlueprint
from flask import g, render_template, request
from flask.typing import ResponseReturnValue

from service.club.announcements import announcements, audience
from service.club.announcements.wording import LONGEST_ANNOUNCEMENT
from service.club.core.errors import Invalid
from service.http.wiring import club
from service.web.admin.presenting import go_to
from service.web.forms import before, refused_on

routes = APIBlueprint("announcements", __name__, enable_openapi=False)


@routes.get("/announcements")
def index() -> str:
    return _page("admin/announcements.html", earlier=announcements.sent(club(), before()))


@routes.post("/announcements")
@refused_on(index)
def draft() -> ResponseReturnValue:
    group_id = request.form.get("group_id", "")
    if group_id and not (group_id.isdecimal() and len(group_id) < 20):
        raise Invalid(audience.NO_SUCH_GROUP)
    text = request.form.get("text", "")
    found = announcements.draft(club(), text, int(group_id) if group_id else None)
    return go_to("announcements.one", announcement_id=found.id)


@routes.get("/announcements/<int:announcement_id>")
def one(announcement_id: int) -> str:
    return _page("admin/announcement.html", found=announcements.look(club(), announcement_id))


@routes.post("/announcements/<int:announcement_id>/send")
@refused_on(one)
def send(announcement_id: int) -> ResponseReturnValue:
    announcements.send(club(), announcement_id, g.admin)
    return go_to("announcements.one", announcement_id=announcement_id)


@routes.post("/announcements/<int:announcement_id>/cancel")
def cancel(announcement_id: int) -> ResponseReturnValue:
    if announcements.cancel(club(), announcement_id, g.admin):
        return go_to("announcements.one", announcement_id=announcement_id)
    return go_to("announcements.index", done="cancel")


def _page(template: str, **values: object) -> str:
    shared = {"sender": announcements.sender, "longest": LONGEST_ANNOUNCEMENT}
    return render_template(template, groups=audience.groups(club()), **shared, **values)

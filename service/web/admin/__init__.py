"""The admin pages, behind one guard."""

from apiflask import APIBlueprint

from service.web.admin import (
    announcements,
    championships,
    club,
    days,
    holidays,
    imports,
    members,
    organise,
    players,
    presenting,
    reports,
    sign_in,
    specials,
    waiting,
)

routes = APIBlueprint("admin", __name__, enable_openapi=False, url_prefix="/admin")
routes.before_request(sign_in.admit)
routes.after_request(sign_in.never_store)
routes.context_processor(presenting.vocabulary)
for module in (
    championships,
    sign_in,
    reports,
    days,
    holidays,
    players,
    organise,
    club,
    announcements,
    imports,
    specials,
    waiting,
    members,
):
    routes.register_blueprint(module.routes)

"""For monitors: whether the process is alive, and whether it can serve players."""

from http import HTTPStatus

from apiflask import APIBlueprint
from flask.typing import ResponseReturnValue

from service.club.upkeep.health import obstacle
from service.http.wiring import club

routes = APIBlueprint("health", __name__, enable_openapi=False)


@routes.get("/healthz")
def alive() -> ResponseReturnValue:
    return {"status": "ok"}


@routes.get("/readyz")
def ready() -> ResponseReturnValue:
    if cause := obstacle(club()):
        return {"status": "unavailable", "detail": cause}, HTTPStatus.SERVICE_UNAVAILABLE
    return {"status": "ok"}

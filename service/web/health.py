"""For monitors: whether the process is alive, and whether it can serve players."""

from http import HTTPStatus

from apiflask import APIBlueprint
from flask.typing import ResponseReturnValue

from service.club.upkeep import bot_trouble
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
    if trouble := bot_trouble.present(club()):
        # The pages work all the same, so a load balancer must go on sending players here.
        return {"status": "ok", "bot_trouble": trouble.kind}
    return {"status": "ok"}

"""For monitors: whether the process is alive, and whether it can serve players."""

from http import HTTPStatus

from apiflask import APIBlueprint
from flask.typing import ResponseReturnValue

from service.club.upkeep import bot_trouble
from service.club.upkeep.health import obstacle, roles_from_the_future
from service.http.wiring import club

routes = APIBlueprint("health", __name__, enable_openapi=False)


@routes.get("/healthz")
def alive() -> ResponseReturnValue:
    return {"status": "ok"}


@routes.get("/readyz")
def ready() -> ResponseReturnValue:
    if cause := obstacle(club()):
        return {"status": "unavailable", "detail": cause}, HTTPStatus.SERVICE_UNAVAILABLE
    # With what follows the pages work all the same, so a load balancer must go on sending players.
    answer: dict[str, object] = {"status": "ok"}
    if roles := roles_from_the_future(club()):
        answer = {"status": "degraded", "heartbeats_from_the_future": roles}
    if trouble := bot_trouble.present(club()):
        answer["bot_trouble"] = trouble.kind
    return answer

"""How the bot gets updates and the files in them."""

import re
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import Field

from demo.botapi.files import MAX_DOWNLOAD_BYTES
from demo.botapi.updates import Webhook
from demo.botapi.wire import ApiError, BadRequest, Json, compact
from demo.botapi.world import World

WEBHOOK_PORTS = (80, 88, 443, 8443)


def get_updates(
    world: World,
    *,
    offset: int = 0,
    limit: Annotated[int, Field(ge=1, le=100)] = 100,
    timeout: Annotated[int, Field(ge=0)] = 0,
    allowed_updates: list[str] | None = None,
) -> list[Json]:
    updates = world.updates
    if updates.webhook:
        raise ApiError(
            409,
            "Conflict: can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first",
        )
    if allowed_updates is not None:
        updates.allowed = allowed_updates
    updates.confirm(offset)
    updates.poller = this_request = object()
    world.wait_until(lambda: updates.unconfirmed or updates.poller is not this_request, timeout)
    if updates.webhook:
        raise ApiError(409, "Conflict: terminated by setWebhook request")
    if updates.poller is not this_request:
        raise ApiError(
            409,
            "Conflict: terminated by other getUpdates request; "
            "make sure that only one bot instance is running",
        )
    return updates.fetch(limit)


def set_webhook(
    world: World,
    *,
    url: str,
    secret_token: str | None = None,
    allowed_updates: list[str] | None = None,
    max_connections: Annotated[int, Field(ge=1, le=100)] = 40,
    drop_pending_updates: bool = False,
) -> bool:
    if not url:
        return delete_webhook(world, drop_pending_updates=drop_pending_updates)
    _check_webhook_url(url)
    if secret_token is not None and not re.fullmatch("[A-Za-z0-9_-]{1,256}", secret_token):
        raise BadRequest("secret token contains unallowed characters")
    updates = world.updates
    updates.webhook, updates.poller = Webhook(url, secret_token), None
    if allowed_updates is not None:
        updates.allowed = allowed_updates
    if drop_pending_updates:
        updates.unconfirmed.clear()
    return True


def delete_webhook(world: World, *, drop_pending_updates: bool = False) -> bool:
    world.updates.webhook = None
    if drop_pending_updates:
        world.updates.unconfirmed.clear()
    return True


def get_webhook_info(world: World) -> Json:
    updates = world.updates
    return compact(
        url=updates.webhook.url if updates.webhook else "",
        has_custom_certificate=False,
        pending_update_count=len(updates.unconfirmed),
        last_error_message=updates.last_error,
    )


def get_file(world: World, *, file_id: str) -> Json:
    file = world.files.get(file_id)
    if len(file.content) > MAX_DOWNLOAD_BYTES:
        raise BadRequest("file is too big")
    return file.identity_json() | {"file_path": file.path}


def _check_webhook_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        port = parts.port or 443
    except ValueError as error:
        raise BadRequest("invalid webhook URL specified") from error
    if parts.scheme != "https" or not parts.hostname:
        raise BadRequest("bad webhook: An HTTPS URL must be provided for webhook")
    if port not in WEBHOOK_PORTS:
        raise BadRequest("bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443")

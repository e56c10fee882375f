import pytest

from harness.club import count
from service.app import create_app
from service.club.messaging.tables import UpdateRow
from service.settings import Settings


@pytest.mark.parametrize(
    ("body", "status", "stored"),
    [
        ({"update_id": 1, "message": {"chat": {"id": 5}}}, 200, 1),
        ({"message": {"chat": {"id": 5}}}, 200, 0),
        ({"update_id": 1, "message": {"chat": {"id": 2**70}}}, 200, 0),
        ({"update_id": 1, "message": {"chat": "5", "message": 5}}, 200, 0),
        ([], 400, 0),
    ],
)
def test_only_what_is_shaped_like_an_update_is_stored(club, body, status, stored):
    settings = Settings(
        _env_file=None,
        telegram_token="1:token",
        telegram_api_url="http://127.0.0.1:9",
        telegram_webhook=True,
        public_url="https://puzzles.example",
    )
    secret = {"X-Telegram-Bot-Api-Secret-Token": settings.webhook_secret}
    client = create_app(club, settings).test_client()
    answer = client.post("/telegram/webhook", json=body, headers=secret)
    assert (answer.status_code, count(club, UpdateRow)) == (status, stored)

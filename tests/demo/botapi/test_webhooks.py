import pytest
from telegram.error import BadRequest, Conflict
from werkzeug import Response

from demo.botapi.transport import HOST, HttpServer

pytestmark = pytest.mark.anyio

URL = "https://puzzles.example/telegram/hook"


class Receiver:
    """A webhook that answers with the given statuses first, and then with 200."""

    def __init__(self):
        self.statuses = []
        self.posts = []

    def __call__(self, request):
        secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token")
        self.posts.append((request.path, secret, request.json["update_id"]))
        return Response("", self.statuses.pop(0) if self.statuses else 200)


@pytest.fixture
def receiver(telegram):
    receiver = Receiver()
    server = HttpServer(0, receiver)
    telegram.route_webhook_to(f"http://{HOST}:{server.port}")
    yield receiver
    server.stop()


async def test_a_webhook_rules_out_polling_until_it_is_deleted(telegram, bot, ada):
    await bot.set_webhook(URL, secret_token="A_b-1")
    assert (telegram.webhook.url, telegram.webhook.secret) == (URL, "A_b-1")
    with pytest.raises(Conflict, match="webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    assert telegram.webhook is None
    assert len(await bot.get_updates()) == 1


@pytest.mark.parametrize(
    ("url", "secret", "complaint"),
    [
        ("http://puzzles.example/hook", None, "https url"),
        ("https://puzzles.example:8000/hook", None, "only on ports"),
        (URL, "a:b", "unallowed characters"),
        (URL, "x" * 257, "unallowed characters"),
    ],
)
async def test_a_bad_webhook_is_refused(telegram, bot, url, secret, complaint):
    with pytest.raises(BadRequest, match=f"(?i){complaint}"):
        await bot.set_webhook(url, secret_token=secret)
    assert telegram.webhook is None


async def test_updates_are_posted_in_order_until_each_is_accepted(telegram, bot, ada, receiver):
    receiver.statuses = [500, 302]
    ada.send("second")
    await bot.set_webhook(URL, secret_token="secret")
    telegram.settle()
    assert receiver.posts == [("/telegram/hook", "secret", n) for n in (1, 1, 1, 2)]


async def test_a_webhook_can_get_an_update_twice(telegram, bot, ada, receiver):
    await bot.set_webhook(URL)
    telegram.settle()
    telegram.redeliver()
    telegram.settle()
    assert receiver.posts == [("/telegram/hook", None, 1)] * 2


@pytest.mark.parametrize("url", ["http://puzzles.example:80", "http://192.0.2.1:80", "127.0.0.1"])
def test_updates_are_routed_to_loopback_only(telegram, url):
    with pytest.raises(ValueError, match="only to loopback"):
        telegram.route_webhook_to(url)

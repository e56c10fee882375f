import re
from contextlib import closing

import httpx
import pytest

from demo.botapi.faults import UNRESOLVED_WEBHOOK
from harness.club import open_today
from harness.databases import use
from harness.serving import eventually, free_port
from service.club.core.club import Club
from service.club.upkeep import daily_backups, health
from service.club.wiring import HOOKS
from service.db.database import Database
from service.settings import WEBHOOK_PATH
from tests.support.furnishing import all_rows


def examine(installation):
    """Each subject's verdict and words."""
    done = installation.run("doctor")
    said = re.findall(r"^(ok|note|FAULT) +(\w+) +(.+)", re.sub(r"\n +", " ", done.stdout), re.M)
    assert (done.returncode, done.stderr) == (int("FAULT" in done.stdout), "")
    assert "s3cret" not in done.stdout
    return {subject: f"{verdict}: {words}" for verdict, subject, words in said}


def test_a_healthy_service_has_no_fault(installation, telegram, empty_database_url):
    use(installation, empty_database_url)
    installation.serve()
    with closing(Database(empty_database_url)) as database:
        club = Club(database, installation.settings["timezone"], ("mini", "easy"), HOOKS)
        eventually(lambda: health.days_stocked(club) == 8 and health.is_beating(club, "bot"))
        eventually(lambda: daily_backups.present(club).is_in_order)
    found = examine(installation)
    del found["Printing"]  # It depends on this machine's fonts.
    assert [each for each in found.values() if not each.startswith("ok")] == []
    assert found.keys() >= {"Settings", "Database", "Puzzles", "Scheduler", "Backups", "Bot"}
    assert telegram.username in found["Telegram"]


def test_it_makes_no_database(installation):
    assert re.match("FAULT.*`puzzleday migrate`", examine(installation)["Database"])
    assert not installation.settings["data_dir"].exists()


def test_an_idle_service_is_told_what_to_start(installation, telegram, database_url, database):
    use(installation, database_url)
    before = all_rows(database)
    found = examine(installation)
    assert found["Puzzles"].startswith("FAULT: Some of today's")
    assert re.match("FAULT.*`puzzleday scheduler`", found["Scheduler"])
    assert re.match("FAULT.*`puzzleday bot`", found["Bot"])
    assert all_rows(database) == before
    assert {call.method for call in telegram.calls} == {"getMe", "getWebhookInfo"}
    open_today(Club(database, installation.settings["timezone"], ("mini", "easy"), HOOKS))
    assert examine(installation)["Puzzles"].startswith("note: Today is filled, but only 0 of")


@pytest.mark.parametrize(
    ("settings", "subject", "words"),
    [
        ({"telegram_token": "s3cret"}, "Settings", "FAULT.*TELEGRAM_TOKEN is wrong"),
        ({"admin_tokn": "s3cret"}, "Settings", "note.*Did you mean PUZZLEDAY_ADMIN_TOKEN"),
        ({"timezone": "EST"}, "Settings", "note.*EST has no summer time"),
        ({"telegram_token": "1:s3cret"}, "Telegram", "FAULT.*Check the network"),
        ({"database_url": "postgresql://a:s3cret@{}/b"}, "Database", "FAULT.*DATABASE_URL"),
        ({"data_dir": ".env/data"}, "Database", "FAULT.*cannot be opened.*DATA_DIR"),
        ({"database_url": "postgresql://a:x@s3cret@{}/b"}, "Settings", "FAULT.*%40"),
        ({"redis_url": "redis://:s3cret@{}"}, "Redis", "FAULT.*Start it"),
    ],
)
def test_each_fault_says_how_to_mend_it(installation, settings, subject, words):
    nobody = f"127.0.0.1:{free_port()}"
    installation.configure(**{name: value.format(nobody) for name, value in settings.items()})
    assert re.match(words, examine(installation)[subject])


def test_a_rejected_token(installation, telegram):
    installation.configure(telegram_token="1:s3cret")
    assert re.match("FAULT.*@BotFather", examine(installation)["Telegram"])


def test_a_webhook_that_leads_elsewhere_or_nowhere(installation, telegram):
    site, api = "https://puzzles.example", f"{telegram.url}/bot{telegram.token}"
    httpx.post(f"{api}/setWebhook", json={"url": site + WEBHOOK_PATH})
    assert re.match("FAULT.*do not come here", examine(installation)["Telegram"])
    installation.configure(telegram_webhook=True, public_url=site)
    telegram.route_webhook_to(installation.url)
    telegram.user("Ada").send("/start")
    eventually(lambda: "last_error_message" in httpx.post(f"{api}/getWebhookInfo").text)
    assert re.match("FAULT.*reverse proxy", examine(installation)["Telegram"])


def test_a_webhook_that_cannot_be_set_ends_nothing_and_is_reported(installation, telegram):
    installation.configure(telegram_webhook=True, public_url="https://puzzles.example")
    with telegram.failing(UNRESOLVED_WEBHOOK, "setWebhook"):
        installation.serve()
        eventually(lambda: "resolve host" in installation.log)
        assert re.match("FAULT.*keeps trying.*resolve host", examine(installation)["Bot"])
        assert "refused the webhook" in installation.run("healthcheck", "bot").stderr
    eventually(lambda: telegram.webhook)
    assert installation.is_ready()


def test_a_damaged_file(installation):
    installation.run("migrate")
    file = installation.settings["data_dir"] / "puzzleday.db"
    file.write_bytes(file.read_bytes()[:-8192] + bytes(8192))
    assert re.match("FAULT.*`puzzleday restore FILE`", examine(installation)["Database"])

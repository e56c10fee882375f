"""What only the real server shows: chunked bodies, several workers, and several replicas."""

import shutil

import httpx
import pytest

from harness.serving import eventually, free_port
from service.http.counting import REST_SECONDS, Rate, SharedCounts
from service.http.limits import LARGEST_BODY
from service.http.rates import COSTLY_RATES
from tests.support.metrics import METRICS_TOKEN, scrape
from tests.support.redis_server import redis_server


def start_web(installation, **settings):
    """A client that makes a new connection for each request, as any worker may take it."""
    installation.configure(port=free_port(), **settings)
    installation.start("web")
    eventually(lambda: installation.answers("/healthz"))
    return httpx.Client(base_url=installation.url, headers={"Connection": "close"}, timeout=60)


@pytest.fixture(autouse=True)
def migrated(installation, sqlite_template, tmp_path):
    installation.configure(database_url=f"sqlite:///{shutil.copy(sqlite_template, tmp_path)}")


def test_replicas_share_their_rates_and_outlive_redis(installation):
    port, allowed = free_port(), COSTLY_RATES["printing.practice"].most
    installation.configure(redis_url=f"redis://127.0.0.1:{port}")
    with start_web(installation) as one, start_web(installation) as other:
        with redis_server(port):
            asked = [web.post("/print") for web in (one, other) * (allowed // 2 + 1)]
        assert [each.status_code == 429 for each in asked] == [False] * allowed + [True] * 2

        for web in (one, other):
            assert web.post("/api/v1/players", json={"name": "Ada"}).status_code == 201
        alone = [one.post("/print").status_code == 429 for _ in range(allowed + 1)]
        assert alone == [False] * allowed + [True]
    assert "counts rates alone" in installation.log


def test_counts_are_shared_again_once_redis_is_back(clock, caplog):
    port, twice = free_port(), Rate(2)
    one, other = (SharedCounts(clock, f"redis://127.0.0.1:{port}") for _ in range(2))
    assert [one.add("key", twice) > 0 for _ in range(3)] == [False, False, True]
    assert len(caplog.records) == 1
    with redis_server(port):
        clock.advance(seconds=REST_SECONDS)
        *allowed, wait = [counts.add("key", twice) for counts in (one, other, other)]
    assert allowed == [0, 0]
    assert 0 < wait <= 600


def test_any_worker_reports_the_requests_of_all(installation, tmp_path):
    with start_web(installation, workers=2, metrics_token=METRICS_TOKEN) as web:
        sent = 0

        def both_have_answered():
            nonlocal sent
            sent += web.get("/manifest.webmanifest").is_success
            files = (tmp_path / "data/metrics").glob("*/*/counter_*")
            return sum(b"manifest" in file.read_bytes() for file in files) == 2

        eventually(both_have_answered)
        for _ in range(5):
            figures = scrape(web)
            assert figures["requests_total GET /manifest.webmanifest 200"] == sent
            assert figures["request_seconds_count GET /manifest.webmanifest"] == sent


def test_a_body_has_the_same_limit_whether_or_not_it_is_chunked(installation):
    with start_web(installation) as web:
        for size, status in ((LARGEST_BODY, 201), (LARGEST_BODY + 1, 413), (150_000, 413)):
            body = b'{"name": "Ada"}'.ljust(size)
            for content in (body, iter([body[:9], body[9:]])):
                assert web.post("/api/v1/players", content=content).status_code == status

from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import make_url

from harness.club import ADMIN_TOKEN
from harness.serving import free_port
from service.app import create_app
from service.club.calendar import pool
from service.club.messaging import inbox, outbox
from service.club.upkeep import health
from service.db.database import Database
from service.settings import Settings
from tests.support.metrics import METRICS_TOKEN, scrape

on_one_engine = pytest.mark.parametrize("engine_name", ["sqlite"])


def monitored(club):
    settings = Settings(_env_file=None, admin_token=ADMIN_TOKEN, metrics_token=METRICS_TOKEN)
    return create_app(club, settings).test_client()


@on_one_engine
def test_metrics_need_their_own_token(club, settings, ada):
    assert create_app(club, settings).test_client().get("/metrics").status_code == 404
    client = monitored(replace(club, members_only=True))
    for header in ("", "Bearer é", f"Bearer {ada.token}", f"Bearer {ADMIN_TOKEN}"):
        assert client.get("/metrics", headers={"Authorization": header}).status_code == 401
    assert scrape(client)["database_up"] == 1


@on_one_engine
def test_requests_are_counted_by_route_and_not_by_what_a_client_makes_up(club):
    client = monitored(club)
    for made_up in ("ONE", "TWO"):
        client.get(f"/sign-in/{made_up}")
        client.open(f"/{made_up}", method=made_up)
    client.post("/api/v1/players", data=" " * 200_000)
    figures = scrape(client)
    assert {name: figure for name, figure in figures.items() if "requests_total" in name} == {
        "requests_total GET /sign-in/<secret> 404": 2,
        "requests_total other unmatched 404": 2,
        "requests_total POST /api/v1/players 413": 1,
    }
    assert figures["request_seconds_count GET /sign-in/<secret>"] == 2
    assert figures["request_seconds_sum GET /sign-in/<secret>"] > 0


def test_queues_supply_and_heartbeats(club, clock):
    client = monitored(replace(club, lineup=("mini", "hard"), pooled_levels=("mini", "easy")))
    assert scrape(client)["queue_age_seconds deliveries"] == 0
    tomorrow = clock() + timedelta(days=1)
    letters = [outbox.Letter(chat, outbox.Topic.DAILY, "a day", tomorrow) for chat in (1, 2, 3)]
    with club.database.write() as session:
        outbox.post(session, letters, clock())
    outbox.mark_sent(club, outbox.lease(club, 1)[0].id)
    clock.advance(seconds=60)
    inbox.store(club, [{"update_id": 1, "message": {"chat": {"id": 1}}}])
    pool.stock(club, "mini")
    health.beat(club, "scheduler")
    clock.advance(seconds=30)
    expected = {
        "queue_depth deliveries": 2,
        "queue_age_seconds deliveries": 90,
        "queue_depth updates": 1,
        "queue_age_seconds updates": 30,
        "days_stocked mini": 1,
        "days_stocked hard": 0,
        "pool_puzzles mini": 1,
        "pool_puzzles easy": 0,
        "heartbeat_timestamp_seconds scheduler": clock().timestamp() - 30,
    }
    assert expected.items() <= scrape(client).items()


@on_one_engine
def test_requests_are_still_reported_in_an_outage(club):
    nowhere = Database(make_url(f"postgresql+psycopg://127.0.0.1:{free_port()}/none"))
    client = monitored(replace(club, database=nowhere))
    client.get("/api/v1/puzzles")
    figures = scrape(client)
    assert (figures["database_up"], figures["requests_total GET /api/v1/puzzles 503"]) == (0, 1)

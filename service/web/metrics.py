"""Prometheus metrics, for whoever has their token. Without one, nothing is measured."""

import hmac
import os
import shutil
import socket
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from http import HTTPMethod
from time import perf_counter

from flask import Flask, Response, g, request
from prometheus_client import CollectorRegistry, Counter, Histogram, Metric, values
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.exposition import choose_encoder
from prometheus_client.multiprocess import MultiProcessCollector
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from service.club.core.club import Club
from service.club.core.errors import OUTAGES
from service.club.upkeep import monitoring
from service.settings import Settings

BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
METHODS = frozenset(HTTPMethod)


def add_metrics(app: Flask, club: Club, settings: Settings, token: str) -> None:
    registry = CollectorRegistry()
    registry.register(ClubCollector(club))
    if settings.workers > 1:
        _pool_with_other_workers(registry, settings)
    _measure_requests(app, registry if settings.workers == 1 else None)

    def metrics() -> Response:
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        matches = hmac.compare_digest(given.strip().encode(), token.encode())
        if scheme.lower() != "bearer" or not matches:
            raise Unauthorized(
                "Send the metrics token in the header 'Authorization: Bearer TOKEN'.",
                www_authenticate=WWWAuthenticate("bearer"),
            )
        encode, media_type = choose_encoder(request.headers.get("Accept", ""))
        return Response(encode(registry), content_type=media_type)

    # Like the other routes for monitors, it is outside a members-only club's gate.
    app.add_url_rule("/metrics", "health.metrics", metrics)


def _measure_requests(app: Flask, registry: CollectorRegistry | None) -> None:
    answers = Counter(
        "puzzleday_requests", "Requests answered.", ["method", "route", "status"], registry=registry
    )
    times = Histogram(
        "puzzleday_request_seconds",
        "Time from routing a request to having its answer.",
        ["method", "route"],
        registry=registry,
        buckets=BUCKETS,
    )

    @app.before_request
    def start() -> None:
        g.started = perf_counter()

    @app.after_request
    def record(response: Response) -> Response:
        # No label holds anything that a client can make up.
        rule, method = request.url_rule, request.method
        labels = method if method in METHODS else "other", rule.rule if rule else "unmatched"
        times.labels(*labels).observe(perf_counter() - g.started)
        answers.labels(*labels, response.status_code).inc()
        return response


def _pool_with_other_workers(registry: CollectorRegistry, settings: Settings) -> None:
    """Each worker counts in a file, in a folder named after the parent that they share."""
    runs = settings.data_dir / "metrics" / f"{socket.gethostname()}-{settings.port}"
    folder = runs / str(os.getppid())
    folder.mkdir(parents=True, exist_ok=True)
    for earlier in set(runs.iterdir()) - {folder}:
        shutil.rmtree(earlier, ignore_errors=True)
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)
    # The library looks at that variable only as it is imported.
    values.ValueClass = values.get_value_class()  # type: ignore[no-untyped-call]
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]


@dataclass(frozen=True, eq=False)
class ClubCollector:
    club: Club

    def collect(self) -> Iterator[Metric]:
        try:
            found = monitoring.take(self.club)
        except OUTAGES:
            found = None
        yield GaugeMetricFamily("puzzleday_database_up", "Whether it answers.", int(bool(found)))
        if found:
            yield from _gauges(found)


def _gauges(found: monitoring.Readings) -> Iterator[Metric]:
    depths = {name: queue.depth for name, queue in found.queues.items()}
    ages = {name: queue.longest_wait.total_seconds() for name, queue in found.queues.items()}
    beats = {role: at.timestamp() for role, at in found.heartbeats.items()}
    yield _gauge("queue_depth", "Rows that wait.", "queue", depths)
    yield _gauge("queue_age_seconds", "How long the oldest row has waited.", "queue", ages)
    yield _gauge("days_stocked", "Days with a puzzle, from today on.", "level", found.days_stocked)
    yield _gauge("pool_puzzles", "Practice puzzles in stock.", "level", found.pooled)
    yield _gauge("heartbeat_timestamp_seconds", "When a role last worked.", "role", beats)
    age, is_failing = found.backups.age_seconds, bool(found.backups.failure)
    yield GaugeMetricFamily("puzzleday_backup_failing", "Whether the last try failed.", is_failing)
    if age is not None:
        yield GaugeMetricFamily("puzzleday_backup_age_seconds", "Of the last good backup.", age)


def _gauge(name: str, meaning: str, label: str, figures: Mapping[str, float]) -> Metric:
    gauge = GaugeMetricFamily(f"puzzleday_{name}", meaning, labels=[label])
    for value, figure in figures.items():
        gauge.add_metric([value], figure)
    return gauge

"""Requests a second and response times over HTTP, beside a bare Flask route on the same server."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from random import Random
from statistics import median

import httpx
from sqlalchemy import insert

from benchmarks.championships import make_late
from benchmarks.crowd import crowd
from benchmarks.service.wrk import Load, load
from harness.club import count, puzzle_id, solution
from harness.history import give_history
from harness.service.rig import rigged
from harness.serving import eventually, free_port
from harness.telegram.rig import Rig
from service.cli.web_server import THREADS
from service.club.attempts.tables import AttemptRow, Mode
from service.club.players import players
from service.club.players.tables import PlayerRow, TokenRow
from service.club.progress.tables import ResultRow

WORKERS = 2
CLIENTS = 32
ROUNDS, SECONDS, WARM_UP = 5, 2, 2
# Long enough to read a board of a million from the disk.
LONG_WARM_UP = 10
FEW, MANY = 10_000, 1_000_000
ALREADY_SOLVED = 100_000
# More than can be sent in the time, so that no answer is sent twice.
SOLVERS_A_ROUND = 1800
SOLVERS = (ROUNDS + 1) * SOLVERS_A_ROUND
DAYS_OF_HISTORY = 365


@contextmanager
def bare_route() -> Iterator[Callable[[], float]]:
    """Yields a function that measures its rate."""
    port = free_port()
    options = [f"--port={port}", f"--workers={WORKERS}", f"--blocking-threads={THREADS}", "--no-ws"]
    command = [sys.executable, "-m", "granian", "--interface=wsgi", "--no-log", *options]
    with subprocess.Popen([*command, "benchmarks.service.bare:app"]) as server:
        try:
            url = f"http://127.0.0.1:{port}"
            eventually(lambda: _answers(url))
            load(url, ["/"], WARM_UP, CLIENTS)
            yield lambda: load(url, ["/"], SECONDS, CLIENTS).rate
        finally:
            server.terminate()


def _beside_the_bare_route(measure: Callable[[int], Load]) -> str:
    """In turns with it, since a shared machine's speed changes from one minute to the next."""
    with bare_route() as bare_rate:
        rounds = [(measure(number), bare_rate()) for number in range(ROUNDS)]
    loads, bare_rates = zip(*rounds, strict=True)
    least, *_, most = shares = sorted(sent.rate / bare for sent, bare in rounds)
    return (
        f"{median(each.rate for each in loads):,.0f} a second, {median(shares):.1%} "
        f"({least:.1%} to {most:.1%}) of the bare route's {median(bare_rates):,.0f}, "
        f"99th percentile at most {max(each.p99_ms for each in loads):.0f} ms, "
        f"{sum(each.errors for each in loads):.0f} errors"
    )


def _answers(url: str) -> bool:
    with suppress(httpx.TransportError):
        return httpx.get(url, trust_env=False).is_success
    return False


def _catch_up(rig: Rig) -> None:
    """Do what would have been done in the time that so many rows take to arrive."""
    if not rig.club.database.is_sqlite:
        with rig.club.database.engine.connect() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT")
            connection.exec_driver_sql("VACUUM ANALYZE")
            connection.exec_driver_sql("CHECKPOINT")
    os.sync()


def _serve(rig: Rig) -> str:
    _catch_up(rig)
    rig.installation.configure(workers=WORKERS)
    rig.start("web")
    eventually(rig.installation.is_ready)
    load(rig.installation.url, ["/api/v1/puzzles"], WARM_UP, CLIENTS)
    return rig.installation.url


def _board_requests(rig: Rig, size: int) -> dict[str, list[str]]:
    """By a stranger; by 200 players from all over the board; for pages from its second half."""
    easy = puzzle_id(rig.club)
    scores = crowd(rig.club, easy, size)
    board = f"/api/v1/puzzles/{easy}/leaderboard"
    viewers = Random(size).sample(range(1, size + 1), 200)
    return {
        "first": [board],
        "own": [f"{board} {players.sign_in(rig.club, each).token}" for each in viewers],
        "deep": [
            f"{board}?cursor=ranked.{score}.0" for score in sorted(scores)[size // 2 :: size // 400]
        ],
    }


def _alone_ms(url: str, requests: dict[str, list[str]]) -> list[float]:
    load(url, requests["own"], LONG_WARM_UP, CLIENTS)
    loads = [load(url, requests[kind], SECONDS, clients=1) for kind in ("own", "deep")]
    if any(each.errors for each in loads):
        raise SystemExit("A leaderboard was refused.")
    return [each.median_ms for each in loads]


def boards(rig: Rig) -> str:
    with rigged(rig.club.database.engine.name) as small:
        requests = _board_requests(small, FEW)
        own_at_few, deep_at_few = _alone_ms(_serve(small), requests)
    requests = _board_requests(rig, MANY)
    url = _serve(rig)
    own, deep = _alone_ms(url, requests)
    first = _beside_the_bare_route(lambda _: load(url, requests["first"], SECONDS, CLIENTS))
    signed_in = _beside_the_bare_route(lambda _: load(url, requests["own"], SECONDS, CLIENTS))
    return (
        f"first page {first}; with the viewer's own rank {signed_in}; "
        f"own rank {own:.2f} ms against {own_at_few:.2f} ({own / own_at_few:.1f}×), "
        f"deep page {deep:.2f} ms against {deep_at_few:.2f} ({deep / deep_at_few:.1f}×)"
    )


def _solvers(rig: Rig, easy: int) -> list[str]:
    """Players with a year's streak, who started between one and twenty minutes ago."""
    club, now, random = rig.club, rig.club.now(), Random(SOLVERS)
    ids = range(ALREADY_SOLVED + 1, ALREADY_SOLVED + 1 + SOLVERS)
    with club.database.write() as session:
        session.execute(
            insert(PlayerRow), [{"id": id_, "name": "Solver", "joined_at": now} for id_ in ids]
        )
        session.execute(
            insert(TokenRow),
            [
                {"digest": players.digest(str(id_)), "player_id": id_, "issued_at": now}
                for id_ in ids
            ],
        )
    give_history(club, ids, DAYS_OF_HISTORY, ["easy"])
    attempt = {"puzzle_id": easy, "mode": Mode.DAILY, "progress": "." * 81, "touched_at": now}
    with club.database.write() as session:
        started = session.execute(
            insert(AttemptRow).returning(AttemptRow.id, AttemptRow.player_id),
            [
                attempt
                | {"player_id": id_, "started_at": now - timedelta(minutes=random.uniform(1, 20))}
                for id_ in random.sample(ids, SOLVERS)
            ],
        )
        return [f"/api/v1/attempts/{id_}/submissions {player_id}" for id_, player_id in started]


def solves(rig: Rig, in_a_championship: bool = False) -> str:
    easy = puzzle_id(rig.club)
    crowd(rig.club, easy, ALREADY_SOLVED)
    requests, answer = _solvers(rig, easy), json.dumps({"answer": solution(rig.club, easy)})
    if in_a_championship:
        make_late(rig.club, ["easy"])
    url = _serve(rig)

    def send(number: int) -> Load:
        before = count(rig.club, ResultRow, ResultRow.puzzle_id == easy)
        sent = load(url, requests[number :: ROUNDS + 1], SECONDS, CLIENTS, answer)
        stored = count(rig.club, ResultRow, ResultRow.puzzle_id == easy) - before
        if stored < sent.requests - sent.errors:
            raise SystemExit("Fewer results were stored than acknowledged.")
        return sent

    send(ROUNDS)  # To warm up.
    return _beside_the_bare_route(send)


def rebuild(rig: Rig) -> str:
    """From the results alone, and for a player each, which is the most work that they can make."""
    crowd(rig.club, puzzle_id(rig.club), ALREADY_SOLVED)
    _catch_up(rig)
    seconds = []
    for _ in range(2):
        began = time.monotonic()
        if rig.installation.start("rebuild").wait():
            raise SystemExit(rig.installation.log)
        seconds.append(time.monotonic() - began)
    return "{:.1f} s with everything to derive, {:.1f} s with nothing amiss".format(*seconds)

"""How many spares of a variant the scheduler keeps, and in what order it makes them."""

from dataclasses import replace

import pytest

from harness.club import run_scheduler
from service.club.admin import week_planning
from service.club.calendar import pool
from service.club.play import practice
from service.club.upkeep import monitoring

FULL, SMALL = 4, 2


@pytest.fixture
def lineup():
    return ("mini",)


@pytest.fixture
def club(club, quick_variants, monkeypatch):
    monkeypatch.setattr(pool, "POOL_SIZE", FULL)
    monkeypatch.setattr(pool, "SMALL_STOCK", SMALL)
    return replace(club, pooled_levels=("mini", "killer", "jigsaw"))


def stock_after(club, passes):
    for _ in range(passes):
        run_scheduler(club)
    return tuple(monitoring.take(club).pooled.values())


def test_variants_that_nobody_wants_come_last_one_a_pass_and_stay_few(club):
    assert stock_after(club, FULL) == (FULL, 0, 0)
    assert stock_after(club, 1) == (FULL, 1, 0)
    assert stock_after(club, 1) == (FULL, 1, 1)
    assert stock_after(club, FULL) == (FULL, SMALL, SMALL)
    assert pool.levels_short(club) == []


def test_one_that_is_played_is_stocked_in_full_at_once(club, ada):
    practice.start(club, ada.id, "jigsaw")
    assert stock_after(club, FULL) == (FULL, 0, FULL)


def test_so_is_one_that_a_weekday_offers(club):
    week_planning.change(club, {5: ["killer"]}, "root")
    assert stock_after(club, FULL) == (FULL, FULL, 0)

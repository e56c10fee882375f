import re
from dataclasses import replace
from datetime import date, timedelta

import pytest

from demo import samples
from harness.club import count
from service.club.attempts.tables import AttemptRow
from service.club.progress import puzzle_boards
from service.puzzles.catalogue import DEFAULT_LINEUP

TODAY = date(2027, 1, 15)


@pytest.fixture
def engine_name():
    return "sqlite"


@pytest.fixture
def club(empty_club, monkeypatch):
    monkeypatch.setattr(samples, "PAST_DAYS", 1)
    return replace(empty_club, lineup=tuple(DEFAULT_LINEUP))


def test_every_level_of_every_day_has_ranked_players_named_as_samples(club):
    samples.play_sample_week(club)
    for day in (TODAY - timedelta(days=1), TODAY):
        boards = puzzle_boards.day_boards(club, day, viewer_id=None, limit=samples.PLAYERS).boards
        assert [board.puzzle.level.name for board in boards if board.entries] == list(
            DEFAULT_LINEUP
        )
        entries = [entry for board in boards for entry in board.entries]
        assert all(entry.rank and re.fullmatch(r"Sample \d+", entry.name) for entry in entries)


def test_no_game_ends_in_the_future(club, clock):
    clock.set(f"{TODAY} 00:10")
    samples.play_sample_week(club)
    assert count(club, AttemptRow, AttemptRow.finished_at > clock() - timedelta(minutes=10))
    assert not count(club, AttemptRow, AttemptRow.finished_at > clock())

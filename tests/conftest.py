import os
from datetime import UTC
from random import Random

import pytest

from harness.club import ADMIN_TOKEN, Clock, Member, open_today
from harness.serving import Installation, zone_at_noon
from service.club.core.club import Club
from service.club.wiring import HOOKS
from service.settings import Settings

pytest_plugins = [
    f"tests.support.{name}"
    for name in ("remembering", "quick_variants", "databases", "skips", "workers")
]


@pytest.fixture(autouse=True, scope="session")
def away_from_real_settings():
    """A developer's own token or database must never be reached by a test."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.upper().startswith("PUZZLEDAY_")]:
            patch.delenv(name)
        patch.setenv("NO_PROXY", "127.0.0.1,localhost")
        # Or each process that a test starts would compile the whole source anew.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def lineup():
    return ("mini", "easy")


@pytest.fixture
def empty_club(database, clock, lineup, remembered_puzzles):
    return Club(database, UTC, lineup, HOOKS, pooled_levels=(), now=clock, random=Random(2027))


@pytest.fixture
def club(empty_club):
    open_today(empty_club)
    return empty_club


@pytest.fixture
def settings():
    return Settings(_env_file=None, admin_token=ADMIN_TOKEN)


@pytest.fixture
def ada(club):
    return Member(club, "Ada")


@pytest.fixture
def bo(club):
    return Member(club, "Bo")


@pytest.fixture
def installation(tmp_path):
    installation = Installation(tmp_path)
    installation.configure(timezone=zone_at_noon())
    yield installation
    installation.clean_up()

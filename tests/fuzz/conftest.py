"""The short, seeded form of the fuzzing. `make fuzz` runs the long one."""

import os
from collections import Counter, defaultdict

import pytest

from harness.club import next_day
from service.app import create_app


class Campaign:
    cases = int(os.environ.get("FUZZ_CASES", "4"))
    seed = int(os.environ.get("FUZZ_SEED", "2027"))

    def __init__(self):
        self.statuses = defaultdict(Counter)
        self.findings = {}

    def never(self, wanted):
        return sorted(route for route, seen in self.statuses.items() if not any(map(wanted, seen)))

    def __str__(self):
        total = sum(self.statuses.values(), Counter())
        return (
            f"seed {self.seed}: {len(self.statuses)} operations, {total.total()} requests, "
            f"{len(self.findings)} findings; statuses {dict(sorted(total.items()))}; "
            f"never successful: {self.never(lambda status: status < 400)}"
        )


@pytest.fixture
def campaign():
    campaign = Campaign()
    yield campaign
    if campaign.statuses:
        print(f"\n{campaign}")


@pytest.fixture
def lineup():
    return ("mini", "easy", "3x3")


@pytest.fixture
def app(club, settings, ada):
    """With a closed day behind it, for the archive."""
    ada.solve()
    club.now.advance(days=1)
    next_day(club)
    return create_app(club, settings.model_copy(update={"rate_limits": False}))

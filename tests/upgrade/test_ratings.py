"""The release had no ratings, so the first pass works them out from its results."""

import pytest


@pytest.mark.parametrize("way", ["migrated"])
def test_old_results_are_rated_as_a_rebuild_would(upgraded):
    upgraded.tick()
    board = upgraded.get("ada", "/leaderboards/rating")
    assert board["total"] > 1
    assert board["me"]["solves"] > 1
    upgraded.rebuild()
    assert upgraded.get("ada", "/leaderboards/rating") == board

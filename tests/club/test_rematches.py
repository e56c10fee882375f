"""A rematch that comes to nothing says why, and offers only what still works."""

import pytest

from service.app import create_app
from service.club.core.errors import Conflict
from service.club.duels import challenges, duels
from tests.support.duelling import accepted_duel, seen_by


@pytest.fixture
def played(club, ada, bo):
    return duels.forfeit(club, ada.id, accepted_duel(ada, bo).id)


@pytest.fixture
def offer(club, ada, played):
    return challenges.rematch(club, ada.id, played.id)


def test_each_side_is_told_of_a_refusal_on_both_duels(club, ada, bo, played, offer):
    duels.forfeit(club, bo.id, offer.id)
    for member, words in (
        (ada, "Your rival declined the rematch."),
        (bo, "You declined the rematch."),
    ):
        assert str(seen_by(member, offer).message) == words
        assert str(seen_by(member, played).rematch.news) == words


def test_only_the_one_who_has_not_asked_yet_is_offered_it(club, ada, bo, played, offer):
    duels.forfeit(club, bo.id, offer.id)
    for duel in (played, offer):
        assert (seen_by(ada, duel).rematch.of, seen_by(bo, duel).rematch.of) == (None, played.id)
    with pytest.raises(Conflict, match="offered that rematch before"):
        challenges.rematch(club, ada.id, played.id)
    in_return = challenges.rematch(club, bo.id, played.id)
    assert seen_by(ada, offer).rematch.open_id == in_return.id
    assert challenges.rematch(club, ada.id, played.id).stage == "playing"


def test_withdrawing_is_not_declining(club, ada, bo, offer):
    duels.forfeit(club, ada.id, offer.id)
    assert str(seen_by(bo, offer).message) == "The rematch was called off."


@pytest.mark.parametrize("declined", [True, False])
def test_the_api_says_called_off_either_way(club, settings, ada, bo, offer, declined):
    quitter = bo if declined else ada
    client, path = create_app(club, settings).test_client(), f"/api/v1/duels/{offer.id}/forfeit"
    found = client.post(path, headers={"Authorization": f"Bearer {quitter.token}"}).json
    assert (found["ending"], found["declined"]) == ("called_off", declined)

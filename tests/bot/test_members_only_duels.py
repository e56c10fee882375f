import re

import pytest

from service.club.players import players
from tests.support.chatting import grid_in, press
from tests.support.members_only import admit, closed


@pytest.fixture
def club(club):
    return closed(club)


def let_in(club, user):
    admit(club, players.from_telegram(club, user.id, user.name).id)


def test_a_duels_link_works_for_a_member_and_lets_nobody_in(club, telegram, ada):
    bo = telegram.user("Bo")
    let_in(club, ada)
    card = ada.ask("/duel mini")
    link = "/start " + re.search(r"\?start=(duel_\w+)", ada.receive().text)[1]
    refusal = bo.ask(link).text
    assert "for members only" in refusal
    assert "Ada" not in refusal

    let_in(club, bo)
    bos_card = press(bo, bo.ask(link), "Accept")
    assert "The duel is on" in ada.receive().text
    assert grid_in(press(ada, card, "Start")) == grid_in(press(bo, bos_card, "Start"))

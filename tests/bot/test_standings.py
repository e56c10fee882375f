import pytest

from harness.club import Member
from tests.support.chatting import labels, press
from tests.support.standings import CASES, solve_every_way


@pytest.fixture
def lineup():
    return tuple(CASES)


def test_the_card_and_the_results_use_the_words_of_the_web(telegram, club):
    ada = telegram.user("Ada", id=7)
    ada.ask("/start")
    solve_every_way(Member(club, "Ada", telegram_id=7))
    assert "An admin has replaced" in ada.receive().text
    card = ada.ask("/today")
    assert "▶️ Start Hard" in labels(card)
    for time, mark in CASES.values():
        words = f"{time} ({mark})" if mark else time
        [label] = [each for each in labels(card) if each.endswith(words)]
        result = press(ada, card, label)
        assert words in result.text
        assert ("✅" in label) == ("✅" in result.text) == (mark != "void")
        assert ("▶️ Start the new one" in labels(result)) == (mark == "replaced")

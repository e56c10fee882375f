from harness.club import next_day
from tests.support.chatting import labels, press, solved


def test_todays_card_leads_to_a_missed_day_until_it_is_caught_up(ada, club):
    ada.ask(solved(ada.ask("/play mini")))
    next_day(club), next_day(club)
    card = ada.ask("/today")
    assert labels(card) == ["▶️ Start Mini", "▶️ Start Easy", "🔥 Save your streak"]
    ada.ask(solved(press(ada, press(ada, card, "Save your streak"), "Mini")))
    assert labels(ada.ask("/today")) == ["▶️ Start Mini", "▶️ Start Easy"]
    assert "Streak: 2 days" in ada.ask("/me").text

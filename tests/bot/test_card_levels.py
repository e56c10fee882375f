"""`/levels` in the private chat."""

import pytest

from harness.club import next_day
from service.club.account import personal_data
from service.club.admin import week_planning
from service.club.messaging import card_levels
from tests.support.chatting import button_sent, labels, player_of, press, settle
from tests.support.grouping import ON_BOTH_DATABASES, tick

SATURDAY = 5


@pytest.fixture
def lineup():
    return ("mini", "easy", "3x3")


@ON_BOTH_DATABASES
def test_the_card_shows_what_was_chosen_and_leads_to_the_rest(club, ada):
    assert "shows Easy." in ada.ask("/levels easy").text
    ada.ask("/subscribe 12:00"), tick(club)
    card = ada.receive()
    assert labels(card) == labels(ada.ask("/today")) == ["▶️ Start Easy", "➕ All levels"]
    press(ada, press(ada, card, "All levels"), "Mini")
    assert labels(ada.ask("/today"))[:2] == ["⏳ Continue Mini", "▶️ Start Easy"]
    assert personal_data.export(club, player_of(ada, club))["chat"]["levels"] == "easy"


@pytest.mark.parametrize(
    ("typed", "chosen"),
    [
        ("3 × 3, EASY", ("easy", "3x3")),
        ("ｅａｓｙ and ３ｘ３", ("easy", "3x3")),
        ("简单、迷你", ("mini", "easy")),
        ("easy+easy", ("easy",)),
        ("add 3x3", ("mini", "3x3")),
        ("显示简单", ("mini", "easy")),
        ("mini easy 3x3", ()),
        ("All", ()),
        ("全部", ()),
    ],
)
def test_levels_are_read_as_people_type_them(club, ada, typed, chosen):
    ada.ask("/levels mini"), ada.ask(f"/levels {typed}")
    assert card_levels.choice(club, ada.id).chosen == chosen


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("easy hrad", "“hrad”"), ("expert", "is mini, easy and 3x3"), ("hide mini", "at least one")],
)
def test_a_choice_that_will_not_do_changes_nothing(club, ada, typed, cause):
    ada.ask("/levels mini")
    assert cause in ada.ask(f"/levels {typed}").text
    assert card_levels.choice(club, ada.id).chosen == ("mini",)


def test_buttons_switch_levels_and_a_second_tap_changes_nothing(telegram, club, ada):
    question = press(ada, ada.ask("/subscribe 13:00"), "Levels")
    same = button_sent(telegram, ada, question.buttons[0].callback_data)
    for message, label in ((question, "Mini"), (same, "Old"), (question, "Easy")):
        ada.tap(message, label)
        settle(telegram, club)
    assert labels(question)[:4] == ["⬜ Mini", "⬜ Easy", "✅ Slide 3×3", "➕ All levels"]
    assert "at least one" in ada.tap(question, "3×3")


def test_a_day_with_none_of_them_says_so_and_shows_what_it_has(telegram, club, ada):
    bo = telegram.user("Bo")
    ada.ask("/levels easy 3x3"), ada.ask("/subscribe 11:00"), bo.ask("/subscribe 11:00 easy")
    week_planning.change(club, {SATURDAY: ["mini"]}, "root")
    next_day(club), tick(club)
    for card, missing in ((ada.receive(), "Easy or Slide 3×3"), (bo.receive(), "Easy")):
        assert f"no {missing} puzzle. Any of these keeps a streak" in card.text
        assert labels(card) == ["▶️ Start Mini"]


def test_a_level_of_the_weeks_plan_can_be_chosen_until_it_is_dropped(club, ada):
    week_planning.change(club, {SATURDAY + 1: ["medium"]}, "root")
    assert "the Medium grid itself" in ada.ask("/subscribe 13:00 medium").text
    assert "still the Medium grid" in ada.ask("/levels medium").text
    week_planning.reset(club, "root")
    assert "no longer offers Medium" in ada.ask("/levels").text

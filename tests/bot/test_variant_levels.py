"""Choosing a variant's level in chat, by button and by typing."""

import pytest

from harness.club import puzzle_id
from service.club.calendar.week_plan import week_plan
from service.club.messaging import card_levels
from service.club.play import practice
from service.puzzles.catalogue import LEVELS
from tests.support.chatting import labels, player_of, press, touch

VARIANT_TITLES = [str(level.title) for level in LEVELS.values() if level.variant]


@pytest.fixture
def lineup(quick_variants):
    return ("hard", "killer", "killer-hard")


@pytest.mark.parametrize("command", ["/practice", "/duel", "/print"])
def test_variants_are_one_button_away_and_lead_back(ada, command):
    menu = ada.ask(command)
    if command == "/print":
        menu = press(ada, menu, "A fresh one")
    usual = labels(menu)
    assert set(usual).isdisjoint(VARIANT_TITLES)
    assert touch(ada, menu, "Variants") is menu
    assert labels(menu)[:9] == VARIANT_TITLES
    assert "Killer Sudoku · The digits in each dashed cage" in menu.text
    assert labels(touch(ada, menu, "Back")) == usual
    assert "Hard Jigsaw" in press(ada, touch(ada, menu, "Variants"), "Hard Jigsaw").text


def test_a_countdown_is_kept_from_screen_to_screen(club, ada):
    menu = touch(ada, ada.ask("/practice 10"), "Variants")
    assert "10:00" in press(ada, menu, "Easy Diagonal").text
    [game] = practice.unfinished(club, player_of(ada, club))
    assert game.puzzle.level.name == "diagonal-easy"


@pytest.mark.parametrize(
    "typed",
    [
        *("/play killer-hard", "/play hard today killer", "play Hard Killer", "/play 困难杀手"),
        *("/practice killer hard 5", "/duel killer_hard", "/subscribe hard killer 7:30"),
        *("/print killer hard",),
    ],
)
def test_a_command_takes_a_level_of_two_words(ada, typed):
    assert "Hard Killer" in ada.ask(typed).text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("/play killer expert", "no such level"), ("/levels killer-expert", "“killer-expert”")],
)
def test_a_difficulty_that_a_variant_lacks_is_refused(ada, typed, answer):
    assert answer in ada.ask(typed).text


def test_the_card_says_which_levels_were_understood(club, ada):
    assert "shows Hard Killer." in ada.ask("/levels hard killer").text
    answer = ada.ask("/levels hard, killer")
    assert "shows Hard and Killer." in answer.text
    assert "/levels hard, killer" in answer.text
    touch(ada, answer, "✅ Killer"), touch(ada, answer, "Hard Killer")
    assert card_levels.choice(club, ada.id).chosen == ("hard", "killer-hard")


def test_a_weekday_gains_a_variant_by_typing_and_by_button(club, admin):
    week = admin.ask("/plan sat easy, jigsaw hard")
    assert "Saturday · Easy and Hard Jigsaw\n" in week.text
    day = touch(admin, touch(admin, week, "Saturday"), "Variants")
    assert "✅ Easy Killer" in labels(touch(admin, day, "Easy Killer"))
    assert week_plan(club).planned == {5: ("easy", "killer-easy", "jigsaw-hard")}


@pytest.mark.parametrize("slot", ["today hard killer", "killer hard today", "today killer-hard"])
def test_regenerating_a_variant_leaves_the_classic_alone(club, admin, slot):
    classic, killer = puzzle_id(club, "hard"), puzzle_id(club, "killer-hard")
    assert "your reason: too dull" in admin.ask(f"/regenerate {slot} too dull").text
    assert puzzle_id(club, "hard") == classic
    assert puzzle_id(club, "killer-hard") != killer

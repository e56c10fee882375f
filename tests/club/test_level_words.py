"""Levels as people type them, alone and in lists."""

import pytest
from pydantic import ValidationError

from service.club.calendar.level_words import in_every_language, level_named, with_level_names
from service.club.calendar.plan_words import read_plan
from service.puzzles.catalogue import DEFAULT_LINEUP, LEVELS
from service.settings import Settings


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_a_level_is_read_from_its_name_and_from_its_title_in_any_language(level):
    for typed in (level.name, level.name.upper(), *in_every_language(level.title)):
        assert level_named(typed) == with_level_names(typed) == level.name


@pytest.mark.parametrize(
    ("level", "ways"),
    [
        ("killer-hard", "killer hard|hard killer|Killer-Hard|killer_hard|hard-killer|killerhard"),
        ("killer-hard", "ＫＩＬＬＥＲ　ｈａｒｄ|killer–hard|Hard Killer Sudoku"),
        ("killer-hard", "杀手数独 困难|困難殺手數獨"),
        ("killer", "killer-medium|medium killer|Killer Sudoku|杀手|中等杀手数独"),
        ("3x3", "3 × 3|3X3"),
    ],
)
def test_other_spellings(level, ways):
    for typed in ways.split("|"):
        assert level_named(typed) == with_level_names(typed) == level


@pytest.mark.parametrize("typed", ["", "killer expert", "killer jigsaw", "killers", "hard-", "\0"])
def test_what_is_not_one_level(typed):
    assert level_named(typed) is None


@pytest.mark.parametrize(
    ("typed", "plan"),
    [
        ("sat hard killer", {5: ("killer-hard",)}),
        ("sat hard, killer", {5: ("hard", "killer")}),
        ("sat hard and killer", {5: ("hard", "killer")}),
        ("sat hard killer-medium", {5: ("hard", "killer")}),
        ("sat easy hard killer", {5: ("easy", "hard", "killer")}),
        ("sat easy, killer hard", {5: ("easy", "killer-hard")}),
        ("sat easy killer-hard", {5: ("easy", "killer-hard")}),
        ("sat-sun - Killer-Hard", {5: ("killer-hard",), 6: ("killer-hard",)}),
        ("sat killer sun hard", {5: ("killer",), 6: ("hard",)}),
        ("easy jigsaw on monday", {0: ("jigsaw-easy",)}),
        ("周六 简单、困难杀手", {5: ("easy", "killer-hard")}),
        ("sat all", {5: DEFAULT_LINEUP}),
        ("sat all killer", {5: (*DEFAULT_LINEUP, "killer")}),
    ],
)
def test_in_a_plan_two_words_on_their_own_are_one_level(typed, plan):
    assert read_plan(typed) == plan


def test_two_words_are_two_levels_where_only_those_are_offered():
    assert with_level_names("hard killer", ("hard", "killer")) == "hard killer"
    assert with_level_names("hard killer", ("hard", "killer", "killer-hard")) == "killer-hard"


def test_the_lineup_takes_any_spelling_and_keeps_the_usual_order():
    typed = "3x3, Hard Killer, killer_hard, jigsaw-medium, easy"
    assert Settings(_env_file=None, lineup=typed).lineup == ("easy", "killer-hard", "jigsaw", "3x3")
    with pytest.raises(ValidationError, match="'killer-expert' is not a daily level"):
        Settings(_env_file=None, lineup="killer-expert")


def test_a_lineup_that_has_two_meanings_is_refused():
    with pytest.raises(ValidationError, match="killer-easy for one level, or easy,killer for two"):
        Settings(_env_file=None, lineup="easy killer")


def test_the_default_lineup_has_no_variant():
    assert ",".join(Settings(_env_file=None).lineup) == "mini,easy,medium,hard,expert,3x3,4x4"

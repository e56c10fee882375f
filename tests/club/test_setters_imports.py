"""A setter's variants as dailies, as specials, and in place of a day's puzzle."""

import json

import pytest

from harness.club import next_day, puzzle_id, run_scheduler
from service.club.admin import week_planning
from service.club.admin.regenerate import OwnGrid, regenerate
from service.club.core.errors import Invalid
from service.club.imports import importing, reading, reports
from service.club.play import attempts
from service.club.specials import publishing
from service.puzzles import own
from service.puzzles.kind import Refusal
from service.puzzles.sudoku import proving
from tests.support.own_puzzles import EASY, TOMORROW, bring, coming, words_of
from tests.support.set_puzzles import DIAGONAL, JIGSAW, KILLER, relabelled
from tests.support.setters import as_json, as_link, saved

RULES = "Mind <the> regions."
SMALL = ".23456456123231564564231312645645312;cages=3:0+1"
TOO_HARD = (
    "...14...2.......36.9..65.7...3...2..51.......6.....9.4..2..4.6..5.69........38...;cages=1:3"
)


def offer(club, level):
    week_planning.change(club, dict.fromkeys(range(7), (level,)), "root")


def test_a_variant_waits_until_its_level_is_offered_and_keeps_its_rules_text(empty_club, ada):
    club = empty_club
    report = bring(club, as_link(JIGSAW, ruleset=RULES))
    assert words_of(report.accepted) == [
        "Line 1: Easy Jigsaw, rated 1.2, waits until a day offers that level"
    ]
    offer(club, "jigsaw-easy")
    next_day(club)
    attempt = attempts.start(club, ada.id, puzzle_id(club, "jigsaw-easy", TOMORROW)).attempt
    assert (attempt.grid, attempt.rules_text) == (JIGSAW.grid, RULES)


def test_the_same_puzzle_in_another_form_is_already_used(club):
    report = bring(club, as_json(KILLER, title="One"), as_link(KILLER, ruleset=RULES))
    assert words_of(report.refused) == ["Line 2: Already used: it is on line 1."]


@pytest.mark.parametrize(
    ("grid", "cause", "level"),
    [(SMALL, "6×6 variant", "killer-easy"), (TOO_HARD, "harder than the hints", "killer-hard")],
)
def test_some_can_be_only_a_special(club, grid, cause, level):
    text = json.dumps(saved(grid))
    assert cause in words_of(bring(club, text).refused)[0]
    import_id = reading.read(club, text, "root")
    importing.make_special(club, import_id, publishing.plan(club, "Cup"))
    assert [each.puzzle.level for each in reports.report(club, import_id).accepted] == [level]


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        (KILLER.grid.replace("15:0+1+9+10", "16:0+1+9+10"), "add up to 406, but a full grid"),
        (EASY + ";cages=18:0+2", "the 18 cage at r1c1 cannot add up"),
        (EASY + ";cages=7:0+1", "the 7 cage at r1c1 cannot add up"),
        (EASY + ";cages=:1+35", "r1c2 and r4c9 are both 7"),
        ("5" + "." * 79 + "5;diagonals=falling", "r1c1 and r9c9 are both 5"),
        ("." * 81 + ";cages=3:0+1", "at least two solutions"),
        (EASY + ";cages=3:0+2", "It has no solution."),
    ],
)
def test_a_refusal_points_at_the_slip(grid, cause):
    [refusal] = own.prove_each([own.Draft(grid)], as_dailies=False)
    assert cause in str(refusal)


def test_a_rule_in_words_alone_is_named_as_a_possible_cause():
    [refusal] = own.prove_each([own.Draft("." * 81, "Knights differ.")], as_dailies=False)
    assert "only in its rules text" in str(refusal)


def test_killers_go_a_few_to_a_step_and_one_past_the_searchs_limit_stops_no_other(
    club, monkeypatch
):
    def search(grid, real=proving.solutions):
        if grid == KILLER.grid:
            raise Refusal(reading.TOO_LARGE)
        return real(grid)

    monkeypatch.setattr(proving, "solutions", search)
    text = "\n".join([as_json(KILLER)] * 5 + [as_json(relabelled(KILLER)), EASY])
    import_id = reading.read(club, text, "root")
    steps = [vars(tally) for tally in importing.to_the_end(club, import_id)]
    assert steps == [
        {"accepted": 0, "refused": 4, "left": 3},
        {"accepted": 2, "refused": 5, "left": 0},
    ]


def test_a_days_puzzle_is_replaced_only_by_one_of_its_variant(empty_club):
    club = empty_club
    offer(club, "diagonal-easy")
    run_scheduler(club)
    old = puzzle_id(club, "diagonal-easy", TOMORROW)
    for other in (EASY, as_json(JIGSAW)):
        with pytest.raises(Invalid, match="cannot stand for Easy Diagonal"):
            regenerate(club, old, "root", grid=OwnGrid(other))
    regenerate(club, old, "root", grid=OwnGrid(as_link(DIAGONAL)))
    assert coming(club, "diagonal-easy", 1) == (DIAGONAL.grid,)

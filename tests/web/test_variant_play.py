"""What the page of a variant holds, before its start and after."""

from dataclasses import replace

import pytest
from markupsafe import escape

from service.club.play import attempts
from service.puzzles.sudoku.rules import Variant
from service.puzzles.sudoku.wording import RULE_OF
from tests.support.modes import MODES
from tests.support.set_puzzles import DIAGONAL, JIGSAW, KILLER, set_out


@pytest.fixture
def lineup():
    return ("mini",)


@pytest.mark.parametrize(
    ("puzzle", "variant"), list(zip((KILLER, JIGSAW, DIAGONAL), Variant, strict=True))
)
def test_before_the_start_there_is_the_rule_and_nothing_of_the_puzzle(
    as_ada, club, ada, puzzle, variant
):
    [special] = set_out(club, replace(puzzle, rules_text="Begin at r1c1."))
    page = as_ada.get(f"/play/{special}").text
    assert escape(RULE_OF[variant]) in page.partition('id="start"')[0]
    secrets = [puzzle.grid[:81], '"cages"', '"regions"', "Begin at r1c1."]
    assert [each for each in secrets if each in page] == []
    assert as_ada.get(f"/play/{special}/steps").text == ""

    attempts.start(club, ada.id, special)
    page = as_ada.get(f"/play/{special}").text
    assert [each for each in secrets if each in page] == secrets
    assert as_ada.get(f"/play/{special}/steps").text.strip() == ""


@pytest.mark.parametrize("mode", ["practice", "duel"])
def test_a_board_that_opens_at_once_has_the_rule_under_it(as_ada, ada, mode):
    page = as_ada.get(f"/play/{MODES[mode](ada, 'diagonal-easy').puzzle.id}").text
    briefing = page.partition('id="briefing"')[2].partition("</p>")[0]
    assert escape(RULE_OF[Variant.DIAGONAL]) in briefing


def test_a_classic_loads_nothing_of_the_variants(as_ada, ada):
    assert "variants" not in as_ada.get(f"/play/{ada.start('mini').puzzle.id}").text

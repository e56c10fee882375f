import json

import pytest
from click.testing import CliRunner

from service.cli.sudoku import sudoku
from service.puzzles.kind import Refusal
from service.puzzles.sudoku import solver
from service.text.phrases import Phrase
from tests.support.own_puzzles import EASY, SOLUTION
from tests.support.set_puzzles import DIAGONAL, JIGSAW, KILLER, with_clues
from tests.support.setters import as_json, as_link


def run(*arguments, text=None):
    return CliRunner().invoke(sudoku, arguments, input=text, catch_exceptions=False)


def generated(*arguments):
    return run("generate", "--seed", "1", *arguments).stdout


@pytest.mark.parametrize("variant", ["killer", "jigsaw", "diagonal"])
def test_a_variant_is_a_line_of_json_or_a_link_and_grades_as_its_level(variant):
    line = generated("--variant", variant.upper(), "--level", "Easy")
    link = generated("--level", f"{variant}-easy", "--link")
    assert json.loads(line)["title"] == f"Easy {variant.title()} Sudoku"
    assert link.startswith("https://www.f-puzzles.com/?load=")
    first, second = run("solve", "-", text=line + link).stdout.split()
    assert (first, len(first)) == (second, 81)
    assert run("grade", "-", text=link).stdout.split()[1] == f"{variant}-easy"


def test_a_classics_link_holds_the_same_puzzle():
    texts = generated("--level", "mini"), generated("--level", "mini", "--link")
    plain, linked = (run("explain", "-", text=text).stdout for text in texts)
    assert linked == f"Mini Sudoku, by puzzleday\n\n{plain}"


@pytest.mark.parametrize("level", ["mini", "expert", "jigsaw-hard"])
def test_a_level_that_the_variant_lacks_is_named(level):
    result = run("generate", "--variant", "killer", "--level", level)
    assert result.exit_code == 2
    assert f"easy, medium or hard, not {level}" in result.stderr


def test_solve_answers_by_each_puzzles_own_rules():
    impossible = as_json(KILLER).replace('"value": "15"', '"value": "99"')
    lines = [as_link(KILLER), EASY, as_json(JIGSAW), as_json(with_clues(DIAGONAL)), impossible]
    answers = run("solve", "-", text="\n".join(lines)).stdout.split()
    assert answers == [KILLER.solution, SOLUTION, JIGSAW.solution, "multiple", "none"]


def test_a_stated_solution_is_not_believed():
    result = run("solve", "-", text=as_json(JIGSAW, solution=SOLUTION))
    assert (result.exit_code, result.stdout.split()) == (0, [JIGSAW.solution])
    assert "“solution” in it does not fit" in result.stderr


def test_a_constraint_that_we_lack_is_named():
    result = run("solve", "-", text=as_link(KILLER, antiknight=True))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "On line 1: It uses “antiknight”" in result.stderr


def test_a_search_past_its_limit_keeps_its_line_and_fails_the_command(monkeypatch):
    def search(grid, real=solver.solutions):
        if grid == KILLER.grid:
            raise Refusal(Phrase("Too long."))
        return real(grid)

    monkeypatch.setattr(solver, "solutions", search)
    result = run("solve", "-", text=f"{as_json(KILLER)}\n{EASY}")
    assert (result.exit_code, result.stdout.split()) == (1, ["unknown", SOLUTION])
    assert "1 of 2 not solved. Too long." in result.stderr


def test_explain_shows_the_rules_and_no_control_character():
    killer = as_json(KILLER, title="\x1b]0;Mine\x07", ruleset="Sums\x9b2J\nonly")
    shown = run("explain", "-", text="\n".join([killer, as_json(JIGSAW), as_json(DIAGONAL)])).stdout
    assert shown.startswith("]0;Mine\n\nThe digits in each dashed cage add up")
    for part in (
        "The setter's rules:\n   Sums2J\n   only\n",
        "Cages:\n   15: r1c1 r1c2 r2c1 r2c2\n",
        "   A A A A B B B C C\n",
        "Diagonals:\n   r1c1 to r9c9\n   r1c9 to r9c1\n",
    ):
        assert part in shown
    assert shown.count("\n1. ") == 3


def test_explain_survives_an_output_that_cannot_spell_the_rules():
    text = as_json(JIGSAW, ruleset="锯齿 only")
    result = CliRunner(charset="ascii").invoke(sudoku, ["explain", "-"], input=text)
    assert (result.exit_code, "   ?? only" in result.stdout) == (0, True)


@pytest.mark.parametrize("layout", ["{link}\n{grid}", "{grid}\n\n{link}\n"])
def test_a_short_link_beside_classics_is_named_and_stops_none_of_them(layout):
    done = run("solve", "-", text=layout.format(link="https://bit.ly/3abc", grid=EASY))
    assert (done.exit_code, done.stdout) == (0, f"{SOLUTION}\n")
    assert "short link" in done.stderr

from pathlib import Path

import pytest
from markupsafe import escape

from service import web
from service.app import create_app
from service.puzzles.sudoku.bits import bits, candidate
from service.puzzles.sudoku.grid import grid_with
from service.puzzles.sudoku.ladder import TECHNIQUES
from service.puzzles.sudoku.solver import solutions
from service.web.examples import GRIDS, example_of
from service.web.variant_examples import VARIANT_GRIDS


@pytest.fixture
def client(empty_club, settings):
    return create_app(empty_club, settings).test_client()


def test_examples_and_pages_follow_the_ladder():
    pages = (Path(web.__file__).parent / "templates/learn/techniques").iterdir()
    assert {page.stem for page in pages} == {*GRIDS, *VARIANT_GRIDS} == set(TECHNIQUES)


@pytest.mark.parametrize("slug", TECHNIQUES)
def test_an_example_makes_progress_and_agrees_with_the_solution(slug):
    example = example_of(TECHNIQUES[slug])
    (solution,) = solutions((GRIDS | VARIANT_GRIDS)[slug])
    truth = bits(candidate(cell, int(digit)) for cell, digit in enumerate(solution))
    assert example.after.marks != example.before.marks
    assert not example.deduction.removes & truth
    assert solutions(grid_with(example.after.digits, example.after.board.rules))[0] == solution


def test_every_technique_is_listed_and_has_a_page_in_the_engines_words(client):
    index = client.get("/learn").text
    for slug, technique in TECHNIQUES.items():
        page = client.get(f"/learn/{slug}").text
        assert f'href="/learn/{slug}"' in index
        assert f"<h1>{technique.title}</h1>" in page
        assert escape(str(example_of(technique).deduction.reason)) in page


def test_the_rules_give_the_clubs_own_figures(client):
    page = client.get("/learn").text
    assert "adds 60 seconds, and a ranked attempt has 3 in all" in page
    assert ("50–100" in page, "Expert" in page) == (True, False)


def test_an_unknown_technique_is_not_found(client):
    assert client.get("/learn/guessing").status_code == 404

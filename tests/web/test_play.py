import gzip
import re

from harness.club import count, puzzle_id, solution
from service.club.admin import regenerate
from service.club.attempts.tables import AttemptRow
from service.club.play import attempts

HEAVIEST_PAGE = 100_000


def replace(club, old_id):
    regenerate.regenerate(club, old_id, "admin", force=True, reason="A test.")
    return puzzle_id(club)


def test_looking_starts_no_clock_and_shows_no_grid(as_ada, club, bo):
    attempt = bo.start()
    for path in ("", "/outcome"):
        assert attempt.grid not in as_ada.get(f"/play/{attempt.puzzle.id}{path}").text
    assert 'id="start"' in as_ada.get(f"/play/{attempt.puzzle.id}").text
    assert count(club, AttemptRow) == 1


def test_an_open_attempt_comes_with_its_grid_but_not_the_solution(as_ada, club, ada):
    attempt = ada.start()
    page = as_ada.get(f"/play/{attempt.puzzle.id}").text
    assert attempt.grid in page
    assert 'id="start"' not in page
    assert solution(club, attempt.puzzle.id) not in page
    assert as_ada.get(f"/play/{attempt.puzzle.id}/outcome").text.strip() == ""


def test_a_puzzle_that_does_not_exist_is_not_found(client):
    assert client.get("/play/999").status_code == 404


def test_a_retired_puzzle_leads_to_its_replacement(client, club):
    old = puzzle_id(club)
    new = replace(club, old)
    assert client.get(f"/play/{old}").location == f"/play/{new}"


def test_whoever_started_a_retired_puzzle_keeps_it_and_is_told(as_ada, club, ada):
    attempt = ada.start()
    new = replace(club, attempt.puzzle.id)
    page = as_ada.get(f"/play/{attempt.puzzle.id}").text
    assert attempt.grid in page
    assert '<p id="replaced" class="notice">' in page
    assert f'href="/play/{new}"' in page


def test_the_outcome_places_a_ranked_time_among_the_others(as_ada, club, ada, bo):
    bo.solve(seconds=500)
    ada.solve(seconds=400)
    panel = as_ada.get(f"/play/{puzzle_id(club)}/outcome").text
    assert "Faster than 100%" in panel
    assert panel.count("<rect") == 12
    assert 'id="naming"' not in panel


def test_a_time_held_for_an_admin_says_so_and_has_no_histogram(as_ada, club, ada):
    ada.solve(seconds=1)
    panel = as_ada.get(f"/play/{puzzle_id(club)}/outcome").text
    assert "until an admin clears it" in panel
    assert "<rect" not in panel


def test_printing_is_offered_only_once_the_day_has_closed(as_ada, club, clock, ada):
    attempt = ada.start()
    attempts.give_up(club, ada.id, attempt.id)
    assert "/print/" not in as_ada.get(f"/play/{attempt.puzzle.id}").text
    clock.advance(days=2)
    assert f"/print/puzzle/{attempt.puzzle.id}" in as_ada.get(f"/play/{attempt.puzzle.id}").text


def test_the_page_with_all_that_it_loads_is_light(as_ada, ada):
    page = as_ada.get(f"/play/{ada.start().puzzle.id}")
    files = set(re.findall(r'(?:href|src)="(/static/[^"]+)"', page.text))
    files |= {"/service-worker.js", "/manifest.webmanifest"}
    loaded = [page, *(as_ada.get(file, buffered=True) for file in files)]
    assert {each.status_code for each in loaded} == {200}
    assert "/static/js/play/saver.js" in files
    assert sum(len(gzip.compress(each.data)) for each in loaded) < HEAVIEST_PAGE

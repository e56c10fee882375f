import pytest

from harness.club import count, next_day, puzzle_id, run_scheduler
from service.app import create_app
from service.club.attempts.tables import PreviewRow
from service.club.players import players
from tests.support.administering import admin_link, let_in, logged

ROOT = "cli:root (web)"
HUGE = 10**30


@pytest.fixture
def root(club, settings):
    return let_in(create_app(club, settings), club)


@pytest.mark.parametrize("lineup", [("mini", "3x3")])
def test_a_grid_shows_only_after_a_preview_or_the_close(root, club, lineup):
    pages = [f"/admin/puzzles/{puzzle_id(club, level)}" for level in lineup]
    assert not any("<svg" in root.get(page).text for page in ("/admin/days", *pages))
    assert "A sliding puzzle" in root.post(f"{pages[1]}/preview").text
    assert (count(club, PreviewRow), "<svg" in root.get(pages[0]).text) == (1, False)
    next_day(club), next_day(club), root.post(admin_link(club))
    closed = root.get(pages[0]).text
    assert ("A Sudoku grid" in closed, "/regenerate" in closed) == (True, False)


def test_a_start_after_the_page_was_drawn_stops_the_regeneration(root, club, ada):
    old = puzzle_id(club)
    assert "nobody is affected" in root.get(f"/admin/puzzles/{old}").text
    ada.start()
    refused = root.post(f"/admin/puzzles/{old}/regenerate", reason="too dull")
    assert (refused.status_code, puzzle_id(club)) == (409, old)
    assert all(each in refused.text for each in ("Ada", 'name="force"', 'value="too dull"'))
    root.post(f"/admin/puzzles/{old}/regenerate", reason="too dull", force="on")
    assert logged(club) == [(ROOT, "regenerate", "too dull")]
    assert f"/admin/puzzles/{puzzle_id(club)}" in root.get(f"/admin/puzzles/{old}").text


def test_a_refused_form_keeps_what_was_typed_and_changes_nothing(root, club, ada):
    answers = [
        root.post(f"/admin/players/{ada.id}/rename", name="x" * 33, reason="rude"),
        root.post(f"/admin/players/{ada.id}/ban", reason=" "),
        root.post("/admin/days/excuse", date="soon", reason="rude"),
        root.get("/admin/results.csv", **{"from": "tomorrow", "to": "today"}),
    ]
    assert [each.status_code for each in answers] == [422] * 4
    assert all(each in answers[0].text for each in ("at most 32", "x" * 33, 'value="rude"'))
    assert logged(club) == [(ROOT, "sign-in", "")]


def test_odd_addresses_and_searches_give_no_error(root):
    for path in (f"/admin/players/{HUGE}", f"/admin/puzzles/{HUGE}"):
        assert root.get(path).status_code == 404
    for path in (f"/admin/players/{HUGE}/ban", f"/admin/held/{HUGE}/void"):
        assert root.post(path, reason="\0").status_code == 404
    for path in ("/admin/players", "/admin/held", "/admin/log"):
        for odd in (HUGE, -1, "\0", "%\\", "٣"):
            assert root.get(path, before=odd, q=odd).status_code == 200


def test_names_and_reasons_stay_text(root, club, ada):
    players.change(club, ada.id, name="<i>Ada</i>")
    ada.solve("easy", 1)
    root.post(f"/admin/players/{ada.id}/rename", name="<i>Bo</i>", reason="<i>why</i>")
    for page in ("held", "log", "players", f"players/{ada.id}", f"puzzles/{puzzle_id(club)}"):
        text = root.get(f"/admin/{page}").text
        assert ("&lt;i&gt;Bo" in text, "<i>" in text) == (True, False), page


def test_the_overview_and_the_plots_follow_the_scheduler(root, club, ada, clock):
    assert "It has never run" in root.get("/admin").text
    assert "<svg" not in root.get("/admin/figures").text
    ada.solve("mini", 95), run_scheduler(club)
    assert "ready up to Fri, Jan 22" in root.get("/admin").text
    assert "oldest first: 1:35" in root.get("/admin/figures").text
    clock.advance(minutes=3)
    assert "silent" in root.get("/admin").text

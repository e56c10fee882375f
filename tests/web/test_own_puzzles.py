from io import BytesIO

import pytest

from harness.club import puzzle_id
from service.club.calendar.week_plan import week_plan
from service.club.imports import importing, waiting
from tests.support import own_puzzles as given
from tests.support.administering import Browser, let_in
from tests.support.own_puzzles import bring, coming, grids


@pytest.fixture
def admin(client, club, ada):
    return let_in(client.application, club, ada.token)


def test_a_file_in_a_windows_encoding_is_imported_and_its_importer_sees_the_grid(club, admin):
    file = BytesIO(f"题目\r\n{given.EASY}\r\n{given.CLASHING}\r\n".encode("utf-16")), "a.txt"
    page = admin.post("/admin/import", file=file).text
    assert "Line 2: Easy" in page
    assert "Line 3: It has no solution" in page
    assert 'class="diagram' in admin.get("/admin/waiting").text


def test_a_refused_special_keeps_what_was_typed(admin):
    answer = admin.post("/admin/import", text=given.EASY, become="special", title="<b>", days="0")
    assert answer.status_code == 422
    assert given.EASY in answer.text
    assert 'value="&lt;b&gt;"' in answer.text


def test_without_a_script_a_long_import_goes_on_by_its_button(club, admin, monkeypatch):
    monkeypatch.setattr(importing, "PUZZLES_A_STEP", 2)
    page = admin.post("/admin/import", text="\n".join(grids("easy", 3)))
    assert '<progress max="3" value="2">' in page.text
    assert "unfinished" in admin.get("/admin/import").text
    assert "Line 3: Easy" in admin.post(page.request.path).text


def test_another_admin_sees_a_grid_only_by_a_preview(club, admin):
    [hard] = bring(club, *grids("hard", 1)).accepted
    page = admin.get("/admin/waiting").text
    assert "No weekday offers" in page
    assert 'class="diagram' not in page
    assert 'class="diagram' in admin.post(f"/admin/waiting/{hard.puzzle.id}/preview").text


def test_withdrawing_again_says_so_on_the_list(club, admin):
    first, _ = bring(club, *grids("easy", 2)).accepted
    assert "Withdrawn." in admin.post(f"/admin/waiting/{first.puzzle.id}/withdraw").text
    assert "is not waiting" in admin.post(f"/admin/waiting/{first.puzzle.id}/withdraw").text
    admin.post("/admin/waiting/withdraw", level="easy")
    assert waiting.everything(club) == ()


def test_no_page_shows_a_player_one_that_waits(club, client, bo):
    browser = Browser(client.application, bo.token)
    for each in bring(club, given.EASY, *grids("hard", 1)).accepted:
        paths = [
            rule.rule.replace("<int:puzzle_id>", str(each.puzzle.id))
            for rule in client.application.url_map.iter_rules()
            if rule.arguments == {"puzzle_id"} and "GET" in rule.methods
        ]
        assert len(paths) > 4
        assert {browser.get(path).status_code for path in paths} <= {401, 403, 404}


def test_a_refused_week_keeps_its_ticks(club, admin):
    ticks = {f"day-{day}": "hard" for day in range(6)}
    refused = admin.post("/admin/week", **ticks)
    assert "Sunday needs at least one level" in refused.text
    assert refused.text.count('value="hard" checked') == 6
    admin.post("/admin/week", **ticks, **{"day-6": ["mini", "easy"]})
    assert week_plan(club).planned == dict.fromkeys(range(6), ("hard",))
    admin.post("/admin/week", reset="")
    assert week_plan(club).planned == {}


def test_the_page_regenerates_with_a_grid(club, admin):
    path = f"/admin/puzzles/{puzzle_id(club)}/regenerate"
    assert given.IMPOSSIBLE in admin.post(path, reason="ours", grid=given.IMPOSSIBLE).text
    assert 'class="diagram' in admin.post(path, reason="ours", grid=given.EASY).text
    assert coming(club, "easy", 1, club.now().date()) == (given.EASY,)


def test_every_way_from_organise_leads_somewhere(admin):
    paths = admin.get("/admin/organise").text.split('<li><a href="')[1:]
    assert [admin.get(path.partition('"')[0]).status_code for path in paths] == [200] * 8

from harness.club import ADMIN_TOKEN, do_chores, puzzle_id, run_scheduler
from service.app import create_app
from service.club.admin import day_figures

WHY = {"reason": "because"}


def test_only_an_admin_finds_and_regenerates_tomorrows_puzzle(admin, player, stranger, club):
    run_scheduler(club)
    assert stranger.get("/puzzles?date=2027-01-16").status_code == 404
    old = admin.get("/admin/puzzles?date=tomorrow").json["puzzles"][1]
    path = f"/admin/puzzles/{old['id']}/regenerate"
    assert [caller.post(path).status_code for caller in (stranger, player)] == [401, 403]
    new = admin.post(path)
    assert (new.status_code, new.json["level"], new.json["date"]) == (201, "easy", "2027-01-16")
    assert admin.get("/admin/puzzles?date=tomorrow").json["puzzles"][1] == new.json != old
    assert admin.get("/admin/log").json["entries"][0]["admin"] == "api:127.0.0.1"


def test_a_started_puzzle_answers_with_the_counts(admin, api_for, club, ada, bo):
    old = ada.start().puzzle.id
    path = f"/admin/puzzles/{old}/regenerate"
    refused = admin.post(path, {})
    assert (refused.status_code, refused.json["started"], refused.json["solved"]) == (409, 1, 0)
    assert admin.post(path, {"force": True}).status_code == 422
    new = admin.post(path, {"force": True, "reason": "leaked\0"}).json
    late = api_for(bo.token).post(f"/puzzles/{old}/attempts")
    assert (late.status_code, late.json["replacement_id"]) == (409, new["id"])


def test_without_the_setting_no_token_is_an_admins(api_for, club, settings):
    app = create_app(club, settings.model_copy(update={"admin_token": None}))
    for token in (ADMIN_TOKEN, "None", " ", None):
        assert (
            api_for(token, app).post(f"/admin/puzzles/{puzzle_id(club)}/regenerate").status_code
            == 401
        )


def test_the_token_rules_on_results_players_and_days(admin, club, ada, bo):
    ada.solve("easy", 1), bo.solve("easy", 1)
    bos, adas = (each["id"] for each in admin.get("/admin/held").json["entries"])
    assert admin.post(f"/admin/results/{adas}/clear", {"reason": " "}).status_code == 422
    admin.post(f"/admin/results/{adas}/clear", WHY), admin.post(f"/admin/results/{bos}/void", WHY)
    assert admin.post(f"/admin/players/{bo.id}/best/void", WHY).status_code == 409
    changed = admin.call("PATCH", f"/admin/players/{bo.id}", WHY | {"name": "Cy", "banned": True})
    assert changed.json == admin.get(f"/admin/players/{bo.id}").json
    assert changed.json["entries"][0]["standing"] == "void"
    assert admin.get("/admin/players?restricted=true").json["entries"] == [changed.json["player"]]
    admin.post("/admin/excuses", WHY | {"date": "today"})
    assert admin.get("/admin/days").json["days"][0]["excused"]
    log = admin.get("/admin/log").json["entries"]
    assert [each["action"] for each in log] == ["excuse", "ban", "rename", "void", "clear"]
    assert admin.get(f"/admin/log?before={log[1]['id']}").json["entries"] == log[2:]


def test_the_token_reads_what_the_pages_show(admin, club, ada):
    ada.solve("easy", 100), do_chores(day_figures, club)
    path = f"/admin/puzzles/{puzzle_id(club)}"
    assert admin.post(f"{path}/preview", {"player_id": ada.id}).json["grid"] == ada.start().grid
    assert admin.post(f"{path}/preview", {"player_id": 10**30}).status_code == 404
    found = admin.get(path).json["inspection"]
    assert [found[each] for each in ("started", "previewed", "grid")] == [1, 1, None]
    assert admin.get("/admin/status").json["status"]["players"] == 1
    assert admin.get("/admin/figures").json["days"][0]["median_ms"] == {"easy": 100_000}
    assert ",Ada,ranked,1,100000," in admin.get("/admin/results.csv?first=today").text
    assert admin.call("DELETE", "/admin/sessions").status_code == 204

import pytest

from harness.club import Member, next_day
from service.app import create_app
from service.club.leagues import league_members, leagues
from tests.support.administering import Browser, let_in, logged
from tests.support.championships import found, make, pass_days

FORM = {
    "title": "<Winter> Cup",
    "first_day": "2027-01-01",
    "last_day": "2027-01-31",
    "levels": ["easy"],
    "best_days": " ６ ",
    "monthly": "on",
}


@pytest.fixture
def app(club, settings):
    return create_app(club, settings)


def test_it_is_offered_only_where_there_is_one(club, as_ada, ada):
    for path in ("/", "/leaderboard", "/me"):
        assert "hampion" not in as_ada.get(path).text
    cup = make(club)
    for path in ("/", "/leaderboard", "/championships"):
        assert f'href="/championships/{cup}"' in as_ada.get(path).text


def test_the_page_shows_what_counts_and_then_the_champion(club, as_ada, ada, bo):
    cup = make(club, last=1, levels=["easy"], best_days=1)
    ada.solve("easy", 360), bo.solve("easy", 240)
    assert "You need 101 more to move up." in as_ada.get(f"/championships/{cup}").text
    next_day(club)
    ada.solve("easy", 120)
    page = as_ada.get(f"/championships/{cup}").text
    assert ("<b>750</b>" in page, "<s>500</s>" in page) == (True, True)
    pass_days(club, 2)
    for path in ("/championships", f"/championships/{cup}", "/me"):
        assert "👑" in as_ada.get(path).text


def test_an_admin_makes_stops_and_cancels_one(app, club):
    admin = let_in(app, club)
    refusal = admin.post("/admin/championships", **FORM | {"best_days": "six"})
    assert (refusal.status_code, "not a whole number" in refusal.text) == (422, True)
    assert 'value="&lt;Winter&gt; Cup"' in refusal.text
    for _ in range(2):
        made = admin.post("/admin/championships", **FORM, once="x" * 32)
        assert "Your best 6 days at Easy count." in made.text
    assert "does not repeat" in admin.post("/admin/championships/1/stop-repeating").text
    assert "Give a reason" in admin.post("/admin/championships/1/cancel").text
    assert "Winter" not in admin.post("/admin/championships/1/cancel", reason="typo").text
    actions = [action for _, action, _ in logged(club, 3)]
    assert actions == ["championship", "stop repeating", "cancel"]


def test_only_its_owner_runs_a_leagues_and_only_members_see_it(app, club, ada, bo):
    league = leagues.create(club, ada.id, "Friends")
    league_members.join(club, league.secret, bo.id)
    owner, member, other = (Browser(app, each.token) for each in (ada, bo, Member(club, "Cy")))
    path = f"/leagues/{league.id}/championships"
    assert (member.post(path, **FORM).status_code, other.post(path, **FORM).status_code) == (
        409,
        404,
    )
    assert owner.post(path, **FORM).request.path == "/championships/1"
    assert "Winter" in member.get(f"/leagues/{league.id}").text
    assert (other.get("/championships/1").status_code, "Winter" in other.get("/").text) == (
        404,
        False,
    )
    assert member.post(f"{path}/end", championship=1, cancel="").status_code == 409
    owner.post(f"{path}/end", championship=1, stop="")
    assert not found(club, 1).monthly
    assert "Winter" not in owner.post(f"{path}/end", championship=1, cancel="").text


def test_today_shows_a_new_champion_beside_the_next_championship_for_three_days(club, as_ada, bo):
    for number in range(3):
        make(club, last=0, title=f"Winter Cup {number}")
    make(club, 1, 20, title="The next", divisions=2)
    bo.solve()
    pass_days(club, 2)
    bo.solve()
    today = as_ada.get("/").text
    assert ("👑" in today, "The next" in today, "Division 2" in today) == (True, True, True)
    pass_days(club, 3)
    assert "Winter Cup" not in as_ada.get("/").text


def test_today_falls_back_on_the_one_that_ended_last(club, as_ada):
    make(club, -9, -5), make(club, -90, -80, title="Made later")
    assert "Winter Cup" in as_ada.get("/").text


def test_an_admin_sees_the_whole_standings_of_a_league_that_they_are_not_in(app, club, ada):
    league = leagues.create(club, ada.id, "Friends")
    path = f"/admin/championships/{make(club, league_id=league.id)}"
    for number in range(4):
        member = Member(club, f"Pupil {number}")
        league_members.join(club, league.secret, member.id)
        member.solve("easy", 200 + 100 * number)
    admin = let_in(app, club)
    assert f'href="{path}"' in admin.get("/admin/championships").text
    assert "Pupil 3" in admin.get(path).text
    assert "Pupil" not in Browser(app, ada.token).get(path).text

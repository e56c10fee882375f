import re

import pytest

from harness.club import puzzle_id
from service.app import create_app
from service.club.account import personal_data
from service.club.admin import member_list
from service.club.leagues import groups
from service.club.membership import approvals, decisions, invitations
from tests.support.administering import OWN_PAGE, Browser, let_in, logged
from tests.support.members_only import admit, closed, invited
from tests.support.newcomers import asking, standing

INVITATIONS = "/admin/members/invitations"


@pytest.fixture
def club(club):
    return closed(club)


@pytest.fixture
def app(club, settings):
    return create_app(club, settings)


@pytest.fixture
def teacher(app, club):
    return let_in(app, club)


def test_an_invitation_from_its_form_to_its_withdrawal(club, teacher):
    refused = teacher.post(INVITATIONS, people="thirty", note="4B <b>", approval="on")
    assert refused.status_code == 422
    assert all(each in refused.text for each in ("“thirty”", "4B &lt;b&gt;", " checked"))
    teacher.post(INVITATIONS, people=" ３０ ", days="14", note="4B <b>", approval="on")
    [secret] = re.findall(r"/invite/(\w+)", teacher.get(INVITATIONS).text)
    made = invitations.look_at(club, secret)
    assert (made.people, made.note, made.needs_approval) == (30, "4B <b>", True)
    teacher.post(f"{INVITATIONS}/{made.id}/approval")
    assert not invitations.look_at(club, secret).needs_approval
    page = teacher.post(f"{INVITATIONS}/{made.id}/withdraw").text
    assert ("is withdrawn" in page, secret in page) == (True, False)


@pytest.mark.parametrize(
    ("button", "status", "words"), [({}, 200, "You are in"), ({"decline": 1}, 403, "has declined")]
)
def test_a_newcomer_waits_and_learns_the_answer(app, club, teacher, button, status, words):
    link, pupil = f"/invite/{invited(club, needs_approval=True)}", Browser(app)
    assert pupil.post(link, name="").status_code == 422
    waits = pupil.post(link, name="Cy <b>")
    for page in (waits, pupil.get("/leaderboard"), pupil.post(link)):
        assert "asked to join as Cy &lt;b&gt;" in page.text
    [cy] = member_list.waiting(club)
    assert "Cy &lt;b&gt;" in teacher.get("/admin/members").text
    teacher.post("/admin/members/answer", player=cy.id, **button)
    assert "nothing has changed" in teacher.post("/admin/members/answer", player=cy.id).text
    answer = pupil.get(waits.request.full_path)
    assert (answer.status_code, words in answer.text) == (status, True)


def test_removing_and_letting_back_in(app, club, teacher, ada):
    admit(club, ada.id)
    page, pupil = f"/admin/players/{ada.id}", Browser(app, ada.token)
    assert teacher.post(f"{page}/remove").status_code == 422
    teacher.post(f"{page}/remove", reason="left")
    assert "has removed you" in pupil.get("/").text
    lists = [teacher.get("/admin/members", show=each).text for each in ("member", "removed")]
    assert [">Ada<" in each for each in lists] == [False, True]
    teacher.post(f"{page}/admit")
    assert pupil.get("/").status_code == 200


def test_a_group_is_approved_and_taken_back_with_a_reason(club, teacher):
    path = f"/admin/members/groups/{groups.register(club, -5, '4B', None).id}"
    teacher.post(f"{path}/approve")
    assert teacher.post(f"{path}/unapprove").status_code == 422
    assert approvals.known_groups(club)[0].approved
    teacher.post(f"{path}/unapprove", reason="term is over")
    assert logged(club) == [("cli:root (web)", "unapprove", "term is over")]


def test_an_admin_by_link_looks_previews_and_plays_and_then_stays_a_member(club, teacher):
    for page in ("/", "/leaderboard", "/archive", f"/play/{puzzle_id(club)}"):
        assert teacher.get(page).status_code == 200
    assert "already a member" in teacher.get(f"/invite/{invited(club)}").text
    assert teacher.post(f"/admin/puzzles/{puzzle_id(club, 'mini')}/preview").status_code == 200
    assert member_list.counts(club).members == 0
    start = f"/api/v1/puzzles/{puzzle_id(club)}/attempts?guest="
    assert teacher.client.post(start, headers=OWN_PAGE).status_code == 201
    assert teacher.post("/admin/leave").status_code == 200
    assert [each.way for each in member_list.search(club).entries] == ["admin"]


def test_an_admins_session_overrules_no_decision_and_ends_with_it(app, club, ada):
    decisions.remove(club, "root", ada.id, "left")
    for person in (ada, asking(club, "Cy")):
        before, browser = standing(club, person), let_in(app, club, person.token)
        browser.client.post(f"/api/v1/puzzles/{puzzle_id(club)}/attempts", headers=OWN_PAGE)
        assert browser.post("/admin/leave").status_code == 403
        assert standing(club, person) == before


def test_the_log_links_to_players_while_they_exist(club, teacher, ada, bo):
    for each in (ada, bo):
        decisions.admit(club, "root", each.id)
    personal_data.delete_account(club, bo.id)
    log = teacher.get("/admin/log").text
    assert re.findall(r'/admin/players/(\d+)">.*?<bdi>(\w+)', log, re.DOTALL) == [
        (f"{ada.id}", "Ada")
    ]
    assert f"a former player (#{bo.id})" in log

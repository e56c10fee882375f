"""The sign-in link that an admin hands to a player."""

import re
from dataclasses import replace

import pytest

from harness.club import ADMIN_ID, Member
from service.app import create_app
from service.club.account import linking
from service.club.core.errors import Conflict, NotFound
from service.club.players import players
from tests.support.administering import Browser, let_in, logged


@pytest.fixture
def club(club):
    return replace(club, admin_chats=frozenset({ADMIN_ID}))


@pytest.fixture
def app(club, settings):
    return create_app(club, settings)


@pytest.fixture
def link(club, ada):
    return f"/sign-in/{linking.give_link(club, 'root', ada.id)}"


def who(browser):
    return browser.get("/api/v1/me").json.get("name")


def test_it_survives_a_reload_and_a_weekend_and_works_once(app, club, clock, ada):
    teacher = let_in(app, club)
    teacher.post(f"/admin/players/{ada.id}/sign-in-link")
    [link] = re.findall(r'(/sign-in/[\w-]+)"', teacher.get(f"/admin/players/{ada.id}").text)
    assert logged(club) == [("cli:root (web)", "sign-in-link", "")]
    clock.advance(days=3, seconds=-1)
    phones = Browser(app), Browser(app)
    assert [each.post(link).status_code for each in phones] == [200, 404]
    assert [who(each) for each in phones] == ["Ada", None]


def test_it_runs_out(app, clock, link):
    clock.advance(days=3)
    assert Browser(app).post(link).status_code == 404


def test_a_pupil_brings_along_what_they_played_meanwhile(app, club, ada, link):
    meanwhile = Member(club, None)
    meanwhile.solve()
    phone = Browser(app, meanwhile.token)
    phone.post(link, merge="1")
    assert (who(phone), ada.profile.solved) == ("Ada", 1)


@pytest.mark.parametrize("way", ["link", "telegram"])
def test_in_an_admins_browser_it_does_nothing_and_is_not_used_up(app, club, bo, link, way):
    root = players.sign_in(club, Member(club, "Bo", ADMIN_ID).id)
    teacher = let_in(app, club, bo.token) if way == "link" else Browser(app, root.token)
    assert "This link is for Ada" in teacher.get(link).text
    assert [teacher.post(link, **form).status_code for form in ({}, {"merge": "1"})] == [409, 409]
    pupil = Browser(app)
    pupil.post(link)
    assert [who(teacher), who(pupil)] == ["Bo", "Ada"]


def test_an_admin_who_has_lost_their_own_cookie_says_so(app, club, link):
    teacher = let_in(app, club)
    teacher.post(f"{link}?mine=1")
    assert who(teacher) == "Ada"


def test_it_is_never_joined_to_an_admin_in_telegram(app, club, ada, link):
    root = players.sign_in(club, Member(club, "Root", ADMIN_ID).id)
    browser = Browser(app, root.token)
    browser.post(f"{link}?mine=1", merge="1")
    assert (who(browser), browser.get("/admin").status_code) == ("Ada", 403)


def test_it_is_no_way_to_become_another_admin(club):
    with pytest.raises(Conflict, match="their own sign-in link"):
        linking.give_link(club, "root", Member(club, "Root", ADMIN_ID).id)
    secret = linking.give_link(club, "root", Member(club, "Cy", 77).id)
    with pytest.raises(NotFound):
        linking.use_link(replace(club, admin_chats=frozenset({77})), secret, None)

"""The server's side of a second tap."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

from harness.club import Member, at_once, count, do_chores
from service.app import create_app
from service.club.core import forms
from service.club.core.tables import FormRow
from service.club.duels import challenges
from service.club.leagues import leagues
from service.club.leagues.tables import LeagueRow
from service.club.players import players
from service.club.players.tables import PlayerRow
from tests.support import duelling
from tests.support.furnishing import all_rows

OWN_PAGE = {"Sec-Fetch-Site": "same-origin"}
LEAGUE = {"once": "k" * 43, "title": "Kin", "name": "Cy"}


def token_in(answer):
    return re.match(r"puzzleday=([^;]+)", answer.headers["Set-Cookie"])[1]


def test_every_form_that_is_posted_has_a_key():
    pages = Path(str(files("service.web")), "templates").rglob("*.html")
    found = [
        form for page in pages for form in re.findall(r"(?s)<form .*?</form>", page.read_text())
    ]
    posted = [form for form in found if re.match(r'<form [^>]*(method="post"|posts_to)', form)]
    assert len(posted) > 15
    assert [form for form in posted if "{{ once() }}" not in form] == []


def test_forms_that_arrive_together_act_once_and_get_one_answer(club, settings):
    app = create_app(club, settings)
    answers = at_once(4, lambda: app.test_client().post("/leagues", data=LEAGUE, headers=OWN_PAGE))
    [(status, token)] = {(answer.status_code, token_in(answer)) for answer in answers}
    assert (status, players.with_token(club, token).name) == (303, "Cy")
    assert (count(club, PlayerRow), count(club, LeagueRow)) == (1, 1)


def test_the_answer_is_kept_briefly_and_gives_no_token_away(client, club, clock):
    token = token_in(client.post("/leagues", data=LEAGUE, headers=OWN_PAGE))
    stored = str(all_rows(club.database))
    assert [each for each in (token, token.encode().hex(), LEAGUE["once"]) if each in stored] == []
    for seconds, kept in [(59, 1), (2, 0)]:
        clock.advance(seconds=seconds)
        do_chores(forms, club)
        assert count(club, FormRow) == kept


def test_another_site_or_a_short_key_gets_nobodys_answer(client, club):
    client.post("/leagues", data=LEAGUE, headers=OWN_PAGE)
    other = client.application.test_client(use_cookies=False)
    refused = other.post("/leagues", data=LEAGUE, headers={"Sec-Fetch-Site": "cross-site"})
    assert (refused.status_code, refused.headers.get("Set-Cookie")) == (403, None)
    short = [other.post("/leagues", data=LEAGUE | {"once": "1"}, headers=OWN_PAGE) for _ in "ab"]
    assert token_in(short[0]) != token_in(short[1])


def test_a_refused_form_can_be_sent_again(client, club, ada, bo, monkeypatch):
    link = leagues.create(club, ada.id, "Kin").invite_url("")
    with monkeypatch.context() as patch:
        patch.setattr(leagues, "MOST_MEMBERS", 1)
        assert client.post(link, data=LEAGUE, headers=OWN_PAGE).status_code == 422
    assert count(club, PlayerRow) == 2
    assert client.post(link, data=LEAGUE, headers=OWN_PAGE).status_code == 303


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/puzzles/999/attempts?guest=", None, 404),
        ("/practice?guest=", {"level": "none"}, 422),
        ("/duels?guest=Cy", {"level": "none"}, 422),
        ("/challenges/{taken}/acceptance?guest=Cy", None, 409),
        (f"/time-attack/runs?guest={'x' * 33}", None, 422),
        ("/two-player-games?guest=", {"level": "mini", "names": ["Cy", "cy"]}, 422),
    ],
)
def test_a_refused_start_makes_no_guest(client, club, ada, bo, path, body, status):
    taken = duelling.challenge(ada).secret
    challenges.accept(club, bo.id, taken)
    answer = client.post(f"/api/v1{path.format(taken=taken)}", json=body, headers=OWN_PAGE)
    assert (answer.status_code, answer.headers.get("Set-Cookie")) == (status, None)
    assert count(club, PlayerRow) == 2


def test_a_refused_form_renames_nobody(client, club):
    guest = Member(club, None)
    client.set_cookie("puzzleday", guest.token)
    for fields in ({"title": "x" * 33}, {"name": "x" * 33}):
        assert client.post("/leagues", data=LEAGUE | fields, headers=OWN_PAGE).status_code == 422
    assert (guest.profile.player.is_nameless, count(club, LeagueRow)) == (True, 0)

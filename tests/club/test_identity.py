"""The club's name and welcome."""

from dataclasses import replace

import pytest
from sqlalchemy import make_url

from harness.club import at_once
from harness.serving import free_port
from harness.statements import statements_to
from service.club.admin import club_name
from service.club.core import identity
from service.club.core.cache import Cache
from service.club.core.errors import Invalid
from service.club.core.identity import Identity
from service.db.database import Database
from service.settings import SetupError, load_settings
from tests.support.administering import logged


def replica_of(club, **changes):
    return replace(club, cache=Cache(), last_read={}, **changes)


def test_the_setting_is_the_name_until_an_admin_chooses_one_and_after_a_reset(club):
    club = replica_of(club, default_name="Class 4")
    assert identity.current(club) == Identity("Class 4")
    club_name.change(club, "root", name="Owls")
    club_name.change(club, "root", welcome="Hello")
    assert identity.current(club) == Identity("Owls", "Hello")
    assert club_name.reset(club, "root") == Identity("Class 4")


def test_saving_the_default_name_goes_on_following_the_setting(club):
    club_name.change(club, "root", club.default_name, "Hello")
    assert identity.current(replica_of(club, default_name="Owls")) == Identity("Owls", "Hello")


def test_another_replica_follows_within_a_second_and_asks_no_more_often(club, clock):
    other = replica_of(club)
    identity.current(other)
    club_name.change(club, "root", "Owls")
    clock.advance(seconds=1)
    with statements_to(club.database) as sent:
        assert {identity.current(other).name for _ in range(20)} == {"Owls"}
    assert len(sent) == 1


def test_the_name_outlasts_the_database(club, clock):
    club_name.change(club, "root", "Owls")
    nowhere = Database(make_url(f"postgresql+psycopg://127.0.0.1:{free_port()}/none"))
    clock.advance(minutes=1)
    assert identity.current(replace(club, database=nowhere)).name == "Owls"


def test_a_change_is_logged_once(club):
    at_once(4, lambda: club_name.change(club, "root", "Owls"))
    assert logged(club, 5) == [("root", "club", "")]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Night\n\tOwls\0 ", "Night Owls"),
        ("\u202eOwls\ud800", "Owls"),
        ("Cafe\u0301 👨‍👩‍👧", "Café 👨‍👩‍👧"),
        ("\u200b\u3164 ", "puzzleday"),
    ],
)
def test_a_name_is_tidied(club, typed, name):
    assert club_name.change(club, "root", typed).name == name


@pytest.mark.parametrize(("name", "welcome", "limit"), [("x" * 49, "", 48), ("A", "x" * 121, 120)])
def test_too_long_a_text_changes_neither(club, name, welcome, limit):
    with pytest.raises(Invalid, match=f"at most {limit} characters. This one has {limit + 1}"):
        club_name.change(club, "root", name, welcome)
    assert identity.fresh(club) == Identity()


def test_the_setting_is_held_to_the_same_rule(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PUZZLEDAY_CLUB_NAME", "Night  Owls")
    assert load_settings().club_name == "Night Owls"
    monkeypatch.setenv("PUZZLEDAY_CLUB_NAME", "x" * 49)
    with pytest.raises(SetupError, match=r"PUZZLEDAY_CLUB_NAME is wrong: .* at most 48"):
        load_settings()

from contextlib import closing
from dataclasses import replace

import pytest

from harness.club import Member, count
from service.club.account import linking, personal_data
from service.club.admin import admin_access, restoring
from service.club.admin.tables import AdminKeyRow
from service.club.players import players
from service.club.players.tables import SignInLinkRow
from service.db import backups


@pytest.fixture
def save(club, tmp_path):
    def save(name="saved.db"):
        backups.save(club.database, tmp_path / name)
        return tmp_path / name

    return save


def restore(file, club):
    club.database.close()
    with backups.unpacked(file) as saved:
        restoring.restore(saved, club.database, overwrite=True)


def signed_in(club, *tokens):
    return [players.with_token(club, token) is not None for token in tokens]


def test_what_was_ended_since_stays_ended_through_any_later_restore(club, ada, bo, save):
    stolen, at_school = (players.sign_in(club, each.id).token for each in (ada, bo))
    leaver = Member(club, "Cy")
    file = save()
    players.sign_out_others(club, ada.id, ada.token)
    players.sign_out(club, at_school)
    personal_data.delete_account(club, leaver.id)
    for _ in range(2):
        restore(file, club)
        assert signed_in(club, ada.token, bo.token) == [True, True]
        assert signed_in(club, stolen, at_school, leaver.token) == [False, False, False]


def test_links_and_admins_sessions_come_back_only_if_they_still_hold(club, ada, bo, save):
    linking.new_link(club, ada.id), linking.new_link(club, bo.id)
    admin_access.new_link(club, "test")
    file = save()
    players.sign_out_others(club, ada.id, ada.token)
    admin_access.end_all_sessions(club, "test")
    restore(file, club)
    assert (count(club, AdminKeyRow), count(club, SignInLinkRow)) == (0, 1)
    assert count(club, SignInLinkRow, SignInLinkRow.player_id == bo.id) == 1


def test_a_later_backup_signs_nobody_out_whom_the_database_never_knew(club, ada, save):
    monday = save("monday.db")
    newcomer = Member(club, "Cy")
    friday = save("friday.db")
    restore(monday, club)
    restore(friday, club)
    assert signed_in(club, ada.token, newcomer.token) == [True, True]


def test_a_move_to_an_empty_database_keeps_every_key(club, ada, save, tmp_path):
    linking.new_link(club, ada.id), admin_access.new_link(club, "test")
    with closing(backups.open_file(tmp_path / "new.db")) as database:
        moved = replace(club, database=database)
        restore(save(), moved)
        assert signed_in(moved, ada.token) == [True]
        assert (count(moved, AdminKeyRow), count(moved, SignInLinkRow)) == (1, 1)

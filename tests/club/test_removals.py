from dataclasses import replace

import pytest

from harness.club import ADMIN_ID, Member, at_once
from service.club.account import linking, personal_data
from service.club.admin import member_list
from service.club.core.errors import Conflict, Invalid, KeptOut
from service.club.leagues import groups
from service.club.membership import admission, approvals, decisions, invitations
from tests.support.administering import logged
from tests.support.members_only import admit, closed, invited
from tests.support.newcomers import asking, standing


@pytest.fixture
def club(club):
    return closed(club)


@pytest.fixture
def group(club):
    group = groups.register(club, -5, "4B", None)
    approvals.decide(club, "root", group.id, True)
    return group


def test_no_link_and_no_admit_all_brings_them_back_and_nothing_is_lost(club, ada):
    link = invited(club, people=30)
    invitations.accept(club, link, ada.id)
    ada.solve()
    before = ada.profile
    at_once(2, lambda: decisions.remove(club, "root", ada.id, "left"))
    assert logged(club, 3)[1:] == [("root", "remove", "left"), ("root", "change", "")]
    for secret in (link, invited(club)):
        with pytest.raises(KeptOut, match="removed you"):
            invitations.accept(club, secret, ada.id)
    assert admission.admit_all(club, "root") == 0
    new_account = invitations.accept_as_newcomer(club, link, "Not Ada").player
    assert standing(club, ada, new_account) == ["removed", "waiting"]
    decisions.admit(club, "root", ada.id)
    assert admission.may_enter(club, ada.id)
    assert ada.profile == before


def test_neither_their_group_nor_deleting_the_account_brings_them_back(club, group):
    cy = Member(club, "Cy", 77)
    groups.join(club, group, cy.id)
    decisions.remove(club, "root", cy.id, "left")
    assert not admission.may_hear(club, 77)
    assert personal_data.export(club, cy.id)["removal"]["removed_at"] == club.now()
    personal_data.delete_account(club, cy.id)
    again = Member(club, "Cy", 77)
    groups.join(club, group, again.id)
    assert standing(club, again) == ["removed"]
    decisions.admit(club, "root", again.id)
    assert admission.may_hear(club, 77)


@pytest.mark.parametrize("removed_owns_the_link", [True, False])
def test_they_cannot_be_joined_to_a_member(club, ada, bo, removed_owns_the_link):
    admit(club, bo.id)
    decisions.remove(club, "root", ada.id, "left")
    owner, visitor = (ada, bo) if removed_owns_the_link else (bo, ada)
    linking.use_link(club, linking.new_link(club, owner.id), visitor.id)
    assert standing(club, ada, bo) == ["removed", "member"]


def test_in_an_open_club_they_play_on_and_a_join_sheds_no_removal(club, ada):
    open_club, in_chat = replace(club, members_only=False), Member(club, "Ada", 77)
    admit(club, in_chat.id)
    decisions.remove(open_club, "root", ada.id, "left")
    assert admission.may_enter(open_club, ada.id)
    linking.use_link(open_club, linking.new_link(club, in_chat.id), ada.id)
    assert standing(club, in_chat) == ["removed"]


def test_it_needs_a_reason_and_spares_admins(club, ada):
    with pytest.raises(Invalid):
        decisions.remove(club, "root", ada.id, " ")
    with pytest.raises(Conflict, match="admin cannot"):
        decisions.remove(club, "root", Member(club, "Root", ADMIN_ID).id, "coup")


def test_the_list_says_how_each_came_in(club, group, ada, bo):
    Member(club, "Root", ADMIN_ID)
    groups.join(club, group, Member(club, "Cy", 77).id)
    admit(club, ada.id)
    bo.start()
    admission.admit_all(club, "root")
    decisions.admit(club, "root", Member(club, "Di").id)
    asking(club, "Ed")
    decisions.remove(club, "root", Member(club, "Fay").id, "left")
    assert {each.player.name: str(each.in_words) for each in member_list.search(club).entries} == {
        "Root": "An admin",
        "Cy": "In the group 4B",
        "Ada": "Came by an invitation",
        "Bo": "Admitted with all who had played",
        "Di": "Let in by an admin",
        "Ed": "Waiting for approval",
        "Fay": "Removed by an admin",
    }
    assert member_list.counts(club) == member_list.Counts(members=5, waiting=1)

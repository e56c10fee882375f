from contextlib import suppress

import pytest

from harness.club import ADMIN_ID, Member, at_once, count, do_chores
from service.club.account import linking, personal_data
from service.club.admin import member_list
from service.club.admin.moderation import moderate
from service.club.core.errors import Conflict, Invalid, KeptOut
from service.club.membership import admission, decisions, invitations, join_requests
from service.club.membership.tables import JoinRequestRow
from service.club.messaging.tables import DeliveryRow
from service.club.players.tables import PlayerRow
from service.club.upkeep import pruning
from tests.support.administering import logged
from tests.support.members_only import closed, invited
from tests.support.newcomers import asking, standing


@pytest.fixture
def club(club):
    return closed(club)


@pytest.fixture
def link(club):
    return invited(club, people=2, needs_approval=True)


def waiting(club):
    return [each.player.name for each in member_list.waiting(club)]


def test_asking_twice_is_asking_once_and_only_approval_takes_a_place(club, link, ada):
    assert at_once(3, lambda: invitations.accept(club, link, ada.id)) == ["waiting"] * 3
    assert count(club, DeliveryRow, DeliveryRow.chat_id == ADMIN_ID) == 1
    assert not admission.may_enter(club, ada.id)
    assert invitations.look_at(club, link).used == 0
    answers = at_once(3, lambda: decisions.answer(club, "root", ada.id, approved=True))
    assert sorted(answers) == [False, False, True]
    assert admission.may_enter(club, ada.id)
    assert invitations.look_at(club, link).used == 1
    assert [action for _, action, _ in logged(club, 5)] == ["invite", "admit"]


def test_a_request_needs_a_name(club, link):
    with pytest.raises(Invalid, match="Give your name"):
        invitations.accept_as_newcomer(club, link, None)
    assert count(club, PlayerRow) == 0
    guest = Member(club, None)
    with pytest.raises(Invalid, match="Give your name"):
        invitations.accept(club, link, guest.id)
    invitations.accept(club, link, guest.id, " Cy ")
    assert waiting(club) == ["Cy"]


def test_a_refusal_stands_against_that_link_and_a_late_approval_but_not_a_new_link(club, link):
    cy = asking(club, "Cy", link)
    cy.start()
    decisions.answer(club, "root", cy.id, approved=False)
    assert not decisions.answer(club, "other", cy.id, approved=True)
    assert admission.admit_all(club, "root") == 0
    with pytest.raises(KeptOut, match="declined"):
        invitations.accept(club, link, cy.id)
    assert invitations.accept(club, invited(club, needs_approval=True), cy.id) == "waiting"
    assert invitations.accept(club, invited(club), cy.id) == "member"
    assert count(club, JoinRequestRow) == 0


def test_the_banned_cannot_ask_and_their_new_account_has_to(club, link):
    cy = asking(club, "Cy", link)
    moderate(club, cy.id, "root", "rude", banned=True)
    with pytest.raises(KeptOut, match="banned"):
        invitations.accept(club, link, cy.id)
    with pytest.raises(Conflict, match="Lift the ban"):
        decisions.admit(club, "root", cy.id)
    again = invitations.accept_as_newcomer(club, link, "Cy").player
    assert [(each.id, each.has_namesake) for each in member_list.waiting(club)] == [
        (again.id, True)
    ]


def test_answering_all_spares_whoever_asked_after_the_admin_looked(club, link):
    seen = [asking(club, name, link) for name in ("Ada", "Bo", "Cy")]
    up_to = member_list.waiting(club)[-1].request_id
    late = asking(club, "Di", link)
    assert sum(at_once(2, lambda: decisions.answer_all(club, "root", up_to, approved=True))) == 3
    assert standing(club, *seen, late) == ["member"] * 3 + ["waiting"]
    assert invitations.still_open(club) == ()
    assert invitations.accept(club, link, late.id) == "waiting"
    assert member_list.of_player(club, seen[0].id).invitation.used == 2


def test_deleting_the_account_and_asking_again_comes_to_an_end(club, link):
    for _ in range(2 * 2 + join_requests.SPARE_REQUESTS):
        personal_data.delete_account(club, asking(club, "Pest", link).id)
    with pytest.raises(Conflict, match="Ask for a new one"):
        invitations.accept_as_newcomer(club, link, "Pest")
    assert count(club, PlayerRow) == 0


def test_a_rush_leaves_no_more_waiting_than_the_limit(club, link, monkeypatch):
    monkeypatch.setattr(join_requests, "MOST_WAITING", 3)

    def ask():
        with suppress(Conflict):
            invitations.accept_as_newcomer(club, link, "Cy")

    at_once(8, ask)
    assert len(waiting(club)) == count(club, PlayerRow) == 3


def test_a_request_lapses_and_is_pruned(club, clock, link):
    cy = asking(club, "Cy", link)
    assert personal_data.export(club, cy.id)["join_request"]["asked_at"] == club.now()
    clock.advance(days=14)
    assert (standing(club, cy), waiting(club)) == (["outside"], [])
    do_chores(pruning, club)
    assert count(club, JoinRequestRow) == 0


def test_a_request_follows_a_joined_account(club, link):
    guest, in_chat = asking(club, "Cy", link), Member(club, "Cy", 77)
    linking.use_link(club, linking.new_link(club, in_chat.id), guest.id)
    assert decisions.answer(club, "root", in_chat.id, approved=True)
    assert count(club, DeliveryRow, DeliveryRow.chat_id == 77) == 1

from contextlib import suppress
from dataclasses import replace

import pytest
from sqlalchemy import select

from harness.club import ADMIN_ID, Member, at_once, count
from harness.statements import statements_to
from service.club.account import linking, personal_data
from service.club.core import admin_log
from service.club.core.errors import Conflict, Invalid, NotFound
from service.club.leagues import groups, leagues
from service.club.leagues.tables import MemberRow
from service.club.membership import admission, approvals, invitations
from service.club.membership.tables import InvitationRow
from service.club.messaging import subscriptions
from service.club.players.tables import PlayerRow
from tests.support.members_only import admit, closed, invited


@pytest.fixture
def club(club):
    return closed(club)


def inside(club, *people):
    return [admission.may_enter(club, each.id) for each in people]


def test_with_the_switch_off_all_may_enter_and_nothing_is_looked_up(club, ada):
    with statements_to(club.database) as asked:
        open_club = replace(club, members_only=False)
        assert admission.may_enter(open_club, None)
        assert admission.may_enter(open_club, ada.id)
        assert admission.may_hear(open_club, -5)
        assert asked == []
        assert not admission.may_enter(club, ada.id)
        assert asked


def test_an_invitation_admits_one_and_a_member_takes_no_place(club, ada, bo):
    secret, root = invited(club), Member(club, "Root", ADMIN_ID)
    invitations.accept(club, secret, root.id)
    assert invitations.look_at(club, secret).used == 0
    for _ in range(2):
        invitations.accept(club, secret, ada.id)
    with pytest.raises(NotFound, match="used up"):
        invitations.accept(club, secret, bo.id)
    assert inside(club, root, ada, bo) == [True, True, False]


def test_a_rush_takes_no_more_places_than_there_are(club):
    secret = invited(club, people=3)

    def join():
        with suppress(NotFound):
            return invitations.accept_as_newcomer(club, secret, None)

    assert len(list(filter(None, at_once(8, join)))) == count(club, PlayerRow) == 3


def test_deleting_an_account_frees_no_place(club, ada):
    secret = invited(club)
    invitations.accept(club, secret, ada.id)
    assert personal_data.export(club, ada.id)["admission"]["admitted_at"] == club.now()
    personal_data.delete_account(club, ada.id)
    with pytest.raises(NotFound):
        invitations.accept_as_newcomer(club, secret, "Ada again")


def test_an_invitation_expires(club, clock, ada):
    secret = invited(club, days=2)
    clock.advance(days=2, seconds=-1)
    assert len(invitations.still_open(club)) == 1
    clock.advance(seconds=1)
    assert invitations.still_open(club) == ()
    with pytest.raises(NotFound, match="expired"):
        invitations.accept(club, secret, ada.id)


def test_withdrawing_keeps_those_who_came_and_is_logged(club, ada, bo):
    issued = invitations.issue(club, "root", people=5, note="Class 4B")
    invitations.accept(club, issued.secret, ada.id)
    invitations.withdraw(club, "root", issued.invitation.id)
    with pytest.raises(NotFound):
        invitations.accept(club, issued.secret, bo.id)
    assert inside(club, ada, bo) == [True, False]
    log = admin_log.page(club, size=5).entries
    assert [(each.action, each.reason) for each in log] == [
        ("withdraw", ""),
        ("invite", "Class 4B"),
    ]
    with club.database.read() as session:
        assert issued.secret not in f"{session.scalars(select(InvitationRow)).one().as_dict()}{log}"


@pytest.mark.parametrize(
    "terms", [{"people": 0}, {"people": 10**30}, {"days": -1}, {"days": 366}, {"note": "x" * 61}]
)
def test_terms_past_the_limits_are_refused(club, terms):
    with pytest.raises(Invalid):
        invited(club, **terms)


def test_only_an_approved_group_lets_its_members_in(club):
    cy, group = Member(club, "Cy", 77), groups.register(club, -5, "4B", None)
    groups.join(club, group, cy.id)
    seen = []
    for approved in (False, True, True, False):
        approvals.decide(club, "root", group.id, approved)
        seen.append({*inside(club, cy), admission.may_hear(club, 77), admission.may_hear(club, -5)})
    assert seen == [{False}, {True}, {True}, {False}]
    assert [each.action for each in admin_log.page(club, size=5).entries] == [
        "unapprove",
        "approve",
    ]


def test_admitting_all_takes_those_who_took_part_and_have_no_other_way_in(club, ada, bo):
    reader, knocked, pupil = (Member(club, "Someone", each) for each in (71, 72, 73))
    subscriptions.subscribe(club, 71, None, None)
    group = groups.register(club, -5, "4B", None)
    groups.join(club, group, pupil.id)
    approvals.decide(club, "root", group.id, True)
    pupil.start()
    ada.solve()
    assert [admission.admit_all(club, "root") for _ in range(2)] == [2, 0]
    groups.leave(club, -5, 73)
    assert inside(club, ada, reader, bo, knocked, pupil) == [True, True, False, False, False]
    assert ada.profile.solved == 1


@pytest.mark.parametrize("admitted", [["guest"], ["telegram"], ["guest", "telegram"], []])
def test_two_accounts_joined_are_a_member_if_either_was(club, ada, admitted):
    accounts = {"guest": ada, "telegram": Member(club, "Ada", 77)}
    for each in admitted:
        admit(club, accounts[each].id)
    kept = linking.use_link(club, linking.new_link(club, accounts["telegram"].id), ada.id).player
    assert inside(club, kept, ada) == [bool(admitted), False]


def test_an_admins_player_who_is_no_member_yet_can_leave_a_league(club, ada):
    leagues.leave(club, leagues.create(club, ada.id, "Staff").id, ada.id)
    assert count(club, MemberRow) == 0


def test_leaving_a_groups_board_does_not_lock_a_member_out(club):
    cy, group = Member(club, "Cy", 77), groups.register(club, -5, "4B", None)
    groups.join(club, group, cy.id)
    approvals.decide(club, "root", group.id, True)
    with pytest.raises(Conflict, match="through this group"):
        leagues.leave(club, group.id, cy.id)
    assert admission.may_enter(club, cy.id)

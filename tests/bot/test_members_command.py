import re

import pytest

from harness.club import Member
from service.club.account import linking
from service.club.admin import member_list
from service.club.leagues import groups
from service.club.membership import approvals, invitations
from tests.support.administering import logged
from tests.support.chatting import button_sent, labels, player_of, press, touch
from tests.support.members_only import admit, closed, invited
from tests.support.newcomers import asking, standing


@pytest.fixture
def club(club):
    return closed(club)


@pytest.fixture
def cy(club):
    cy = Member(club, "Cy <b>")
    admit(club, cy.id)
    return cy


def test_a_class_is_approved_by_one_tap(club, admin):
    assert "1 member" in admin.ask("/members").text
    link = invited(club, people=30, needs_approval=True)
    pupils = [asking(club, f"Pupil {letter}", link) for letter in "ABC"]
    assert all("Waiting" in admin.receive().text for _ in pupils)
    assert "Pupil A" in admin.ask("/members").text
    overview = admin.ask("/members approve all")
    assert "Waiting for approval: 3" in overview.text
    assert "4 members" in touch(admin, overview, "Approve all 3").text
    assert standing(club, *pupils) == ["member"] * 3


def test_finding_removing_and_letting_back_in_by_buttons(club, admin, cy):
    Member(club, "Cyril")
    found = admin.ask("/members cy")
    card = press(admin, found, labels(found)[1])
    touch(admin, card, "Remove")
    assert standing(club, cy) == ["member"]
    assert "is kept" in touch(admin, card, "Has left").text
    assert (f"telegram:{admin.id}", "remove", "Has left") in logged(club, 2)
    assert "Cy <b>" in admin.ask("/members removed").text
    touch(admin, card, "Let them in")
    assert standing(club, cy) == ["member"]


def test_orders_as_they_are_typed(club, admin, cy):
    for typed, status in [
        (f"Remove #{cy.id}, left the class", "removed"),
        (f"批准{cy.id}", "member"),
        (f"kick {cy.id}\nrude", "removed"),
        (f"admit {cy.id}", "member"),
        (f"remove {cy.id} 4B has ended", "removed"),
    ]:
        admin.ask(f"/members {typed}")
        assert standing(club, cy) == [status], typed


def test_a_guests_number_in_an_order_brings_that_guests_buttons(club, admin):
    guest = Member(club, None)
    name = member_list.of_player(club, guest.id).player.name
    card = admin.ask(f"/members link {name.removeprefix('Guest ')}")
    assert "Nothing has changed" in card.text
    assert f"signed in as {name}" in press(admin, card, "Sign-in link").text


def test_the_lists_by_their_buttons_chinese_words(admin, cy):
    assert "Cy <b>" in admin.ask("/members 成员").text
    assert "No group has used" in admin.ask("/members 群組").text


def test_no_word_is_dropped(club, admin, cy):
    invited(club)
    before = logged(club, 9)
    for typed, said in {
        f"/members approve {cy.id} 99": "“99”",
        f"/members link {cy.id} please": "“please”",
        f"/members remove {cy.id} 98, #99 left the class": "“98, #99”",
        f"/members remove {cy.id} and 99": "“and 99”",
        f"/members 移除{cy.id}、99": "“、99”",
        "/members remove 999 rude": "No player was found by “999”",
        "/members remove Cy": "Nothing has changed",
        f"/members remove {cy.id}x rude": "Nothing has changed",
        f"/members expel {cy.id}": "“expel",
        "/invite withdraw 2 4": "“4”",
        "/invite withdraw x": "“x”",
    }.items():
        assert said in admin.ask(typed).text
    assert logged(club, 9) == before


def test_approve_with_a_name_does_not_approve_the_group(telegram, club, admin):
    group = telegram.group("4B", admins=[admin])
    group.receive()
    group.send(admin, f"/approve@{telegram.username} Ada")
    assert "“Ada”" in group.receive().text
    assert not approvals.known_groups(club)[0].approved


def test_an_edited_message_makes_no_second_link_or_invitation(club, admin, cy):
    typed = admin.send(f"/members link {cy.id}")
    secret = re.search(r"/sign-in/([\w-]+)", admin.receive().text)[1]
    admin.edit(typed, f"/members link #{cy.id}")
    assert "already" in admin.receive().text
    assert linking.use_link(club, secret, None).player.id == cy.id
    typed = admin.send("/invite 3")
    admin.receive(), admin.receive()
    admin.edit(typed, "/invite 30")
    assert "already" in admin.receive().text
    assert len(invitations.still_open(club)) == 1


def test_groups_are_approved_and_taken_back(club, admin):
    groups.register(club, -5, "4B", None)
    listed = admin.ask("/members groups")
    for label, approved in (("Approve: 4B", True), ("Take back: 4B", False)):
        touch(admin, listed, label)
        assert approvals.known_groups(club)[0].approved is approved


def test_a_long_list_has_pages(club, admin):
    for number in range(21):
        admit(club, Member(club, f"Pupil {number}").id)
    assert "Pupil 0" in press(admin, admin.ask("/members list"), "Older").text


def test_a_member_can_use_neither_the_command_nor_its_buttons(telegram, club, ada, cy):
    admit(club, player_of(ada, club))
    assert "Only an admin" in ada.ask("/members").text
    forged = button_sent(telegram, ada, f"members:link:{cy.id}")
    assert "Only an admin" in press(ada, forged, "Old").text

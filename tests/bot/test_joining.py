"""An invitation that asks for approval, in the chat."""

import re
from dataclasses import replace

import pytest

from harness.club import ADMIN_ID, count
from service.club.admin import member_list
from service.club.membership import decisions, invitations
from service.club.messaging.tables import DeliveryRow
from tests.support.chatting import labels, player_of, running_bot, settle, touch
from tests.support.members_only import closed, invited
from tests.support.newcomers import asking


@pytest.fixture
def club(club):
    return closed(club)


@pytest.fixture
def admin(admin):
    """A bot can write only to somebody who has written to it."""
    admin.ask("/members")
    return admin


@pytest.fixture
def start(club):
    return f"/start invite_{invited(club, people=30, note='4B', needs_approval=True)}"


def test_a_newcomer_gives_a_name_and_hears_that_they_are_in(telegram, club, admin, ada, start):
    assert "Send the name" in ada.ask(start).text
    assert "at most 32" in ada.ask("A" * 40).text
    assert "asked to join as Ada Lovelace" in ada.ask("Ada Lovelace").text
    assert all("waiting for an admin" in ada.ask(each).text for each in (start, "/today", "Hi"))
    request = admin.receive()
    assert re.search(r"Ada Lovelace .*Waiting for approval.*4B", request.text, re.DOTALL)
    assert "Approved." in touch(admin, request, "Approve").text
    assert "You are in" in ada.receive().text
    assert "Easy" in " ".join(labels(ada.ask("/today")))
    settle(telegram, club)
    assert admin.unread == ada.unread == []


def test_the_question_comes_again_until_it_is_answered(admin, ada, start):
    ada.ask(start)
    assert all("Send the name" in ada.ask(each).text for each in ("/start", "/today"))
    ada.send_sticker()
    assert "asked to join as Ada" in touch(ada, ada.receive(), "Ask to join as Ada").text
    assert "Waiting for approval" in admin.receive().text


def test_a_newcomer_keeps_their_name_and_hears_that_they_are_declined(admin, ada, start):
    question = ada.ask(start)
    for _ in range(2):
        assert "waiting for an admin" in touch(ada, question, "Ask to join as Ada").text
    touch(admin, admin.receive(), "Decline")
    assert "has declined" in ada.receive().text
    assert "has declined" in ada.ask(start).text


def test_one_who_was_removed_hears_each_time_that_they_are_back(telegram, club, clock, ada):
    ada.ask(f"/start invite_{invited(club)}")
    player_id = player_of(ada, club)
    for _ in range(2):
        decisions.remove(club, "root", player_id, "rude")
        assert "has removed you" in ada.ask("/today").text
        decisions.admit(club, "root", player_id)
        assert "You are in" in ada.receive().text
        clock.advance(minutes=1)
        decisions.admit(club, "root", player_id)
    assert count(club, DeliveryRow) == 2


def test_a_button_does_not_undo_what_was_decided_elsewhere(club, admin):
    cy = asking(club, "Cy")
    request = admin.receive()
    decisions.remove(club, "root", cy.id, "not of this class")
    card = touch(admin, request, "Approve").text
    assert ("nothing has changed" in card, "Removed by an admin" in card) == (True, True)


def test_a_link_that_is_withdrawn_meanwhile_ends_the_question(club, ada, start):
    ada.ask(start)
    invitations.withdraw(club, "root", 1)
    assert "Ask for a new one" in ada.ask("Ada L").text
    assert "for members only" in ada.ask("Ada L").text


def test_in_an_open_club_they_ask_at_once_and_play_meanwhile(idle_telegram, club, settings, start):
    cy, admin = idle_telegram.user("Cy"), idle_telegram.user("Root", id=ADMIN_ID)
    with running_bot(replace(club, members_only=False), settings):
        admin.ask("/members")
        assert "asked to join as Cy" in cy.ask(start).text
        assert cy.receive().buttons
        assert "Waiting for approval" in admin.receive().text
    assert [each.id for each in member_list.waiting(club)] == [player_of(cy, club)]


def test_the_word_as_an_admin_types_it(club, admin):
    for typed, terms in {
        "30 14d approval Class 4B": (30, "Class 4B", True),
        "Approval 30": (30, "", True),
        "30 4B, with approval": (30, "4B", True),
        "30 —approval": (30, "", True),
        "30人 需要批准": (30, "", True),
        "30 no approval": (30, "", False),
        "30 disapproval": (30, "disapproval", False),
    }.items():
        admin.ask(f"/invite {typed}")
        admin.receive()
        made = invitations.still_open(club)[0]
        assert (made.people, made.note, made.needs_approval) == terms, typed
    touch(admin, admin.ask("/invite list"), "7: ask for approval")
    assert invitations.still_open(club)[0].needs_approval

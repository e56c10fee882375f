"""Names in the chat: a guest's in the reader's language, and namesakes told apart."""

import pytest

from harness.club import Member, next_day
from service.club.leagues import groups, league_members, leagues
from service.club.players import players
from tests.support.chatting import labels, press, settle
from tests.support.grouping import read_all
from tests.support.naming import marks_in


def test_a_chinese_board_names_guests_in_chinese_and_marks_namesakes(club, ada):
    for name in (None, "Bo", "Bo"):
        Member(club, name).solve()
    ada.ask("/language zh")
    board = ada.ask("/top easy").text
    assert "访客 " in board
    assert len(set(marks_in(board))) == 2


def test_a_groups_standings_mark_namesakes(club, telegram, ada):
    chat = telegram.group("Class 4", admins=[ada])
    chat.receive()
    group = groups.register(club, chat.id, "Class 4", None)
    for member in (Member(club, "Bo"), Member(club, "Bo")):
        member.solve()
        groups.join(club, group, member.id)
    chat.send(ada, f"/top@{telegram.username}")
    assert len(set(marks_in(chat.receive().text))) == 2


def test_an_owner_removes_one_of_two_hidden_members(club, ada):
    owner = Member(club, "Ada", ada.id)
    league = leagues.create(club, owner.id, "Class 4")
    for member in (Member(club, "Cy"), Member(club, "Di")):
        players.change(club, member.id, hidden=True)
        league_members.join(club, league.secret, member.id)
    listed = press(ada, ada.ask("/league Class 4"), "Members")
    first, second = marks_in(listed.text)
    assert marks_in(*labels(listed)) == [first, second]
    question = press(ada, listed, second)
    assert f"Remove Hidden player ({second})" in question.text
    assert marks_in(press(ada, press(ada, question, "Remove them"), "Members").text) == [first]


def test_a_name_that_could_spell_a_solution_is_refused(ada):
    assert "spell a solution" in ada.ask("/name uldruldruldruldruldr").text


@pytest.mark.parametrize("name", ["@someone", "/giveup", "example.com", "#tag"])
def test_a_name_or_a_title_never_becomes_a_link(club, telegram, ada, name):
    bo = telegram.user(name)
    chat = telegram.group(name, admins=[ada], members=[bo])
    chat.receive()
    Member(club, name, bo.id).solve()
    next_day(club)
    for command in ("/top yesterday", "/top week", "/today", "/duel"):
        chat.send(bo, command)
    settle(telegram, club)
    posted = read_all(chat)
    bo.follow(posted[2].buttons[0])
    for command in ("/me", "/name", "/top all", f"/league {name}", "/duel mini"):
        bo.send(command)
    ada.follow(posted[3].buttons[0])
    settle(telegram, club)
    naming = [each for each in posted + read_all(bo) + read_all(ada) if name in each.text]
    assert len(naming) >= 12
    assert [each for each in naming if name in each.links] == []

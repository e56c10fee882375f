"""`/levels` in a group and a channel."""

from service.club.messaging import card_levels
from tests.support.chatting import labels, settle
from tests.support.grouping import read_all


def test_only_admins_choose_by_typing_or_tapping(say, tap, group, ada, bo, club):
    assert "Only this group's admins" in say(bo, "/levels easy").text
    question = say(ada, "/levels")
    assert "Only this group's admins" in tap(bo, question, "Mini")
    assert card_levels.choice(club, group.id).chosen == ()
    tap(ada, question, "Mini")
    assert "shows Easy." in question.text
    assert "at least one" in tap(ada, question, "Easy")


def test_the_other_levels_open_in_private_and_put_one_on_the_board(telegram, say, ada, bo, club):
    say(ada, "/levels easy")
    post = say(bo, "/today")
    assert labels(post)[:2] == ["▶️ Easy", "➕ All levels"]
    bo.follow(post.buttons[1])
    settle(telegram, club)
    joined, card = read_all(bo)
    assert "on the board of <Club>" in joined.text
    assert labels(card) == ["▶️ Start Mini", "▶️ Start Easy"]


def test_the_choice_survives_an_upgrade(telegram, say, group, ada, club):
    say(ada, "/levels easy")
    group.upgrade()
    settle(telegram, club)
    assert labels(say(ada, "/today"))[:2] == ["▶️ Easy", "➕ All levels"]


def test_a_channels_admin_chooses_in_private(telegram, tap, ada, club):
    ada.ask("/start")
    channel = telegram.channel("News", admins=[ada])
    settings = ada.receive()
    tap(ada, settings, "Levels"), tap(ada, settings, "Easy")
    assert "/channel levels mini easy" in settings.text
    assert card_levels.choice(club, channel.id).chosen == ("mini",)
    assert "shows Easy." in ada.ask("/channel levels easy").text
    assert (channel.unread, card_levels.choice(club, ada.id).chosen) == ([], ())
    ada.ask("/channel today")
    assert labels(channel.receive())[:2] == ["▶️ Easy", "➕ All levels"]

import pytest

from tests.support.chatting import grid_in, labels, press, settle


def test_buttons_lead_from_start_through_subscribing_to_the_zone(ada):
    subscribed = press(ada, press(ada, ada.ask("/start"), "every day"), "07:00")
    cities = press(ada, press(ada, subscribed, "time zone"), "Asia")
    done = press(ada, cities, "Taipei")
    assert "every day at 07:00 (Asia/Taipei)" in done.text
    reminding = press(ada, done, "Remind me")
    assert "At 20:00 (Asia/Taipei)" in reminding.text
    assert "No more reminders" in press(ada, reminding, "Stop").text
    assert not any("every day" in label for label in labels(ada.ask("/start")))


def test_a_question_can_be_answered_by_typing(ada):
    press(ada, ada.ask("/start"), "every day")
    assert "not a time" in ada.ask("8:75").text
    press(ada, ada.ask("20.30"), "time zone")
    assert "every day at 20:30 (UTC+08:00)" in ada.ask("utc+8").text
    assert "no puzzle under way" in ada.ask("taipei").text


def test_an_unanswered_question_does_not_swallow_a_move(ada):
    cell = grid_in(ada.ask("/play mini")).index(".")
    ada.ask("/timezone")
    assert "Saved" in ada.ask(f"r{cell // 6 + 1}c{cell % 6 + 1} 1").text


@pytest.mark.parametrize(
    ("public_url", "opens"),
    [
        ("https://puzzles.example", ["https://puzzles.example/telegram/app?puzzle=2"]),
        ("http://puzzles.example", []),
        ("https://localhost", []),
    ],
)
def test_the_mini_app_is_offered_only_over_https(ada, opens):
    assert [each.web_app for each in ada.ask("/play easy").rows[0] if each.web_app] == opens


def test_each_type_of_chat_has_its_menu(admin, ada, telegram, club):
    for user in (admin, ada):
        user.ask("/start")
    settle(telegram, club)
    menus = telegram.commands
    assert list(menus["all_group_chats", ""]) == ["today", "top", "duel", "help"]
    assert "subscribe" in menus["all_chat_administrators", ""]
    assert ["regenerate" in menus[f"chat:{user.id}", ""] for user in (admin, ada)] == [True, False]

"""The bot in Simplified and Traditional Chinese."""

import re

import pytest

from bot.keywords import to_keywords
from harness.club import run_scheduler
from tests.support.chatting import labels, press, solved


@pytest.mark.parametrize(
    ("client", "heading", "button"),
    [
        ("zh-hans", "1月15日周五的题目", "▶️ 开始：简单"),
        ("zh-hant", "1月15日週五的題目", "▶️ 開始：簡單"),
        ("de", "Puzzles for Fri, Jan 15", "▶️ Start Easy"),
    ],
)
def test_the_clients_language_is_followed(telegram, client, heading, button):
    card = telegram.user("Mei", language_code=client).ask("/today")
    assert heading in card.text
    assert button in labels(card)


def test_a_chosen_language_beats_the_clients_and_sets_the_chats_menu(telegram):
    mei = telegram.user("Mei", language_code="zh-hans")
    assert "繁體中文" in press(mei, mei.ask("/language"), "繁體中文").text
    assert "▶️ 開始：簡單" in labels(mei.ask("/today"))
    assert telegram.commands[f"chat:{mei.id}", ""]["today"] == "今日題目"
    assert telegram.commands["default", "zh"]["today"] == "今日题目"

    assert "speak English" in mei.ask("/language en").text
    assert "Puzzles for" in mei.ask("/today").text
    assert telegram.commands[f"chat:{mei.id}", ""]["today"] == "Today's puzzles"


@pytest.mark.parametrize(
    ("client", "commands", "heading"),
    [
        ("zh-hans", ["/subscribe 08:00"], "1月16日周六的题目"),
        ("en", ["/subscribe 08:00", "/language zh-TW"], "1月16日週六的題目"),
    ],
)
def test_the_daily_card_comes_in_chinese(telegram, club, clock, client, commands, heading):
    mei = telegram.user("Mei", language_code=client)
    for command in commands:
        mei.ask(command)
    clock.set("2027-01-16 08:00")
    run_scheduler(club)
    assert heading in mei.receive().text


@pytest.mark.parametrize("client", ["zh-hans", "zh-hant"])
def test_a_whole_game_has_no_english_word(telegram, clock, client):
    mei = telegram.user("小美", language_code=client)
    grid = mei.ask("/play mini")
    clock.advance(seconds=90)
    texts = [grid.text, *labels(grid)]
    for typed in ("/pause", "/hint", solved(grid), "/top", "/me"):
        message = mei.ask(typed)
        texts += [message.text, *labels(message)]
    assert any("1:30" in text for text in texts)
    assert [text for text in texts if re.search("[A-Za-z]{2,}", text)] == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("简单 昨天", "easy yesterday"),
        ("今天簡單", "today easy"),
        ("Slide 3×3", "3x3"),
        ("America/New_York", "america/new_york"),
        ("Europe/Berlin", "europe/berlin"),
        ("8pm", "8pm"),
    ],
)
def test_what_the_buttons_show_can_be_typed(typed, meant):
    assert to_keywords(typed).split() == meant.split()


def test_but_a_name_stays_as_it_is(ada):
    assert "Asia/Shanghai" in ada.ask("/timezone 北京").text
    assert "北京 Easy" in ada.ask("/name 北京 Easy").text

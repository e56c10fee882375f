"""The chat, with the test in the bot's place."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from demo.botapi import BotApi
from demo.botapi.files import blank_picture
from demo.chat import Chat
from demo.terminal import join_fenced


class Stage:
    def __init__(self, telegram, client, downloads):
        self.client = client
        self.user = telegram.user("Tester")
        self.user.send("/start")
        self.shown = []
        self.chat = Chat(self.user, downloads, self.shown.append, new_problems=list)

    def call(self, method, **params):
        return self.client.post(method, json=params).raise_for_status().json()["result"]

    def say(self, text, rows, method="sendMessage", **params):
        keyboard = {"inline_keyboard": rows}
        return self.call(method, chat_id=self.user.id, text=text, reply_markup=keyboard, **params)

    def last_lines(self):
        self.chat.show_news()
        return [line.removeprefix("│ ").rstrip() for line in self.shown[-1].plain.splitlines()]


def keys(*labels):
    return [{"text": label, "callback_data": label} for label in labels]


@pytest.fixture
def stage(tmp_path):
    with BotApi() as telegram:
        address = f"{telegram.url}/bot{telegram.token}/"
        with httpx.Client(base_url=address, trust_env=False, verify=False, timeout=60) as client:
            yield Stage(telegram, client, tmp_path / "downloads")


def test_a_board_stays_a_grid_and_keeps_its_numbers_when_edited(stage):
    stage.say("Before", [keys(*"1..4"), keys(*"...."), keys(*".3..")])
    assert stage.last_lines()[:2] == ["Message 2", "Before"]
    rows = [keys("1", "🔲", ".", "4"), keys(*"...."), keys(*".3.."), keys("Give up")]
    stage.say("After", rows, "editMessageText", message_id=2)
    assert stage.last_lines() == [
        "Message 2, edited",
        "After",
        "#1[1]   #2[🔲]   #3[.]   #4[4]",
        "#5[.]   #6[.]    #7[.]   #8[.]",
        "#9[.]  #10[3]   #11[.]  #12[.]",
        "#13[Give up]",
    ]


def test_buttons_are_tapped_by_number_or_by_the_newest_label(stage):
    stage.say("Old", [keys("Old easy", "Old hard")])
    stage.say("New", [keys("New easy")])
    with ThreadPoolExecutor() as keyboard:
        keyboard.submit(stage.chat.enter, "#2 #Easy")
        for offset, expected in ((2, "Old hard"), (3, "New easy")):
            [update] = stage.call("getUpdates", offset=offset, timeout=30)
            query = update["callback_query"]
            assert query["data"] == expected
            stage.call("answerCallbackQuery", callback_query_id=query["id"], text="Noted")
    assert stage.last_lines() == ["Noted"]


@pytest.mark.parametrize("entry", ["#", "#0", "#1", "#2", "#Easy", "#²"])
def test_a_button_that_is_gone_or_never_was_is_not_tapped(stage, entry):
    stage.say("Today", [keys("Easy")])
    stage.chat.show_news()
    stage.call("deleteMessage", chat_id=stage.user.id, message_id=2)
    assert stage.last_lines() == ["Message 2 was deleted."]
    stage.chat.enter(entry)
    assert stage.last_lines() == [f"There is no button {entry}."]


def test_links_are_shown_but_one_to_the_bot_is_followed(stage):
    site = {"text": "Site", "url": "http://127.0.0.1:8000/"}
    play = {"text": "Play", "url": f"https://t.me/{BotApi.username}?start=easy"}
    stage.say("Today", [[site, play]])
    stage.chat.enter("#Site #Play")
    assert stage.last_lines() == ["That would open http://127.0.0.1:8000/"]
    assert stage.call("getUpdates")[-1]["message"]["text"] == "/start easy"


def test_a_picture_is_saved_under_a_name_that_a_viewer_opens(stage):
    upload = {"photo": ("application.octet-stream", blank_picture())}
    stage.client.post("sendPhoto", data={"chat_id": stage.user.id}, files=upload)
    path = Path(stage.last_lines()[1].removeprefix("Picture: "))
    assert (path.suffix, path.read_bytes()) == (".png", blank_picture())


def test_fenced_lines_make_one_entry():
    lines = ["/today", "", '"""', "12", "", "21", '"""', "#3", '"""', "unclosed"]
    assert list(join_fenced(lines)) == ["/today", "12\n\n21", "#3", "unclosed"]

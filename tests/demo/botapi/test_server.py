"""Tokens, methods, parameters, starting and stopping."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import pytest
from telegram import (
    Bot,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
    BotCommandScopeChatMember,
)
from telegram.error import BadRequest, EndPointNotFound, InvalidToken

from demo.botapi import BotApi, Timeout

pytestmark = pytest.mark.anyio

post = partial(httpx.post, trust_env=False, verify=False, timeout=30)


async def test_the_bot_learns_its_name(telegram, bot):
    assert bot.username == telegram.username


async def test_a_wrong_token_is_rejected(telegram):
    url = telegram.url
    stranger = Bot("1:wrong", base_url=f"{url}/bot", base_file_url=f"{url}/file/bot")
    with pytest.raises(InvalidToken):
        await stranger.initialize()
    await stranger.shutdown()
    assert [call.status for call in telegram.calls] == [401]


async def test_an_unknown_method_is_refused(telegram, bot):
    with pytest.raises(EndPointNotFound):
        await bot.do_api_request("sendPigeon")
    assert [(call.method, call.status) for call in telegram.refusals] == [("sendPigeon", 404)]


@pytest.mark.parametrize(
    ("params", "reason"),
    [
        ({}, '"text" is required'),
        ({"text": "Hi", "colour": "red"}, '"colour" is unknown'),
        ({"text": "Hi", "reply_markup": {"rows": []}}, '"reply_markup.rows" is unknown'),
        ({"text": "Hi", "protect_content": "perhaps"}, '"protect_content" is invalid'),
    ],
)
def test_parameters_are_checked(telegram, ada, params, reason):
    url = f"{telegram.url}/bot{telegram.token}/sendMessage"
    response = post(url, json={"chat_id": ada.id, **params})
    assert response.status_code == 400
    assert reason in response.json()["description"]


async def test_calls_are_recorded_with_their_parameters_decoded(telegram, bot, ada):
    await bot.send_message(ada.id, "42", disable_notification=True)
    call = telegram.calls[-1]
    assert (call.method, call.status) == ("sendMessage", 200)
    assert call.params == {"chat_id": ada.id, "text": "42", "disable_notification": True}


async def test_commands_are_stored_by_scope_and_language(telegram, bot, ada):
    await bot.set_my_commands([("today", "Today")])
    await bot.set_my_commands([("me", "我")], BotCommandScopeAllPrivateChats(), "zh")
    await bot.set_my_commands([("top_10", "Top")], BotCommandScopeChat(ada.id))
    assert telegram.commands == {
        ("default", ""): {"today": "Today"},
        ("all_private_chats", "zh"): {"me": "我"},
        (f"chat:{ada.id}", ""): {"top_10": "Top"},
    }


async def test_deleting_commands_leaves_other_scopes_and_languages(telegram, bot, ada):
    club = telegram.group("Club", admins=[ada])
    scope = BotCommandScopeChatMember(club.id, ada.id)
    for language in ("zh", "en"):
        await bot.set_my_commands([("top", "Top")], scope, language)
    await bot.delete_my_commands(scope, "en")
    await bot.delete_my_commands(language_code="zh")
    assert list(telegram.commands) == [(f"chat_member:{club.id}:{ada.id}", "zh")]


@pytest.mark.parametrize(
    ("command", "language"),
    [
        (("Today", "Upper case"), None),
        (("give-up", "A hyphen"), None),
        (("x" * 33, "Too long"), None),
        (("today", ""), None),
        (("today", "今天"), "zh-hans"),
    ],
)
async def test_a_bad_command_or_language_is_refused(telegram, bot, command, language):
    with pytest.raises(BadRequest, match=r"(?i)invalid"):
        await bot.set_my_commands([command], language_code=language)
    assert telegram.commands == {}


def test_a_server_can_start_late_on_a_known_port():
    with BotApi() as first:
        late = BotApi(port=first.port)
    late.user("Ada").send("Anyone there?")
    url = f"{late.url}/bot{late.token}/getUpdates"
    with pytest.raises(httpx.ConnectError):
        post(url)
    with late:
        assert post(url).json()["result"][0]["message"]["text"] == "Anyone there?"


def test_stopping_releases_a_long_poll_and_a_hung_request():
    with ThreadPoolExecutor() as clients, BotApi() as telegram:
        telegram.fail("getMe", Timeout())
        for method in ("getMe", "getUpdates?timeout=30"):
            clients.submit(post, f"{telegram.url}/bot{telegram.token}/{method}")
        while len(telegram.calls) < 2:
            time.sleep(0.001)
        stopping = time.monotonic()
    assert time.monotonic() - stopping < 5

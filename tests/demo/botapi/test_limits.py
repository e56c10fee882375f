from itertools import count

import pytest
from telegram.error import RetryAfter

from demo.botapi import BotApi, world
from demo.botapi.chats import Chat
from demo.botapi.limits import FloodLimits
from demo.botapi.wire import ApiError

PRIVATE = Chat({"id": 1, "type": "private"})


def waits(limits, chats, now):
    """For one message to each chat, the `retry_after` that it drew, or 0."""

    def wait(chat):
        try:
            limits.admit(chat, now)
        except ApiError as flood:
            return flood.parameters["retry_after"]
        return 0

    return [wait(chat) for chat in chats]


def test_thirty_messages_pass_in_any_one_second():
    limits, ids = FloodLimits(), count(1)

    def people(number):
        return [Chat({"id": next(ids), "type": "private"}) for _ in range(number)]

    assert waits(limits, people(20), now=0.5) == [0] * 20
    assert waits(limits, people(11), now=1.25) == [0] * 10 + [1]
    assert waits(limits, people(21), now=1.5) == [0] * 20 + [1]
    assert limits.floods == 2


def test_a_private_chat_gets_a_burst_of_five_and_then_one_a_second():
    limits = FloodLimits()
    assert waits(limits, [PRIVATE] * 6, now=0) == [0] * 5 + [1]
    assert waits(limits, [PRIVATE] * 2, now=1) == [0, 1]
    assert waits(limits, [PRIVATE] * 6, now=100) == [0] * 5 + [1]


@pytest.mark.parametrize("kind", ["group", "supergroup", "channel"])
def test_a_shared_chat_gets_twenty_a_minute_and_an_honest_wait(kind):
    limits, chat = FloodLimits(), Chat({"id": -1, "type": kind})
    assert waits(limits, [chat] * 20, now=0) == [0] * 20
    assert waits(limits, [chat], now=17.5) == [43]
    assert waits(limits, [chat], now=17.5 + 43) == [0]


@pytest.fixture
def telegram(monkeypatch):
    monkeypatch.setattr(world, "monotonic", lambda: 0)
    with BotApi(flood_limits=True) as server:
        yield server


@pytest.mark.anyio
async def test_sends_and_edits_both_count(telegram, bot, ada, monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "1")
    sent = await bot.send_message(ada.id, "0")
    for text in "1234":
        await sent.edit_text(text)
    with pytest.raises(RetryAfter):
        await sent.edit_text("5")
    with pytest.raises(RetryAfter):
        await bot.send_message(ada.id, "6")
    assert [(message.text, message.edits) for message in ada.unread] == [("4", 4)]
    assert (telegram.floods, telegram.refusals) == (2, [])

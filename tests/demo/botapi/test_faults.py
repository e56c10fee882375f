from datetime import timedelta

import pytest
from telegram.error import BadRequest, NetworkError, RetryAfter, TimedOut

from demo.botapi import Flood, Late, Rejection, ServerError, Timeout

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def durations_as_timedelta(monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "1")


@pytest.mark.parametrize(
    ("fault", "error", "text", "status"),
    [
        (Flood(), RetryAfter, "Flood control", 429),
        (ServerError(502), NetworkError, "Bad Gateway", 502),
        (Rejection(400, "Bad Request: not enough rights"), BadRequest, "Not enough rights", 400),
    ],
)
async def test_a_fault_strikes_as_often_as_planned(telegram, bot, ada, fault, error, text, status):
    telegram.fail("sendMessage", fault, times=2)
    for _ in range(2):
        with pytest.raises(error, match=text):
            await bot.send_message(ada.id, "Lost")
    await bot.send_message(ada.id, "Through")
    assert [message.text for message in ada.unread] == ["Through"]
    assert [call.status for call in telegram.calls[-3:]] == [status, status, 200]
    assert not telegram.refusals


async def test_a_fault_waits_for_its_method_and_its_chat(telegram, bot, ada):
    telegram.fail("sendMessage", Flood(retry_after=7), chat_id=ada.id)
    await bot.send_chat_action(ada.id, "typing")
    await bot.send_message(telegram.group("Club").id, "Elsewhere")
    with pytest.raises(RetryAfter) as flood:
        await bot.send_message(ada.id, "Here")
    assert flood.value.retry_after == timedelta(seconds=7)


@pytest.mark.parametrize(("delivered", "seen"), [(True, ["1", "2"]), (False, ["2"])])
async def test_a_send_that_times_out_may_have_arrived(telegram, bot, ada, delivered, seen):
    telegram.fail("sendMessage", Timeout(delivered))
    with pytest.raises(TimedOut):
        await bot.send_message(ada.id, "1", read_timeout=0.2)
    await bot.send_message(ada.id, "2")
    assert [message.text for message in ada.unread] == seen
    assert [call.status for call in telegram.calls[-2:]] == [None, 200]


async def test_a_late_answer_is_to_a_send_that_has_arrived(telegram, bot, ada):
    with telegram.failing(Late(60), "send"):
        for text in "12":
            with pytest.raises(TimedOut):
                await bot.send_message(ada.id, text, read_timeout=0.2)
    await bot.send_message(ada.id, "3")
    assert [ada.receive().text for _ in "123"] == ["1", "2", "3"]


def test_a_fault_in_a_misspelled_method_is_an_error(telegram):
    with pytest.raises(ValueError, match="send_message"):
        telegram.fail("send_message", Flood())

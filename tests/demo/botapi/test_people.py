"""What people do, as the bot learns of it."""

import asyncio
import hmac
import json
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, Forbidden

from demo.botapi import BotApi, Button

pytestmark = pytest.mark.anyio

MORNING = datetime(2027, 3, 14, 8, tzinfo=UTC)
LEVELS = InlineKeyboardMarkup.from_row(
    [InlineKeyboardButton(f"▶ {level}", callback_data=level) for level in ("Easy", "Medium")]
)


class Clock:
    now = MORNING

    def __call__(self) -> datetime:
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def telegram(clock):
    with BotApi(clock=clock) as server:
        yield server


async def test_a_message_names_its_sender_and_marks_its_commands(telegram, bot):
    telegram.user("Mei", id=42, language_code="zh-hant").send("🧩 /timezone Asia/Taipei")
    [update] = await bot.get_updates()
    sender = update.effective_user
    assert (sender.id, sender.first_name, sender.language_code) == (42, "Mei", "zh-hant")
    assert list(update.message.parse_entities(["bot_command"]).values()) == ["/timezone"]


async def test_an_edit_keeps_the_date_and_adds_its_own(bot, ada, clock):
    sent = ada.send("123")
    clock.now += timedelta(minutes=5)
    ada.edit(sent, "124")
    _, original, update = await bot.get_updates()
    edited = update.edited_message
    assert (original.message.text, original.message.edit_date) == ("123", None)
    assert (edited.text, edited.date, edited.edit_date) == ("124", MORNING, clock.now)


async def test_a_message_two_days_old_cannot_be_deleted(bot, ada, clock):
    sent = await bot.send_message(ada.id, "Old")
    clock.now += timedelta(hours=48)
    with pytest.raises(BadRequest, match="can't be deleted"):
        await sent.delete()


async def test_photos_and_stickers_come_without_text(bot, ada):
    ada.send_photo()
    ada.send_sticker()
    _, first, second = await bot.get_updates()
    assert first.message.photo
    assert second.message.sticker
    assert (first.message.text, second.message.text) == (None, None)


async def test_asking_waits_for_the_reply(bot, ada):
    asking = asyncio.create_task(asyncio.to_thread(ada.ask, "ping"))
    [update] = await bot.get_updates(offset=2, timeout=5)
    await update.message.reply_text("pong")
    assert (await asking).text == "pong"


async def test_a_tap_is_answered_once_and_briefly(bot, ada):
    card = await bot.send_message(ada.id, "Today", reply_markup=LEVELS)
    tapping = asyncio.create_task(asyncio.to_thread(ada.tap, ada.receive(), "Medium"))
    [update] = await bot.get_updates(offset=2, timeout=5)
    query = update.callback_query
    assert (query.data, query.from_user.id, query.message) == ("Medium", ada.id, card)
    with pytest.raises(BadRequest, match="too_long"):
        await query.answer("x" * 201)
    await query.answer("x" * 200)
    assert await tapping == "x" * 200
    for query_id in (query.id, "never-asked"):
        with pytest.raises(BadRequest, match="too old"):
            await bot.answer_callback_query(query_id)


@pytest.mark.parametrize(
    ("label", "failure"), [("Hard", "0 buttons"), ("▶", "2 buttons"), ("Easy", "no answer")]
)
async def test_a_tap_that_leads_nowhere_fails_the_test(bot, ada, label, failure):
    await bot.send_message(ada.id, "Today", reply_markup=LEVELS)
    with pytest.raises(AssertionError, match=failure):
        ada.tap(ada.receive(), label, timeout=0)


async def test_blocking_shuts_the_bot_out_until_it_is_undone(telegram, bot, ada):
    ada.block()
    with pytest.raises(Forbidden, match="blocked by the user"):
        await bot.send_chat_action(ada.id, "typing")
    ada.unblock()
    assert await bot.send_chat_action(ada.id, "typing")
    changes = [update.my_chat_member for update in await bot.get_updates(offset=2)]
    assert [change.new_chat_member.status for change in changes] == ["kicked", "member"]
    assert not telegram.refusals


async def test_a_button_can_be_tapped_by_its_place_without_waiting(bot, ada):
    await bot.send_message(ada.id, "Today", reply_markup=LEVELS)
    card = ada.receive()
    assert [[button.callback_data for button in row] for row in card.rows] == [["Easy", "Medium"]]
    ada.tap_at(card, 0, 1, wait=False)
    ada.tap(card, "Easy", wait=False)
    taps = [update.callback_query.data for update in await bot.get_updates(offset=2)]
    assert taps == ["Medium", "Easy"]


def test_a_link_to_the_bot_starts_it_with_the_payload(telegram, ada):
    link = Button("Play", url=f"https://t.me/{telegram.username}?start=g-1_{'x' * 60}")
    assert ada.follow(link).text == f"/start g-1_{'x' * 60}"


@pytest.mark.parametrize("end", ["?start=a.b", f"?start={'x' * 65}", "?start=", "_other?start=a"])
def test_a_link_whose_payload_would_be_lost_fails_the_test(telegram, ada, end):
    with pytest.raises(AssertionError, match="no link to the bot"):
        ada.follow(Button("Play", url=f"https://t.me/{telegram.username}{end}"))


def test_init_data_is_hashed_with_its_signature_under_the_token(telegram):
    mei = telegram.user("美 & Co")
    fields = dict(parse_qsl(mei.init_data()))
    claimed = fields.pop("hash")
    key = hmac.digest(b"WebAppData", telegram.token.encode(), "sha256")
    lines = "\n".join(sorted(map("=".join, fields.items())))
    assert claimed == hmac.new(key, lines.encode(), "sha256").hexdigest()
    assert fields["signature"]
    assert int(fields["auth_date"]) == MORNING.timestamp()
    assert json.loads(fields["user"])["first_name"] == "美 & Co"
    assert "auth_date=5&" in mei.init_data(auth_date=5)

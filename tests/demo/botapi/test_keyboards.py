import pytest
from telegram import CopyTextButton, InlineKeyboardButton, InlineKeyboardMarkup, WebAppInfo
from telegram.error import BadRequest

from demo.botapi import Button

pytestmark = pytest.mark.anyio

KEY = InlineKeyboardButton("1", callback_data="1")


def one_button(**action) -> InlineKeyboardMarkup:
    return InlineKeyboardMarkup.from_button(InlineKeyboardButton("Go", **action))


@pytest.mark.parametrize(
    ("action", "seen"),
    [
        ({"callback_data": "é" * 32}, Button("Go", callback_data="é" * 32)),
        ({"copy_text": CopyTextButton("é" * 256)}, Button("Go", copy_text="é" * 256)),
        ({"url": "http://127.0.0.1:8000/"}, Button("Go", url="http://127.0.0.1:8000/")),
        ({"web_app": WebAppInfo("https://a.example")}, Button("Go", web_app="https://a.example")),
    ],
)
async def test_the_reader_sees_what_a_button_does(bot, ada, action, seen):
    sent = await bot.send_message(ada.id, "Pick", reply_markup=one_button(**action))
    assert ada.receive().buttons == [seen]
    assert sent.reply_markup == one_button(**action)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ({}, "exactly one action"),
        ({"callback_data": "1", "url": "https://a.example"}, "exactly one action"),
        ({"callback_data": "é" * 32 + "!"}, "data_invalid"),
        ({"copy_text": CopyTextButton("x" * 257)}, "copy_text_invalid"),
        ({"url": "http://localhost:8000/board.html"}, "wrong http url"),
        ({"web_app": WebAppInfo("http://a.example")}, "only https"),
    ],
)
async def test_a_bad_button_fails_the_whole_message(bot, ada, action, reason):
    with pytest.raises(BadRequest, match=reason):
        await bot.send_message(ada.id, "Pick", reply_markup=one_button(**action))
    assert ada.unread == []


async def test_a_keyboard_holds_eight_to_a_row_and_a_hundred_in_all(bot, ada):
    fullest = [[KEY] * 8] * 12 + [[KEY] * 4]
    sent = await bot.send_message(ada.id, "Pick", reply_markup=InlineKeyboardMarkup(fullest))
    assert len(ada.receive().buttons) == 100
    with pytest.raises(BadRequest, match="too long"):
        await sent.edit_reply_markup(InlineKeyboardMarkup([*fullest, [KEY]]))
    with pytest.raises(BadRequest, match="more than 8 buttons"):
        await sent.edit_reply_markup(InlineKeyboardMarkup([[KEY] * 9]))


async def test_a_web_app_is_for_private_chats(telegram, bot):
    keyboard = one_button(web_app=WebAppInfo("https://a.example"))
    with pytest.raises(BadRequest, match="type_invalid"):
        await bot.send_message(telegram.group("Club").id, "Play", reply_markup=keyboard)

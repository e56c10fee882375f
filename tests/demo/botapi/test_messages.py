"""Sending, editing and deleting, as the bot and the reader see them."""

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, ReplyParameters
from telegram.error import BadRequest, Forbidden

from demo.botapi.files import MAX_DOWNLOAD_BYTES, MAX_PHOTO_BYTES, blank_picture

pytestmark = pytest.mark.anyio

KEYBOARD = InlineKeyboardMarkup.from_button(InlineKeyboardButton("Play", callback_data="play"))
PICTURE = blank_picture(90, 60)


async def test_messages_are_read_once_and_in_order(bot, ada):
    await bot.send_message(ada.id, "123")
    await bot.send_message(ada.id, "null")
    assert ada.receive().text == "123"
    assert [message.text for message in ada.unread] == ["null"]


async def test_a_missing_message_is_explained_by_what_was_refused(bot, ada):
    with pytest.raises(BadRequest):
        await bot.send_message(ada.id, "a<br>b", parse_mode="HTML")
    with pytest.raises(AssertionError, match=r"Ada got no message.*\n.*Unsupported start tag"):
        ada.receive(timeout=0)


async def test_an_unknown_chat_is_not_found(bot):
    with pytest.raises(BadRequest, match="Chat not found"):
        await bot.send_message(42, "Hello")


async def test_the_bot_cannot_write_first(telegram, bot):
    with pytest.raises(Forbidden, match="can't initiate conversation"):
        await bot.send_message(telegram.user("Bo").id, "Hello")
    assert not telegram.refusals


async def test_a_reply_needs_its_message_unless_the_bot_waives_that(bot, ada):
    # A bot with a default parse mode adds `quote_parse_mode` to every reply.
    to_start = ReplyParameters(1, quote_parse_mode="HTML")
    reply = await bot.send_message(ada.id, "Hi", reply_parameters=to_start)
    assert reply.reply_to_message.text == "/start"
    with pytest.raises(BadRequest, match="to be replied not found"):
        await bot.send_message(ada.id, "Hi", reply_parameters=ReplyParameters(99))
    waived = ReplyParameters(99, allow_sending_without_reply=True)
    assert not (await bot.send_message(ada.id, "Hi", reply_parameters=waived)).reply_to_message


async def test_a_photo_is_uploaded_then_reused_by_its_id(bot, ada):
    [size] = (await bot.send_photo(ada.id, PICTURE, caption="Medium")).photo
    await bot.send_photo(ada.id, size.file_id)
    assert (size.width, size.height) == (90, 60)
    assert [(m.photo, m.text) for m in ada.unread] == [(PICTURE, "Medium"), (PICTURE, "")]


@pytest.mark.parametrize(
    ("photo", "reason"),
    [
        pytest.param(b"not a picture", "process_failed", id="text"),
        pytest.param(PICTURE[:-30], "process_failed", id="cut short"),
        pytest.param(blank_picture(21, 1), "invalid_dimensions", id="narrow"),
        pytest.param(blank_picture(9500, 501), "invalid_dimensions", id="large"),
        pytest.param(PICTURE.ljust(MAX_PHOTO_BYTES + 1), "too big", id="heavy"),
        pytest.param("never-uploaded", "file identifier", id="unknown id"),
    ],
)
async def test_a_bad_photo_is_refused(bot, ada, photo, reason):
    with pytest.raises(BadRequest, match=reason):
        await bot.send_photo(ada.id, photo)


async def test_a_document_keeps_its_name_and_cannot_pass_for_a_photo(bot, ada):
    sent = await bot.send_document(ada.id, b"1 2 3", filename="grid.txt")
    document = ada.receive().document
    assert (document.name, document.content) == ("grid.txt", b"1 2 3")
    with pytest.raises(BadRequest, match="type document as photo"):
        await bot.send_photo(ada.id, sent.document.file_id)


async def test_the_bot_downloads_a_document_unless_it_is_too_big(bot, ada):
    ada.send_document("grid.txt", b"1 2 3")
    ada.send_document("film.mp4", bytes(MAX_DOWNLOAD_BYTES + 1))
    _, small, big = await bot.get_updates()
    file = await small.message.document.get_file()
    assert await file.download_as_bytearray() == b"1 2 3"
    with pytest.raises(BadRequest, match="too big"):
        await big.message.document.get_file()


async def test_an_edit_shows_in_place_and_drops_a_keyboard_it_does_not_repeat(bot, ada):
    sent = await bot.send_message(ada.id, "Before", reply_markup=KEYBOARD)
    message = ada.receive()
    await sent.edit_text("After")
    assert (message.text, message.buttons, ada.unread) == ("After", [], [])
    await sent.edit_reply_markup(KEYBOARD)
    assert (message.text, message.buttons[0].text) == ("After", "Play")


async def test_a_photo_and_its_caption_are_edited(bot, ada):
    sent = await bot.send_photo(ada.id, blank_picture(), caption="One")
    message = ada.receive()
    await sent.edit_media(InputMediaPhoto(PICTURE, "<b>Two</b>", parse_mode="HTML"))
    assert (message.photo, message.text) == (PICTURE, "Two")
    await sent.edit_caption("Three")
    assert (message.photo, message.text) == (PICTURE, "Three")


async def test_an_edit_that_changes_nothing_fails_but_is_no_refusal(telegram, bot, ada):
    sent = await bot.send_message(ada.id, "<b>Same</b>", "HTML", reply_markup=KEYBOARD)
    with pytest.raises(BadRequest, match="not modified"):
        await sent.edit_text("<strong>Same</strong>", "HTML", reply_markup=KEYBOARD)
    assert not telegram.refusals


async def test_an_edit_must_suit_its_message(bot, ada):
    with pytest.raises(BadRequest, match="no text in the message"):
        await (await bot.send_photo(ada.id, PICTURE)).edit_text("Text")
    with pytest.raises(BadRequest, match="no caption in the message"):
        await (await bot.send_message(ada.id, "Text")).edit_caption("Caption")
    with pytest.raises(BadRequest, match="can't be edited"):
        await bot.edit_message_text("Not mine", ada.id, ada.send("Mine").id)


async def test_a_deleted_message_is_gone(bot, ada):
    sent = await bot.send_message(ada.id, "Oops")
    await sent.delete()
    assert ada.unread == []
    with pytest.raises(BadRequest, match="to delete not found"):
        await sent.delete()


async def test_only_an_admin_bot_deletes_what_others_say_in_a_group(telegram, bot, ada):
    club, strict = telegram.group("Club"), telegram.group("Strict", bot_is_admin=True)
    with pytest.raises(BadRequest, match="can't be deleted"):
        await bot.delete_message(club.id, club.send(ada, "Spoiler").id)
    spoiler = strict.send(ada, "Spoiler")
    await bot.delete_message(strict.id, spoiler.id)
    assert spoiler.deleted

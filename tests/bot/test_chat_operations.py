"""What a handler can do in its chat."""

import time

import pytest

from bot import private_menu
from bot.reply import Button, Document, Picture, Reply, action
from bot.retries import MessageGone
from demo.botapi.files import blank_picture
from service.club.messaging import inbox, outbox, pace
from service.text.phrases import Phrase
from tests.support.chatting import settle

HELLO, BYE = Phrase("Hello"), Phrase("Bye")
SMALL, LARGE = blank_picture(10, 10), blank_picture(20, 20)


@pytest.fixture
def handle(ada, telegram, club, monkeypatch):
    """Runs a handler in Ada's chat, and returns what that returns."""

    def handle(handler, cause=lambda: ada.send("go")):
        results = []

        async def act(chat, _):
            results.append(await handler(chat))

        monkeypatch.setattr(private_menu, "act", act)
        cause()
        settle(telegram, club)
        return results[0]

    return handle


@pytest.mark.parametrize(
    ("only", "expected"),
    [(None, (LARGE, "Bye")), ("caption", (SMALL, "Bye")), ("buttons", (SMALL, "Hello"))],
)
def test_an_edit_changes_everything_or_a_part(handle, ada, only, expected):
    sent = handle(lambda chat: chat.say(Reply(HELLO, picture=Picture(lambda: SMALL))))
    new = Reply(BYE, [[action("New", "new")]], Picture(lambda: LARGE, "large"))
    for _ in range(2):
        handle(lambda chat: chat.edit(sent, new, only))
    message = ada.receive()
    assert (message.photo, message.text) == expected
    assert (message.id, message.edits, message.buttons[0].text) == (sent, 1, "New")


def test_a_deleted_message_cannot_be_edited(handle):
    async def handler(chat):
        sent = await chat.say(Reply(HELLO))
        deleted = await chat.delete(sent)
        with pytest.raises(MessageGone):
            await chat.edit(sent, Reply(BYE))
        return deleted

    assert handle(handler) is True


def test_words_too_long_for_a_caption_follow_the_file(handle, ada):
    reply = Reply(Phrase("{x}", x="x" * 1025), document=Document("easy.pdf", b"%PDF"))
    sent = handle(lambda chat: chat.say(reply))
    file, words = ada.receive().document, ada.receive()
    assert (file.name, file.content, words.id, len(words.text)) == ("easy.pdf", b"%PDF", sent, 1025)


def test_a_tap_gets_one_toast(handle, ada):
    async def toast(chat):
        return chat.toast(HELLO), chat.toast(BYE)

    handle(lambda chat: chat.say(Reply(HELLO, [[action("Tap", "tap")]])))
    toasts = []
    assert handle(toast, lambda: toasts.append(ada.tap(ada.receive(), "Tap"))) == (True, False)
    assert toasts == ["Hello"]


@pytest.mark.parametrize("public_url", [None])
def test_without_a_public_address_no_page_is_linked_unasked(handle, ada):
    pages = [Button("Top", "open_page", "/top"), Button("Web", "open_page", "/", asked_for=True)]
    handle(lambda chat: chat.say(Reply(HELLO, [pages])))
    [web] = ada.receive().buttons
    assert web.url == "http://127.0.0.1:8000/"


def test_what_last_happened_in_a_chat(club, clock):
    assert inbox.latest(club, 7) == (None, None)
    inbox.store(club, [{"update_id": n, "message": {"chat": {"id": 7}}} for n in (1, 2)])
    (first,) = inbox.lease(club, 1)
    inbox.mark_handled(club, first.id)
    tomorrow = clock() + outbox.ONE_DAY
    with club.database.write() as session:
        letters = [outbox.Letter(7, outbox.Topic.DUEL, subject, tomorrow) for subject in "ab"]
        outbox.post(session, letters, clock())
    (sent,) = outbox.lease(club, 1)
    outbox.mark_sent(club, sent.id)
    assert inbox.latest(club, 7) == (first.id, sent.id)


def test_a_chat_is_free_until_its_burst_is_spent(club):
    now = time.time()
    for _ in range(pace.TO_A_PERSON.burst):
        assert pace.free_at(club, 7) <= now + 0.5
        pace.book(club, 7, False, lambda: now)
    assert pace.free_at(club, 7) == pytest.approx(pace.book(club, 7, False, lambda: now).at)

"""The other side of the chat: what people do in their Telegram clients."""

import re
from dataclasses import replace
from datetime import datetime

from demo.botapi.chats import Chat, Content, Message
from demo.botapi.files import Kind, blank_picture
from demo.botapi.keyboards import Button
from demo.botapi.markup import typed
from demo.botapi.members import BOT, Status
from demo.botapi.mini_apps import signed_init_data
from demo.botapi.wire import Json, Upload, compact
from demo.botapi.world import TIMEOUT_SECONDS, Tap, World

NEVER_WROTE = "bot can't initiate conversation with a user"
BLOCKED = "bot was blocked by the user"
START_LINK = re.compile(
    rf"https://t\.me/{BOT['username']}\?start=(?P<payload>[A-Za-z0-9_-]{{1,64}})"
)


class Reader:
    """Reads the bot's messages in one chat."""

    def __init__(self, world: World, name: str, chat: Chat) -> None:
        self.name = name
        self._world = world
        self._chat = chat
        with world.changing():
            world.add_chat(chat)

    @property
    def id(self) -> int:
        return self._chat.id

    @property
    def unread(self) -> list[Message]:
        return list(self._chat.unread)

    def receive(self, timeout: float = TIMEOUT_SECONDS) -> Message:
        """Wait for the bot's next message."""
        with self._world.changing():
            self._world.expect(lambda: self._chat.unread, timeout, f"{self.name} got no message")
            return self._chat.unread.popleft()


class User(Reader):
    """A person, and their private chat with the bot."""

    def __init__(self, world: World, name: str, id: int, language_code: str | None) -> None:
        chat = Chat(
            {"id": id, "type": "private", "first_name": name},
            closed_because=NEVER_WROTE,
            statuses={id: "member", BOT["id"]: "member"},
        )
        super().__init__(world, name, chat)
        self.profile = compact(id=id, is_bot=False, first_name=name, language_code=language_code)
        with world.changing():
            world.users[id] = self.profile

    def send(self, text: str, reply_to: Message | None = None) -> Message:
        return self._send(Content(typed(text)), reply_to)

    def ask(self, text: str, timeout: float = TIMEOUT_SECONDS) -> Message:
        self.send(text)
        return self.receive(timeout)

    def send_document(self, name: str, content: bytes, caption: str = "") -> Message:
        return self._send_file("document", Upload(name, content), caption)

    def send_photo(self, caption: str = "") -> Message:
        return self._send_file("photo", Upload("photo.png", blank_picture()), caption)

    def send_sticker(self) -> Message:
        return self._send_file("sticker", Upload("sticker.png", blank_picture()))

    def edit(self, message: Message, text: str) -> None:
        if message.sender != self.profile:
            raise AssertionError(f"{self.name} did not write {message}.")
        with self._world.changing():
            message.edit(replace(message.content, words=typed(text)), self._world.clock())
            self._world.tell_bot(message)

    def tap(
        self, message: Message, label: str, timeout: float = TIMEOUT_SECONDS, *, wait: bool = True
    ) -> str | None:
        """Tap the one button whose label contains `label`, and return the bot's brief answer."""
        with self._world.changing():
            return self._tap(message, _labelled(message, label), timeout, wait)

    def tap_at(
        self,
        message: Message,
        row: int,
        column: int,
        timeout: float = TIMEOUT_SECONDS,
        *,
        wait: bool = True,
    ) -> str | None:
        """Tap `message.rows[row][column]`."""
        with self._world.changing():
            return self._tap(message, message.rows[row][column], timeout, wait)

    def press(self, message: Message, data: str) -> None:
        """Send any data for a button of that message, as a changed client could."""
        with self._world.changing():
            self._tap(message, Button(data, data), TIMEOUT_SECONDS, wait=False)

    def follow(self, button: Button) -> Message:
        """Open a link to the bot, and press Start."""
        link = START_LINK.fullmatch(button.url or "")
        if not link:
            raise AssertionError(f"{button} is no link to the bot with a payload that can arrive.")
        return self.send(f"/start {link['payload']}")

    def init_data(self, auth_date: datetime | int | None = None) -> str:
        """What a Mini App is given when this person opens it, by default just now."""
        moment = self._world.clock() if auth_date is None else auth_date
        seconds = moment.timestamp() if isinstance(moment, datetime) else moment
        return signed_init_data(self.profile, int(seconds))

    def block(self) -> None:
        self._change_bot_status("kicked", closed_because=BLOCKED)

    def unblock(self) -> None:
        self._change_bot_status("member", closed_because=None)

    def _tap(self, message: Message, button: Button, timeout: float, wait: bool) -> str | None:
        if message.deleted:
            raise AssertionError(f"{message} has been deleted.")
        if button.callback_data is None:
            raise AssertionError(f"Tapping {button} sends nothing to the bot.")
        query: Json = {
            "id": str(len(self._world.taps) + 1),
            "from": self.profile,
            "message": message.to_json(),
            "chat_instance": str(message.chat.id),
            "data": button.callback_data,
        }
        tap = self._world.taps[query["id"]] = Tap()
        self._world.updates.add("callback_query", query)
        if wait:
            failure = f"The tap on {button.text!r} got no answer"
            self._world.expect(lambda: tap.answered, timeout, failure)
        return tap.answer

    def _send_file(self, kind: Kind, upload: Upload, caption: str = "") -> Message:
        with self._world.changing():
            return self._send(Content(typed(caption), self._world.files.add(kind, upload)))

    def _send(self, content: Content, reply_to: Message | None = None) -> Message:
        with self._world.changing():
            if self._chat.closed_because == BLOCKED:
                raise AssertionError(f"{self.name} must unblock the bot before writing to it.")
            self._chat.closed_because = None
            return self._world.post(self._chat, self.profile, content, reply_to)

    def _change_bot_status(self, status: Status, closed_because: str | None) -> None:
        with self._world.changing():
            self._chat.closed_because = closed_because
            self._world.change_bot_status(self._chat, status, by=self.profile)


def _labelled(message: Message, label: str) -> Button:
    matches = [button for button in message.buttons if label in button.text]
    # A whole label wins, or "1" could never be told from "10".
    matches = [button for button in matches if button.text == label] or matches
    if len(matches) != 1:
        raise AssertionError(f"{len(matches)} buttons match {label!r} in {message}.")
    return matches[0]

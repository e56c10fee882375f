"""The state that the bot's requests and the test's people share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from threading import Condition
from time import monotonic

from demo.botapi.chats import Chat, Content, Message
from demo.botapi.files import Files
from demo.botapi.limits import FloodLimits
from demo.botapi.markup import COMMAND
from demo.botapi.members import BOT, FOUNDER, Status
from demo.botapi.updates import Updates
from demo.botapi.wire import ApiError, BadRequest, Json, Overtaken

TIMEOUT_SECONDS = 30

Clock = Callable[[], datetime]
Menus = dict[tuple[str, str], dict[str, str]]
"""Descriptions by command, under a scope and a language: ("default", ""), ("chat:42", "zh")."""


@dataclass
class Call:
    """One request from the bot."""

    method: str
    params: Json
    at: float
    """When it arrived, by `time.monotonic`."""
    status: int | None = None
    """None while the request is open, and for good if it was made to time out."""
    error: ApiError | None = None


@dataclass
class Tap:
    answered: bool = False
    answer: str | None = None


class World:
    """Change it only inside `changing`, which holds the one lock and wakes whoever waits."""

    def __init__(self, clock: Clock, limits: FloodLimits | None) -> None:
        self.clock = clock
        self.limits = limits
        self.users: dict[int, Json] = {user["id"]: user for user in (BOT, FOUNDER)}
        self.chats: dict[int, Chat] = {}
        self.files = Files()
        self.updates = Updates()
        self.taps: dict[str, Tap] = {}
        self.menus: Menus = {}
        self.calls: list[Call] = []
        self.refusals: list[Call] = []
        self.stopped = False
        self._changed = Condition()

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self._changed:
            try:
                yield
            finally:
                self._changed.notify_all()

    def wait_until(self, condition: Callable[[], object], timeout: float | None = None) -> None:
        """Let go of the lock until the condition holds, time is up or the server stops."""
        with self._changed:
            self._changed.notify_all()  # The caller may be in the middle of a change.
            self._changed.wait_for(lambda: self.stopped or condition(), timeout)

    def expect(self, condition: Callable[[], object], timeout: float, failure: str) -> None:
        """Wait for the bot, or fail the test with the likeliest cause: a refused request."""
        with self._changed:
            self.wait_until(condition, timeout)
            if not condition():
                refused = "".join(f"\nRefused: {call}" for call in self.refusals)
                raise AssertionError(f"{failure} within {timeout:g} s.{refused}")

    def add_chat(self, chat: Chat) -> None:
        if chat.id in self.chats:
            raise ValueError(f"There is already a chat with the id {chat.id}.")
        self.chats[chat.id] = chat

    def chat(self, chat_id: int | str) -> Chat:
        if chat_id not in self.chats:
            raise BadRequest("chat not found")
        chat = self.chats[chat_id]
        if chat.migrated_to:
            raise Overtaken(
                "group chat was upgraded to a supergroup chat",
                {"migrate_to_chat_id": chat.migrated_to},
            )
        return chat

    def open_chat(self, chat_id: int | str) -> Chat:
        """A chat that has not shut the bot out."""
        chat = self.chat(chat_id)
        if chat.closed_because:
            raise ApiError(403, f"Forbidden: {chat.closed_because}")
        return chat

    def count_against_limits(self, chat: Chat) -> None:
        if self.limits:
            self.limits.admit(chat, monotonic())

    def post(
        self,
        chat: Chat,
        sender: Json,
        content: Content,
        reply_to: Message | None = None,
        *,
        thread: int | None = None,
        sender_chat: Json | None = None,
        silent: bool = False,
    ) -> Message:
        message = Message(
            chat.next_message_id,
            chat,
            sender,
            self.clock(),
            content,
            reply_to,
            thread=thread or (reply_to.thread if reply_to else None),
            sender_chat=sender_chat,
            silent=silent,
        )
        chat.messages.append(message)
        if message.is_from_bot:
            chat.bot_has_posted = True
            chat.unread.append(message)
        else:
            self.tell_bot(message)
        return message

    def tell_bot(self, message: Message) -> None:
        """Make an update of a new or edited message, if the bot is allowed to see it."""
        if _reaches_bot(message):
            kind = "channel_post" if message.chat.is_channel else "message"
            self.updates.add(f"edited_{kind}" if message.edits else kind, message.to_json())

    def change_bot_status(self, chat: Chat, status: Status, by: Json) -> None:
        before = chat.member(BOT)
        chat.statuses[BOT["id"]] = status
        change = {
            "chat": chat.profile,
            "from": by,
            "date": int(self.clock().timestamp()),
            "old_chat_member": before,
            "new_chat_member": chat.member(BOT),
        }
        self.updates.add("my_chat_member", change)


def _reaches_bot(message: Message) -> bool:
    chat = message.chat
    if chat.closed_because:
        return False
    return chat.is_private or chat.bot_is_admin or _passes_privacy_mode(message)


def _passes_privacy_mode(message: Message) -> bool:
    if message.content.service or (message.reply_to and message.reply_to.is_from_bot):
        return True
    command = COMMAND.match(message.text)
    if not command:
        return False
    if command["bot"]:
        return bool(command["bot"].lower() == BOT["username"])
    # A bare command goes to the last bot that posted, and ours is the only one.
    return message.chat.bot_has_posted

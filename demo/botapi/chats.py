"""Chats and the messages in them."""

import time
from collections import deque
from dataclasses import dataclass, field
from datetime import datetime

from demo.botapi.files import File
from demo.botapi.keyboards import NO_KEYBOARD, Button, InlineKeyboardMarkup
from demo.botapi.markup import FormattedText, links_in
from demo.botapi.members import BOT, Status, chat_member
from demo.botapi.wire import BadRequest, Json, Overtaken, compact


@dataclass(frozen=True)
class Content:
    """What a message says. An edit replaces it."""

    words: FormattedText = field(default_factory=FormattedText)
    file: File | None = None
    keyboard: InlineKeyboardMarkup = field(default_factory=InlineKeyboardMarkup)
    service: Json = field(default_factory=dict)
    """The field that makes it a service message, such as `left_chat_member`."""

    def looks_like(self, other: "Content") -> bool:
        same_words = self.words.looks_like(other.words)
        return same_words and self.file == other.file and self.keyboard == other.keyboard

    def to_json(self) -> Json:
        text, entities = self.words.text or None, self.words.entities_json() or None
        if self.file:
            fields = compact(caption=text, caption_entities=entities)
            fields[self.file.kind] = self.file.to_json()
        else:
            fields = compact(text=text, entities=entities)
        if self.keyboard != NO_KEYBOARD:
            fields["reply_markup"] = self.keyboard.model_dump(exclude_none=True)
        return fields | self.service


@dataclass(eq=False)
class Chat:
    profile: Json
    """The API's Chat object."""
    closed_because: str | None = None
    """Why the bot may not write here, in the words of Telegram's 403."""
    migrated_to: int | None = None
    statuses: dict[int, Status] = field(default_factory=dict)
    """By user id, the bot's among them."""
    topics: set[int] = field(default_factory=set)
    deleted_topics: set[int] = field(default_factory=set)
    bot_has_posted: bool = False
    withholds_members: bool = False
    """Whether `getChatMember` fails, as it may for a bot that is no admin."""
    forbids_photos: bool = False
    messages: list["Message"] = field(default_factory=list)
    unread: deque["Message"] = field(default_factory=deque)

    @property
    def id(self) -> int:
        return int(self.profile["id"])

    @property
    def type(self) -> str:
        return str(self.profile["type"])

    @property
    def is_private(self) -> bool:
        return self.type == "private"

    @property
    def is_channel(self) -> bool:
        return self.type == "channel"

    @property
    def bot_is_admin(self) -> bool:
        return self.statuses.get(BOT["id"]) == "administrator"

    @property
    def next_message_id(self) -> int:
        return len(self.messages) + 1

    def member(self, user: Json) -> Json:
        return chat_member(user, self.statuses.get(user["id"], "left"), in_channel=self.is_channel)

    def find(self, message_id: int, purpose: str) -> "Message":
        if not 1 <= message_id <= len(self.messages):
            raise BadRequest(f"message to {purpose} not found")
        message = self.messages[message_id - 1]
        if message.deleted:
            raise Overtaken(f"message to {purpose} not found")
        return message

    def check_thread(self, thread: int | None) -> None:
        """Only a topic will do: not the General one, and not a chain of replies."""
        if thread in self.deleted_topics:
            raise Overtaken("message thread not found")
        if thread is not None and thread not in self.topics:
            raise BadRequest("message thread not found")

    def check_photos(self) -> None:
        if self.forbids_photos and not self.bot_is_admin:
            raise Overtaken("not enough rights to send photos to the chat")

    def delete(self, message: "Message") -> None:
        message.deleted = True
        if message in self.unread:
            self.unread.remove(message)


@dataclass(eq=False, repr=False)
class Message:
    """A message as it stands now: an edit changes it in place."""

    id: int
    chat: Chat
    sender: Json
    date: datetime
    content: Content
    reply_to: "Message | None" = None
    thread: int | None = None
    """The forum topic that it is in."""
    sender_chat: Json | None = None
    silent: bool = False
    edit_date: datetime | None = None
    edits: int = 0
    deleted: bool = False
    pinned: bool = False
    at: float = field(default_factory=time.monotonic)

    @property
    def text(self) -> str:
        """The text or the caption, as the reader sees it."""
        return self.content.words.text

    @property
    def html(self) -> str:
        return self.content.words.html

    @property
    def pre(self) -> list[str]:
        words = self.content.words
        return [words.text[e.start : e.end] for e in words.entities if e.type == "pre"]

    @property
    def links(self) -> list[str]:
        """What a client makes tappable, though the sender has not marked it."""
        return links_in(self.content.words)

    @property
    def photo(self) -> bytes | None:
        file = self.content.file
        return file.content if file and file.kind == "photo" else None

    @property
    def document(self) -> File | None:
        file = self.content.file
        return file if file and file.kind == "document" else None

    @property
    def buttons(self) -> list[Button]:
        return self.content.keyboard.buttons

    @property
    def rows(self) -> list[list[Button]]:
        return self.content.keyboard.rows

    @property
    def is_from_bot(self) -> bool:
        return self.sender == BOT

    def edit(self, content: Content, when: datetime) -> None:
        self.content, self.edit_date = content, when
        self.edits += 1

    def to_json(self, *, nested: bool = False) -> Json:
        replied = None if nested else self.reply_to or self._topic_opening()
        return compact(
            message_id=self.id,
            message_thread_id=self.thread or self._reply_chain(),
            is_topic_message=True if self.thread else None,
            chat=self.chat.profile,
            date=int(self.date.timestamp()),
            edit_date=int(self.edit_date.timestamp()) if self.edit_date else None,
            reply_to_message=replied.to_json(nested=True) if replied else None,
            **self._author_json(),
            **self.content.to_json(),
        )

    def _author_json(self) -> Json:
        if self.chat.is_channel:
            return {"sender_chat": self.chat.profile}
        return {"from": self.sender, "sender_chat": self.sender_chat}

    def _topic_opening(self) -> "Message | None":
        """Telegram presents a message in a topic as a reply to the topic's first."""
        return None if self.thread in (None, self.id) else self.chat.messages[self.thread - 1]

    def _reply_chain(self) -> int | None:
        """In a supergroup, replies form a thread under the id of the message that began them."""
        if self.chat.type != "supergroup" or self.reply_to is None:
            return None
        first = self.reply_to
        while first.reply_to:
            first = first.reply_to
        return first.id

    def __repr__(self) -> str:
        attachment = f" {self.content.file.kind}" if self.content.file else ""
        labels = [button.text for button in self.buttons]
        return f"<Message {self.id}{attachment} {self.text!r} buttons={labels}>"

"""Groups and channels, and what people do in them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from demo.botapi.chats import Chat, Content, Message
from demo.botapi.markup import typed
from demo.botapi.members import ANONYMOUS_ADMIN, CHANNEL_SENDER, FOUNDER, Status
from demo.botapi.people import Reader, User
from demo.botapi.wire import Json
from demo.botapi.world import World

SUPERGROUP_OFFSET = -1_000_000_000_000  # The ids of supergroups and channels start with -100.
TOPIC_COLOR = 0x6FB9F0


class _SharedChat(Reader):
    """A chat to which its creator, the first of the admins, has just added the bot."""

    def __init__(
        self,
        world: World,
        profile: Json,
        admins: Sequence[User],
        members: Sequence[User],
        bot_status: Status,
    ) -> None:
        self._creator = admins[0].profile if admins else FOUNDER
        statuses: dict[int, Status] = {member.id: "member" for member in members}
        statuses |= {admin.id: "administrator" for admin in admins}
        statuses[self._creator["id"]] = "creator"
        super().__init__(world, profile["title"], Chat(profile, statuses=statuses))
        with world.changing():
            world.change_bot_status(self._chat, bot_status, by=self._creator)

    def promote_bot(self) -> None:
        with self._world.changing():
            self._world.change_bot_status(self._chat, "administrator", by=self._creator)

    def change_status(self, user: User, status: Status) -> None:
        """With no message in the chat. Only a bot that is an admin is told."""
        with self._world.changing():
            before = self._chat.member(user.profile)
            self._chat.statuses[user.id] = status
            change = {
                "chat": self._chat.profile,
                "from": self._creator,
                "date": int(self._world.clock().timestamp()),
                "old_chat_member": before,
                "new_chat_member": self._chat.member(user.profile),
            }
            if self._chat.bot_is_admin:
                self._world.updates.add("chat_member", change)

    def kick_bot(self) -> None:
        with self._world.changing():
            self._chat.closed_because = f"bot was kicked from the {self._chat.type} chat"
            self._world.change_bot_status(self._chat, "kicked", by=self._creator)


class Channel(_SharedChat):
    """A bot can be in a channel only as an admin."""

    def __init__(
        self, world: World, title: str, number: int, admins: Sequence[User], members: Sequence[User]
    ) -> None:
        self.profile = {"id": SUPERGROUP_OFFSET - number, "type": "channel", "title": title}
        super().__init__(world, self.profile, admins, members, "administrator")

    def post(self, text: str) -> Message:
        with self._world.changing():
            return self._world.post(self._chat, self._creator, Content(typed(text)))

    def leave(self, user: User) -> None:
        with self._world.changing():
            del self._chat.statuses[user.id]


class Group(_SharedChat):
    """A basic group, or a supergroup if it is a forum. The bot's privacy mode is on."""

    def __init__(
        self,
        world: World,
        title: str,
        number: int,
        admins: Sequence[User],
        members: Sequence[User],
        *,
        bot_is_admin: bool,
        forum: bool,
    ) -> None:
        profile = {"id": -number, "type": "group", "title": title}
        if forum:
            profile = _as_supergroup(profile) | {"is_forum": True}
        bot_status: Status = "administrator" if bot_is_admin else "member"
        super().__init__(world, profile, admins, members, bot_status)

    def send(
        self, user: User, text: str, thread: int | None = None, reply_to: Message | None = None
    ) -> Message:
        with self._world.changing():
            self._chat.statuses.setdefault(user.id, "member")
            return self._say(user.profile, text, thread, reply_to=reply_to)

    def send_anonymously(self, text: str, thread: int | None = None) -> Message:
        return self._say(ANONYMOUS_ADMIN, text, thread, sender_chat=self._chat.profile)

    def send_as(self, channel: Channel, text: str, thread: int | None = None) -> Message:
        return self._say(CHANNEL_SENDER, text, thread, sender_chat=channel.profile)

    def topic(self, name: str) -> int:
        """Open a topic. Its id is that of the service message with which it begins."""
        if not self._chat.profile.get("is_forum"):
            raise AssertionError(f"{self.name} is not a forum.")
        with self._world.changing():
            thread = self._chat.next_message_id
            self._chat.topics.add(thread)
            created = {"name": name, "icon_color": TOPIC_COLOR}
            self._announce(self._creator, {"forum_topic_created": created}, thread)
            return thread

    def delete_topic(self, thread: int) -> None:
        """The bot is not told."""
        with self._world.changing():
            self._chat.topics.remove(thread)
            self._chat.deleted_topics.add(thread)
            for message in self._chat.messages:
                if message.thread == thread:
                    self._chat.delete(message)

    def withhold_members(self) -> None:
        self._chat.withholds_members = True

    def forbid_photos(self) -> None:
        self._chat.forbids_photos = True

    def join(self, user: User) -> None:
        with self._world.changing():
            self._chat.statuses[user.id] = "member"
            self._announce(user.profile, {"new_chat_members": [user.profile]})

    def leave(self, user: User) -> None:
        with self._world.changing():
            del self._chat.statuses[user.id]
            self._announce(user.profile, {"left_chat_member": user.profile})

    def upgrade(self, silently: bool = False) -> None:
        """Become a supergroup: a new chat, whose messages are numbered afresh."""
        old = self._chat
        if old.type != "group":
            raise AssertionError(f"{self.name} is a supergroup already.")
        new = replace(old, profile=_as_supergroup(old.profile), messages=[])
        with self._world.changing():
            self._world.add_chat(new)
            old.migrated_to = new.id
            if not silently:
                self._announce(self._creator, {"migrate_to_chat_id": new.id})
            self._chat = new
            if not silently:
                arrival = Content(service={"migrate_from_chat_id": old.id})
                self._world.post(new, ANONYMOUS_ADMIN, arrival, sender_chat=new.profile)

    def _say(self, sender: Json, text: str, thread: int | None, **details: Any) -> Message:
        with self._world.changing():
            if thread is not None and thread not in self._chat.topics:
                raise AssertionError(f"{self.name} has no topic {thread}.")
            content = Content(typed(text))
            return self._world.post(self._chat, sender, content, thread=thread, **details)

    def _announce(self, sender: Json, service: Json, thread: int | None = None) -> None:
        self._world.post(self._chat, sender, Content(service=service), thread=thread)


def _as_supergroup(profile: Json) -> Json:
    return profile | {"id": SUPERGROUP_OFFSET + profile["id"], "type": "supergroup"}

"""The accounts that are always there, and what Telegram says of a chat's members."""

from typing import Literal

from demo.botapi.wire import Json

BOT: Json = {
    "id": 7000000001,
    "is_bot": True,
    "first_name": "Test",
    "username": "puzzleday_test_bot",
}
TOKEN = f"{BOT['id']}:this-token-works-only-on-the-test-server"

FOUNDER: Json = {"id": 7000000002, "is_bot": False, "first_name": "Founder"}
"""Owns every group and channel for which the test names no admin."""

# Telegram puts these in `from` when a message is sent in the name of a chat.
ANONYMOUS_ADMIN = {
    "id": 1087968824,
    "is_bot": True,
    "first_name": "Group",
    "username": "GroupAnonymousBot",
}
CHANNEL_SENDER = {
    "id": 136817688,
    "is_bot": True,
    "first_name": "Channel",
    "username": "Channel_Bot",
}

Status = Literal[
    "creator", "administrator", "member", "restricted", "restricted and left", "left", "kicked"
]

ADMIN_RIGHTS = {
    "can_be_edited": False,
    "can_manage_chat": True,
    "can_delete_messages": True,
    "can_manage_video_chats": False,
    "can_restrict_members": False,
    "can_promote_members": False,
    "can_change_info": False,
    "can_invite_users": False,
    "can_pin_messages": True,
    "can_post_stories": False,
    "can_edit_stories": False,
    "can_delete_stories": False,
}
MEDIA = ("audios", "documents", "photos", "videos", "video_notes", "voice_notes", "polls")
RESTRICTIONS = {f"can_send_{what}": False for what in ("messages", "other_messages", *MEDIA)} | {
    "can_add_web_page_previews": False,
    "can_react_to_messages": False,
    "can_edit_tag": False,
    "can_change_info": False,
    "can_invite_users": False,
    "can_pin_messages": False,
    "can_manage_topics": False,
}
CHANNEL_RIGHTS = {"can_post_messages": True, "can_edit_messages": True}


def chat_member(user: Json, status: Status, *, in_channel: bool) -> Json:
    member = {"status": status, "user": user}
    match status:
        case "creator":
            return member | {"is_anonymous": False}
        case "administrator":
            rights = ADMIN_RIGHTS | CHANNEL_RIGHTS if in_channel else ADMIN_RIGHTS
            return member | {"is_anonymous": False} | rights
        case "restricted" | "restricted and left":
            state = {"status": "restricted", "is_member": status == "restricted", "until_date": 0}
            return member | state | RESTRICTIONS
        case "kicked":
            return member | {"until_date": 0}
    return member

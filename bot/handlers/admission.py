"""An admin's say over who is a member: `/invite` in private, and `/approve` in a group."""

import re

from bot.chats import AnyChat, PrivateChat
from bot.handlers import group
from bot.handlers.admin import is_admin, only_for_admins
from bot.messages import admission as messages
from bot.reply import Reply
from service.club.admin.admin_access import telegram_admin
from service.club.membership import approvals, invitations

WITHDRAWAL = re.compile(r"(?:withdraw|revoke|cancel)\b[\s#]*(\d*)", re.IGNORECASE)
TERMS = re.compile(
    r"(?:(?P<people>-?\d+)(?!\s*(?:d|days?|天)\b)\s*(?:people|persons?|人)?\b[\s,;，]*)?"
    r"(?:(?:for\s+)?(?P<days>-?\d+)\s*(?:d|days?|天)\b[\s,;，]*)?"
    r"(?P<note>.*)",
    re.IGNORECASE | re.DOTALL,
)


async def invite(chat: PrivateChat, arguments: str) -> None:
    admin = telegram_admin(chat.chat_id)
    if not is_admin(chat):
        await chat.say(Reply(only_for_admins(chat)))
    elif arguments.lower() in ("list", "help"):
        await chat.say(messages.listing(await chat.do(invitations.still_open), chat.club.zone))
    elif withdrawal := WITHDRAWAL.match(arguments):
        await chat.do(invitations.withdraw, admin, int(withdrawal[1] or 0))
        await chat.say(messages.withdrawn())
    elif terms := TERMS.match(arguments):
        people, days = int(terms["people"] or 1), int(terms["days"] or invitations.USUAL_DAYS)
        issued = await chat.do(invitations.issue, admin, people, days, terms["note"])
        await chat.say(messages.issued(issued.invitation, chat.club))
        web_url = chat.settings.public_site and chat.settings.invitation_url(issued.secret)
        await chat.say(messages.to_pass_on(issued, web_url))


async def decide(chat: AnyChat, approved: bool) -> None:
    """For the club's admins. Anyone can be the admin of a group that they have made."""
    group_id = (await group.registered(chat)).id
    sender = chat.message.from_user if chat.message else None
    if sender and sender.id in chat.settings.admin_telegram_ids:
        await chat.do(approvals.decide, telegram_admin(sender.id), group_id, approved)
        await chat.say(messages.decided(approved))
    else:
        await chat.say(messages.not_for_you_to_decide(group_id))

"""An admin's say over who is a member: `/invite` in private, and `/approve` in a group."""

import re

from bot.chats import AnyChat, PrivateChat
from bot.commands import typed_command
from bot.handlers import group
from bot.handlers.admin import for_admins, name_in_log, not_understood, request_of
from bot.messages import admission as messages
from bot.reply import Reply
from service.club.admin.admin_access import telegram_admin
from service.club.core import identity
from service.club.core.errors import Invalid
from service.club.membership import approvals, invitations

LISTING = ("list", "help", "列表", "帮助", "說明")
WITHDRAWAL = re.compile(
    r"(?:(?:withdraw|revoke|cancel)\b|撤[回销銷]|取消)[\s#＃]*(\d*)\s*(.*)",
    re.IGNORECASE | re.DOTALL,
)
APPROVAL = re.compile(
    r"(?<![^\s,;，])(?:(?P<off>no|without)\s+|with\s+|[-–—]*)"
    r"(?:approval|approve|(?:需要?)?[批核]准|审批|審批|审核|審核)(?![^\s,;，])[\s,;，]*",
    re.IGNORECASE,
)
DAYS_IN = {
    **dict.fromkeys(("d", "day", "days", "天"), 1),
    **dict.fromkeys(("week", "weeks", "周", "週", "星期", "个星期", "個星期"), 7),
    **dict.fromkeys(("month", "months", "个月", "個月"), 30),
}
# A Chinese word needs no space after it. But 周 begins a surname, too.
UNIT = rf"(?:(?:{'|'.join(DAYS_IN)})\b|天|[个個]月)"
TERMS = re.compile(
    rf"(?:(?P<people>-?\d+)(?!\s*{UNIT})\s*(?:[个個]?人|(?:people|persons?)?\b)[\s,;，]*)?"
    rf"(?:(?:for\s+)?(?P<length>-?\d+)\s*(?P<unit>{UNIT})[\s,;，]*)?"
    r"(?P<note>.*)",
    re.IGNORECASE | re.DOTALL,
)


@for_admins
async def invite(chat: PrivateChat, arguments: str) -> None:
    admin = name_in_log(chat)
    if arguments.lower() in LISTING:
        await chat.say(messages.listing(await chat.do(invitations.still_open), chat.club.zone))
    elif withdrawal := WITHDRAWAL.match(arguments):
        if withdrawal[2]:
            raise Invalid(not_understood(withdrawal[2]))
        await chat.do(invitations.withdraw, admin, int(withdrawal[1] or 0))
        await chat.say(messages.withdrawn())
    elif terms := TERMS.match(APPROVAL.sub("", arguments, count=1)):
        people, days = int(terms["people"] or 1), _days(terms)
        approval = APPROVAL.search(arguments)
        asks, note = approval is not None and not approval["off"], terms["note"].rstrip(" ,;，")
        issued = await chat.do(invitations.issue, admin, people, days, note, asks, request_of(chat))
        await chat.say(messages.issued(issued.invitation, chat.club))
        web_url = chat.settings.public_site and chat.settings.invitation_url(issued.secret)
        await chat.say(messages.to_pass_on(await chat.do(identity.current), issued, web_url))


def _days(terms: re.Match[str]) -> int:
    if terms["length"] is None:
        return invitations.USUAL_DAYS
    return int(terms["length"]) * DAYS_IN[terms["unit"].casefold()]


async def decide(chat: AnyChat, approved: bool) -> None:
    """For the club's admins. Anyone can be the admin of a group that they have made."""
    group_id = (await group.registered(chat)).id
    sender = chat.message.from_user if chat.message else None
    typed = typed_command(chat.message.text or "") if chat.message else None
    if not (sender and sender.id in chat.settings.admin_telegram_ids):
        await chat.say(messages.not_for_you_to_decide(group_id))
    elif typed and typed.arguments:
        await chat.say(Reply(not_understood(typed.arguments, messages.ABOUT_THE_WHOLE_GROUP)))
    else:
        await chat.do(approvals.decide, telegram_admin(sender.id), group_id, approved)
        await chat.say(messages.decided(approved))

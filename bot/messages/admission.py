"""What is said at the door of a members-only club, and to the admins who keep it."""

from collections.abc import Sequence
from datetime import tzinfo

from bot.markup import Html, Plain, bold, dotted, lines, paragraphs, words
from bot.messages.masthead import masthead
from bot.messages.members import STILL_OPEN, button
from bot.reply import Button, Reply
from service.club.core.club import Club
from service.club.core.identity import Identity
from service.club.membership.invitations import Invitation, Issued
from service.text.dates import LocalDate, hours_and_minutes
from service.text.phrases import Phrase, Text

# As many as are sure to fit into one message.
LONGEST_LIST = 20
ABOUT_THE_WHOLE_GROUP = Phrase(
    "Send it by itself to decide about this whole group. "
    "For one person, send me /members in private."
)


def to_an_outsider(reason: Text) -> Reply:
    ways_in = Phrase(
        "If you are in the club's Telegram group and an admin has approved it, send /today there, "
        "and then write to me again. "
        "If you are a member on the web, send /web and open its link in that browser."
    )
    return Reply(paragraphs(words("🔒", reason), ways_in))


def to_an_unapproved_group() -> Reply:
    return Reply(
        Phrase(
            "🔒 This club is for members only. One of its admins can let this group in by "
            "sending /approve here."
        )
    )


def not_for_you_to_decide(group_id: int) -> Reply:
    return Reply(
        Html(
            "Only an admin of the puzzle club can do that, and not anonymously. For "
            "<code>puzzleday members</code> on the server, this is group {number}.",
            number=group_id,
        )
    )


def decided(approved: bool) -> Reply:
    if approved:
        return Reply(
            Phrase(
                "✅ This group is approved: whoever is in it can play, for as long as they stay. "
                "Begin with /today. /unapprove takes the approval back."
            )
        )
    return Reply(Phrase("🔒 Being in this group no longer lets anyone into the club."))


def issued(invitation: Invitation, club: Club) -> Reply:
    advice = Phrase("Forward the next message. I cannot show it again.")
    return Reply(
        paragraphs(
            lines(_described(invitation, club.zone), advice),
            None if club.members_only else STILL_OPEN,
            _usage(),
        )
    )


def to_pass_on(club: Identity, made: Issued, web_url: str | None) -> Reply:
    return Reply(
        paragraphs(
            masthead(club),
            Phrase("🧩 You are invited to our daily puzzle club."),
            lines(bold("Telegram"), made.telegram_url) if made.telegram_url else None,
            lines(bold(Phrase("On the web")), web_url) if web_url else None,
        )
    )


def listing(found: Sequence[Invitation], zone: tzinfo) -> Reply:
    shown = [_described(each, zone) for each in found[:LONGEST_LIST]]
    older = Html("<code>puzzleday members list</code> on the server shows the older ones too.")
    return Reply(
        paragraphs(
            lines(*shown) if shown else Phrase("No invitation is open."),
            older if len(found) > LONGEST_LIST else None,
            _usage(),
        ),
        [[_approval_switch(each)] for each in found[:LONGEST_LIST]],
    )


def _approval_switch(invitation: Invitation) -> Button:
    number = invitation.id
    if invitation.needs_approval:
        return button(
            Phrase("{number}: stop asking for approval", number=number), "ask-off", number
        )
    return button(Phrase("{number}: ask for approval", number=number), "ask-on", number)


def withdrawn() -> Reply:
    return Reply(Phrase("That invitation is withdrawn. Those who have come in by it stay."))


def _described(invitation: Invitation, zone: tzinfo) -> Text:
    until = invitation.expires_at.astimezone(zone)
    return dotted(
        bold(Phrase("Invitation {number}", number=invitation.id)),
        Plain(invitation.note) if invitation.note else None,
        Phrase(
            "{used} of {people} used, open until {date} {time}",
            used=invitation.used,
            people=invitation.people,
            date=LocalDate(until.date(), "yMMMd"),
            time=hours_and_minutes(until),
        ),
        Phrase("asks for approval") if invitation.needs_approval else None,
    )


def _usage() -> Text:
    return lines(
        Html(
            "<code>/invite 30 14d Class 4B</code> admits 30 people within 14 days.\n"
            "<code>/invite list</code> shows the open invitations.\n"
            "<code>/invite withdraw 3</code> ends invitation 3."
        ),
        Html("<code>/invite 30 approval</code> has each newcomer wait for your answer."),
    )

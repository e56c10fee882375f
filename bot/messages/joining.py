"""What a newcomer is told by an invitation that asks for approval."""

from bot.markup import Html, Plain, words
from bot.messages.days import today_button
from bot.reply import Reply, action
from service.club.membership.admission import REFUSALS
from service.club.membership.statuses import Status
from service.text.phrases import Phrase, Text

KEEP_THE_NAME = "join"


def which_name(name: str) -> Reply:
    question = Phrase(
        "An admin approves each newcomer. Send the name that they know you by, or tap the button."
    )
    return Reply(question, [[action(Phrase("Ask to join as {name}", name=name), KEEP_THE_NAME)]])


def waiting(name: str) -> Reply:
    return Reply(
        Html(
            "⏳ You have asked to join as <b>{name}</b>, and are waiting for an admin's answer. "
            "I will tell you when it comes.",
            name=Plain(name),
        )
    )


def turned_down(reason: Text) -> Reply:
    return Reply(words("🔒", reason))


LET_IN = Reply(words("✅", Phrase("You are in the club. Welcome!")), [[today_button()]])
DECLINED = turned_down(REFUSALS[Status.DECLINED])

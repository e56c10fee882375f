"""What is neither a command nor an answer: a word of thanks, a greeting, a sticker."""

import re
import unicodedata
from contextlib import suppress

from bot.chats import PrivateChat
from bot.handlers import play
from bot.messages.days import today_button
from bot.reply import Reply, action
from service.club.core.errors import NotFound
from service.puzzles.sliding.trimmings import ANY_ARROW
from service.text.phrases import Phrase, Text

THANKS = re.compile(r"\b(?:thanks?|thankyou|thx|thnx|ty|cheers)\b|[谢謝]|🙏")
GREETING = re.compile(
    r"(?:hi+|hello|hey+|hiya|yo|(?:good )?(?:morning|afternoon|evening))(?: there| bot)?"
    r"|[你您]好[啊呀]?|嗨|哈[喽囉啰]|早(?:安|上好)?|[午晚]安|晚上好"
)
REMARK = re.compile(
    r"ok(?:ay)?|k|cool|nice|great|good|wow|yay|lol|(?:ha)+|got it|bye|goodbye|good ?night|see you"
    r"|好的?|嗯+|哈+|收到|太棒了|再[见見]|拜拜"
)
DECLINING = re.compile(r"(?:no|nope|不用?了?|不要)(?: ?(?:thanks|thank you|[谢謝]+))?")
SMILE = Phrase("🙂 Ready when you are.")


def pleasantry(text: str) -> Text | None:
    """The reply to a text that surely asks for nothing."""
    text = unicodedata.normalize("NFKC", text).lower()
    if any(map(str.isdigit, text)) or ANY_ARROW.search(text):
        return None
    said = " ".join(re.findall(r"\w+", text))
    if THANKS.search(text) and not DECLINING.fullmatch(said):
        return Phrase("😊 You are welcome!")
    if GREETING.fullmatch(said):
        return Phrase("👋 Hello!")
    return SMILE if not said or REMARK.fullmatch(said) or DECLINING.fullmatch(said) else None


async def agree(chat: PrivateChat, _: str) -> None:
    """A yes, when nothing has been asked."""
    await reply(chat, SMILE)


async def reply(chat: PrivateChat, text: Text) -> None:
    ways_on = [[today_button(), action(Phrase("❓ How to play"), "help")]]
    with suppress(NotFound):
        attempt_id = await play.current_attempt(chat)
        ways_on.insert(0, [action(Phrase("Keep playing"), "resume", attempt_id)])
    await chat.say(Reply(text, ways_on))

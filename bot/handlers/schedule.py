"""When a chat hears from the bot: the daily, the reminder, and the time zone."""

from bot.buttons import Press
from bot.chats import AnyChat, PrivateChat
from bot.handlers import answers
from bot.messages import schedule as messages
from bot.reply import Reply
from bot.vocabulary import to_keywords
from service.club.calendar import choices
from service.club.core.errors import ClubError, Invalid
from service.club.messaging import chats, subscriptions
from service.club.messaging.local_time import read_time
from service.club.messaging.outbox import Topic
from service.puzzles.catalogue import LEVELS
from service.text.phrases import Phrase

TIME, ZONE = "time", "zone"
# A longer message is a grid, whatever the bot has asked.
LONGEST_REPLY_TO_A_PROMPT = 32


async def subscribe(chat: AnyChat, arguments: str) -> None:
    levels, time_words = [], []
    for word in arguments.lower().replace(",", " ").replace("×", "x").split():
        if word in LEVELS or (word.isalpha() and len(word) > 2):
            levels.append(choices.read_level(word))
        elif word != "at":
            time_words.append(word)
    if len(levels) > 1:
        raise Invalid(Phrase("Name one level, or none to get the card with all of them."))
    local_time = read_time(" ".join(time_words)) if time_words else None
    level = next(iter(levels), None)
    schedule = await chat.do(
        subscriptions.subscribe, chat.chat_id, local_time, level, chat.thread_id
    )
    await _expect(chat, None)
    await chat.say(messages.subscribed(schedule, private=isinstance(chat, PrivateChat)))


async def unsubscribe(chat: AnyChat, _: str) -> None:
    if await chat.do(subscriptions.unsubscribe, chat.chat_id):
        text = Phrase("🔕 No more daily messages. /today still works, and so does /subscribe.")
    else:
        text = Phrase("This chat is not subscribed. /subscribe brings the puzzles every day.")
    await chat.say(Reply(text))


async def remind(chat: PrivateChat, arguments: str) -> None:
    choice = arguments.lower()
    if choice == "off":
        await chat.do(subscriptions.unsubscribe, chat.chat_id, Topic.REMINDER)
        await chat.say(Reply(Phrase("🔕 No more reminders.")))
    else:
        local_time = None if choice in ("", "on") else read_time(choice)
        await chat.say(
            messages.reminding(await chat.do(subscriptions.remind, chat.chat_id, local_time))
        )


async def timezone(chat: AnyChat, zone: str) -> None:
    if not zone and isinstance(chat, PrivateChat):
        await ask_zone(chat, "")
        return
    if zone:
        await chat.do(subscriptions.set_zone, chat.chat_id, zone)
    await _expect(chat, None)
    schedule = await chat.do(subscriptions.chat, chat.chat_id)
    await chat.say(messages.zone(schedule, private=isinstance(chat, PrivateChat)))


async def ask_time(chat: PrivateChat, _: str) -> None:
    await _expect(chat, TIME)
    await chat.say(messages.which_time())


async def ask_zone(chat: PrivateChat, region: str) -> None:
    await _expect(chat, ZONE)
    await chat.say(messages.which_zone(await chat.do(subscriptions.chat, chat.chat_id), region))


async def answers_prompt(chat: PrivateChat, text: str) -> bool:
    """Deal with a text that follows a question of the bot's; whether it was the answer."""
    if chat.prompt not in (TIME, ZONE) or len(text) > LONGEST_REPLY_TO_A_PROMPT:
        return False
    try:
        await (subscribe if chat.prompt == TIME else timezone)(chat, to_keywords(text))
    except Invalid as not_that:
        # They may have gone back to their puzzle without answering.
        try:
            await answers.answer(chat, text)
        except ClubError:
            raise not_that from None
        await _expect(chat, None)
    return True


async def _expect(chat: AnyChat, prompt: str | None) -> None:
    if isinstance(chat, PrivateChat) and chat.prompt != prompt:
        await chat.do(chats.set_prompt, chat.chat_id, prompt)


BUTTONS: dict[str, Press] = {
    "when": ask_time,
    "subscribe": subscribe,
    "where": ask_zone,
    "timezone": timezone,
    "remind": remind,
}

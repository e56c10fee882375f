"""When a chat hears from the bot: the daily, the reminder, and the time zone."""

from bot.buttons import Press
from bot.chats import AnyChat, PrivateChat
from bot.handlers import answers
from bot.keywords import to_keywords
from bot.messages import schedule as messages
from bot.reply import Reply
from service.club.calendar import choices
from service.club.calendar.level_words import with_level_names
from service.club.core.errors import ClubError, Invalid
from service.club.messaging import chats, subscriptions
from service.club.messaging.local_time import read_time
from service.club.messaging.outbox import Topic
from service.club.messaging.zone_guesses import Clue, Guess, guess_zone
from service.puzzles.catalogue import LEVELS
from service.text.phrases import Paragraph, Phrase

TIME, ZONE = "time", "zone"
# A longer message is a grid, whatever the bot has asked.
LONGEST_REPLY_TO_A_PROMPT = 32


async def subscribe(chat: AnyChat, arguments: str) -> None:
    levels, time_words = [], []
    for word in with_level_names(arguments).replace(",", " ").split():
        if word in LEVELS or (word.isalpha() and len(word) > 2):
            subscriptions.require_grids_allowed(chat.chat_id)
            levels.append(choices.read_level(word))
        elif word != "at":
            time_words.append(word)
    if len(levels) > 1:
        only_one = Phrase("Name one level, or none to get the card with all of them.")
        raise Invalid(Paragraph([only_one, subscriptions.TO_CHOOSE_LEVELS]))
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


async def timezone(chat: AnyChat, typed: str) -> None:
    if typed:
        await _take_or_ask(chat, await chat.do(guess_zone, typed))
    else:
        await ask_zone(chat, "")


async def _take_or_ask(chat: AnyChat, guess: Guess) -> None:
    private = isinstance(chat, PrivateChat)
    if guess.meant:
        schedule = await chat.do(subscriptions.set_zone, chat.chat_id, guess.meant)
        await _expect(chat, None)
        await chat.say(messages.zone(schedule, guess.offered, private))
    else:
        schedule = await chat.do(subscriptions.chat, chat.chat_id)
        await _expect(chat, ZONE)
        await chat.say(messages.likely_zones(schedule, guess, private))


async def ask_time(chat: PrivateChat, _: str) -> None:
    await _expect(chat, TIME)
    await chat.say(messages.which_time())


async def ask_zone(chat: AnyChat, region: str) -> None:
    await _expect(chat, ZONE)
    schedule = await chat.do(subscriptions.chat, chat.chat_id)
    await chat.say(messages.which_zone(schedule, region, isinstance(chat, PrivateChat)))


async def answers_prompt(chat: PrivateChat, text: str) -> bool:
    """Deal with a text that follows a question of the bot's; whether it was the answer."""
    if chat.prompt not in (TIME, ZONE) or len(text) > LONGEST_REPLY_TO_A_PROMPT:
        return False
    await (_answer_when if chat.prompt == TIME else _answer_where)(chat, text)
    return True


async def _answer_when(chat: PrivateChat, text: str) -> None:
    try:
        await subscribe(chat, to_keywords(text))
    except Invalid:
        if not await _is_a_move(chat, text):
            raise


async def _answer_where(chat: PrivateChat, text: str) -> None:
    guess = await chat.do(guess_zone, text)
    # `128` reads as a time, but is more likely a row, a column and a digit.
    is_doubtful = guess.clue in (Clue.MISSPELLING, Clue.NOTHING) or text.isdecimal()
    if not (is_doubtful and await _is_a_move(chat, text)):
        await _take_or_ask(chat, guess)


async def _is_a_move(chat: PrivateChat, text: str) -> bool:
    """They may have gone back to their puzzle without answering. If so, it is played."""
    try:
        await answers.answer(chat, text)
    except ClubError:
        return False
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

"""Everything that a player can send or tap in the private chat."""

from datetime import timedelta

from telegram import Message, Update

from bot.buttons import NotOurs, Press
from bot.chats import PrivateChat
from bot.commands import TypedCommand, typed_command
from bot.downloads import ONLY_TEXT
from bot.handlers import (
    account,
    admin_specials,
    announcements,
    answers,
    card_levels,
    championship_organising,
    channels,
    clocks,
    club,
    drills,
    duels,
    finish,
    hints,
    holidays,
    imports,
    leagues,
    members,
    play,
    printing,
    prompts,
    recap,
    results,
    reviews,
    rules,
    schedule,
    specials,
    talk,
    taps,
    time_attack,
    waiting,
    walkthroughs,
    week_plan,
)
from bot.private_commands import BY_NAME, BY_WORD, language, show_help
from bot.reply import Reply
from bot.said_commands import said_command
from service.club.core.errors import Invalid
from service.club.play.meanings import Talk
from service.text.phrases import Phrase

# Telegram also reports edits that change nothing, which must not bring an old command back.
TIME_TO_MEND_A_TYPO = timedelta(minutes=2)
TAKE_A_FILE = ("import", "special", "regenerate")


async def act(chat: PrivateChat, update: Update) -> None:
    if query := update.callback_query:
        await _press(chat, query.data or "")
    elif chat.message:
        try:
            await _read(chat, chat.message)
        except Talk as no_answer:
            await talk.reply(chat, no_answer.reason)


async def _read(chat: PrivateChat, message: Message) -> None:
    if message.sticker or message.animation or message.dice:
        await talk.reply(chat, talk.SMILE)
    elif message.document and not _is_for_a_command(message):
        await answers.answer_in_file(chat, message.document)
    elif text := message.text or message.caption:
        is_fresh = (message.edit_date or message.date) - message.date <= TIME_TO_MEND_A_TYPO
        await _read_text(chat, text, is_fresh)
    elif not message.edit_date:  # A live location is edited every few seconds.
        await talk.reply(chat, ONLY_TEXT)


def _is_for_a_command(file: Message) -> bool:
    typed = typed_command(file.caption or "")
    return typed is not None and typed.name in TAKE_A_FILE


async def _read_text(chat: PrivateChat, text: str, is_fresh: bool) -> None:
    typed = typed_command(text)
    said = typed or said_command(text)
    if said and (offer := hints.offer_agreed_to(chat, said.name)):
        await _press(chat, offer)
    elif typed:
        if is_fresh and not await drills.takes_command(chat, typed.name):
            await BY_NAME.get(typed.name, _unknown)(await prompts.dropped(chat), typed.arguments)
    elif await prompts.ask_about_number(chat, text) or await leagues.takes_name(chat, text):
        return
    elif said:
        if is_fresh and not await drills.takes_command(chat, said.name):
            await _obey(await prompts.dropped(chat), said)
    elif pleasantry := talk.pleasantry(text):
        if is_fresh:
            await talk.reply(chat, pleasantry)
    elif not (await schedule.answers_prompt(chat, text) or await drills.takes_text(chat, text)):
        await answers.answer(chat, text)


async def _obey(chat: PrivateChat, said: TypedCommand) -> None:
    try:
        await BY_WORD[said.name](chat, said.arguments)
    except Invalid:
        if not said.arguments:
            raise
        # "Top right is wrong" only begins like a command.
        await talk.reply(chat, Phrase("I did not understand that."))


async def _unknown(chat: PrivateChat, _: str) -> None:
    await chat.say(Reply(Phrase("I do not know that command. /help lists those I do.")))


BUTTONS: dict[str, Press] = {
    "help": show_help,
    "language": language,
    "recap": recap.switch,
    "attack": time_attack.press,
    "league": leagues.press,
    "championship": championship_organising.press,
    "members": members.press,
    "top": account.top,
    "duel": duels.press,
    **announcements.BUTTONS,
    **admin_specials.BUTTONS,
    **answers.BUTTONS,
    **card_levels.BUTTONS,
    **channels.BUTTONS,
    **clocks.BUTTONS,
    **club.BUTTONS,
    **drills.BUTTONS,
    **finish.BUTTONS,
    **hints.BUTTONS,
    **imports.BUTTONS,
    **holidays.BUTTONS,
    **play.BUTTONS,
    **printing.BUTTONS,
    **prompts.BUTTONS,
    **results.BUTTONS,
    **reviews.BUTTONS,
    **rules.BUTTONS,
    **schedule.BUTTONS,
    **specials.BUTTONS,
    **taps.BUTTONS,
    **waiting.BUTTONS,
    **walkthroughs.BUTTONS,
    **week_plan.BUTTONS,
}


async def _press(chat: PrivateChat, data: str) -> None:
    name, _, arguments = data.partition(":")
    try:
        await BUTTONS.get(name, play.today)(chat, arguments)
    except NotOurs:
        await play.today(chat)

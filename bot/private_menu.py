"""Everything that a player can send or tap in the private chat."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

from telegram import BotCommandScopeChat, Message, Update
from telegram.error import TelegramError

from bot.buttons import NotOurs, Press
from bot.chats import PrivateChat
from bot.commands import Command, TypedCommand, menu_of, typed_command
from bot.handlers import (
    account,
    admin,
    admission,
    answers,
    channels,
    clocks,
    duels,
    finish,
    hints,
    leagues,
    play,
    printing,
    prompts,
    recap,
    schedule,
    talk,
    taps,
    time_attack,
    walkthroughs,
    welcome,
)
from bot.markup import Html, lines, paragraphs
from bot.messages import account as account_messages
from bot.messages.days import today_button
from bot.reply import Reply
from bot.words import said_command
from service.club.core.errors import Invalid
from service.club.play.meanings import Talk
from service.club.players import players
from service.text.languages import find_language
from service.text.phrases import Phrase

# Telegram also reports edits that change nothing, which must not bring an old command back.
TIME_TO_MEND_A_TYPO = timedelta(minutes=2)


async def start(chat: PrivateChat, payload: str) -> None:
    await welcome.start(chat, payload)
    await _fit_menu(chat)


async def show_help(chat: PrivateChat, _: str) -> None:
    how = Html(
        "<b>How to play</b>\nStart a puzzle, then tap a box, a cell and a digit. Or type: "
        "<code>357</code> puts a 7 in row 3, column 5, and <code>350</code> erases it. A row, a "
        "whole grid or a file works too, and so do words like <code>undo</code> and "
        "<code>hint</code>. A wrong answer costs no time. You have until the end of the next day "
        "to finish."
    )
    commands = (command.described() for command in COMMANDS if not command.for_admins)
    await chat.say(Reply(paragraphs(how, lines(*commands)), [[today_button()]]))


async def language(chat: PrivateChat, name: str) -> None:
    if code := find_language(name):
        await chat.do(players.change, chat.player_id, language=code)
        chat = replace(chat, language_code=code)
        await _fit_menu(chat)
        await chat.say(Reply(account_messages.language_set(), [[today_button()]]))
    else:
        await chat.say(account_messages.languages())


async def _fit_menu(chat: PrivateChat) -> None:
    menu = menu_of(COMMANDS, chat.language_code, admin.is_admin(chat))
    with suppress(TelegramError):
        await chat.bot.set_my_commands(menu, BotCommandScopeChat(chat.chat_id))


COMMANDS: tuple[Command[PrivateChat], ...] = (
    Command("today", play.today, Phrase("Today's puzzles")),
    Command("play", play.play, Phrase("Start or continue a puzzle"), "medium", in_menu=False),
    Command("undo", taps.undo, Phrase("Take back your last move"), in_menu=False),
    Command("notes", taps.notes, Phrase("Turn notes on or off"), in_menu=False),
    Command("hint", hints.hint, Phrase("Learn the next step (+60 s)")),
    Command("check", hints.check, Phrase("Find your wrong entries (+60 s)"), in_menu=False),
    Command("pause", clocks.pause, Phrase("Stop the clock")),
    Command("resume", clocks.resume, Phrase("Show your board, and go on"), in_menu=False),
    Command("giveup", play.give_up, Phrase("Give up and see the solution")),
    Command(
        "explain",
        walkthroughs.explain,
        Phrase("Walk through a finished puzzle"),
        "hard yesterday",
        in_menu=False,
    ),
    Command("print", printing.print_out, Phrase("A puzzle as a PDF"), "hard", in_menu=False),
    Command("practice", play.start_practice, Phrase("An extra, unranked puzzle"), "easy 10"),
    Command("duel", duels.duel, Phrase("Challenge a friend"), "easy"),
    Command("attack", time_attack.attack, Phrase("As many minis as you can in five minutes")),
    Command("league", leagues.league, Phrase("A private board for your friends"), verbatim=True),
    Command("top", account.top, Phrase("The leaderboard")),
    Command("me", account.me, Phrase("Your streak, records and achievements")),
    Command(
        "name",
        account.name,
        Phrase("Change your name on the leaderboard"),
        verbatim=True,
        in_menu=False,
    ),
    Command("web", account.web, Phrase("Sign in on the web")),
    Command("subscribe", schedule.subscribe, Phrase("Get the puzzles every day"), "08:00"),
    Command(
        "remind",
        schedule.remind,
        Phrase("An evening reminder when your streak is at risk"),
        in_menu=False,
    ),
    Command("recap", recap.switch, Phrase("A look back at the week, each Monday"), in_menu=False),
    Command("unsubscribe", schedule.unsubscribe, Phrase("Stop the daily messages")),
    Command(
        "timezone",
        schedule.timezone,
        Phrase("Set the time zone"),
        "Berlin",
        verbatim=True,
        in_menu=False,
    ),
    Command("channel", channels.command, Phrase("Set up a channel of yours"), in_menu=False),
    Command("language", language, Phrase("Choose the language")),
    Command("help", show_help, Phrase("How to play")),
    Command("status", admin.status, Phrase("How the club is doing"), for_admins=True),
    Command(
        "regenerate",
        admin.regenerate,
        Phrase("Replace a daily puzzle"),
        for_admins=True,
        verbatim=True,
    ),
    Command(
        "invite",
        admission.invite,
        Phrase("Invite people to the club"),
        for_admins=True,
        verbatim=True,
    ),
)
BY_NAME = {command.name: command.execute for command in COMMANDS} | {"start": start}
BY_WORD: dict[str, Press] = {
    **BY_NAME,
    # The board names a hint's price, but nothing has named that of a check.
    "check": partial(hints.check, knows_the_price=False),
    "yes": talk.agree,
}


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
    elif message.document:
        await answers.answer_in_file(chat, message.document)
    elif text := message.text or message.caption:
        is_fresh = (message.edit_date or message.date) - message.date <= TIME_TO_MEND_A_TYPO
        await _read_text(chat, text, is_fresh)
    elif not message.edit_date:  # A live location is edited every few seconds.
        await talk.reply(chat, Phrase("I can only read text. Type or paste the grid's digits."))


async def _read_text(chat: PrivateChat, text: str, is_fresh: bool) -> None:
    typed = typed_command(text)
    said = typed or said_command(text)
    if said and (offer := hints.offer_agreed_to(chat, said.name)):
        await _press(chat, offer)
    elif typed:
        if is_fresh:
            await BY_NAME.get(typed.name, _unknown)(await prompts.dropped(chat), typed.arguments)
    elif await prompts.ask_about_number(chat, text) or await leagues.takes_name(chat, text):
        return
    elif said:
        if is_fresh:
            await _obey(await prompts.dropped(chat), said)
    elif pleasantry := talk.pleasantry(text):
        if is_fresh:
            await talk.reply(chat, pleasantry)
    elif not await schedule.answers_prompt(chat, text):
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
    "top": account.top,
    "duel": duels.press,
    **answers.BUTTONS,
    **clocks.BUTTONS,
    **finish.BUTTONS,
    **hints.BUTTONS,
    **play.BUTTONS,
    **printing.BUTTONS,
    **prompts.BUTTONS,
    **schedule.BUTTONS,
    **taps.BUTTONS,
    **walkthroughs.BUTTONS,
    **welcome.BUTTONS,
}


async def _press(chat: PrivateChat, data: str) -> None:
    name, _, arguments = data.partition(":")
    try:
        await BUTTONS.get(name, play.today)(chat, arguments)
    except NotOurs:
        await play.today(chat)

"""A group's commands, and the buttons with which its admins answer the bot's questions."""

from collections.abc import Awaitable, Callable

from bot.chats import AnyChat
from bot.commands import Command
from bot.handlers import card_levels, group, group_championships, group_options, recap, schedule
from bot.markup import lines, paragraphs
from bot.messages import groups as messages
from bot.reply import Reply
from service.text.phrases import Phrase


async def show_help(chat: AnyChat, _: str) -> None:
    commands = lines(*(command.described() for command in COMMANDS))
    await chat.say(
        Reply(paragraphs(messages.introduction(), commands), [[messages.private_button()]])
    )


COMMANDS: tuple[Command[AnyChat], ...] = (
    Command("today", group.today, Phrase("Today's puzzles")),
    Command("top", group.top, Phrase("This group's leaderboard")),
    Command("duel", group.duel, Phrase("Challenge anybody here"), "easy"),
    Command(
        "subscribe", schedule.subscribe, Phrase("Post the puzzles here every day"), "08:00", True
    ),
    Command(
        "levels", card_levels.command, Phrase("Choose the levels that are shown"), "easy hard", True
    ),
    Command("pin", group_options.pin, Phrase("Pin each day's post"), None, True),
    Command("story", group_options.story, Phrase("News of leads, streaks and winners"), None, True),
    Command("recap", recap.switch, Phrase("A look back at the week, each Monday"), None, True),
    Command("unsubscribe", schedule.unsubscribe, Phrase("Stop the daily messages"), None, True),
    Command("timezone", schedule.timezone, Phrase("Set the time zone"), "Berlin", True),
    Command("language", group_options.language, Phrase("Choose the language"), "zh-Hans", True),
    Command("help", show_help, Phrase("How to play")),
)
BY_NAME = {command.name: command for command in COMMANDS}
BY_NAME |= {"start": BY_NAME["help"], "play": BY_NAME["today"]}
# Not listed, since most clubs have none. Where there is one, the day's post has a button for it.
BY_NAME["championship"] = Command("championship", group_championships.command, Phrase("Standings"))
# For the club's own admins, and all that a members-only club obeys in a group it has not approved.
DECISIONS = {"approve": True, "unapprove": False}

ANSWERS: dict[str, Callable[[AnyChat, str], Awaitable[None]]] = {
    "subscribe": schedule.subscribe,
    "timezone": schedule.timezone,
    "where": schedule.ask_zone,
    "language": group_options.language,
    "levels": card_levels.command,
    "story": group_options.story,
}

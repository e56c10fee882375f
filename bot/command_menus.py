"""The command menus that Telegram shows, for each type of chat and each language."""

from telegram import (
    Bot,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeDefault,
)

from bot import group_commands, private_commands
from bot.commands import menu_of
from service.text.languages import SOURCE

# Telegram files menus under two-letter codes, so Traditional Chinese needs a menu for each chat.
MENU_LANGUAGES = {None: SOURCE, "zh": "zh-Hans"}


async def publish(bot: Bot) -> None:
    for code, language in MENU_LANGUAGES.items():
        for scope, menu in (
            (BotCommandScopeDefault(), menu_of(private_commands.COMMANDS, language, admin=False)),
            (
                BotCommandScopeAllGroupChats(),
                menu_of(group_commands.COMMANDS, language, admin=False),
            ),
            (
                BotCommandScopeAllChatAdministrators(),
                menu_of(group_commands.COMMANDS, language, admin=True),
            ),
        ):
            await bot.set_my_commands(menu, scope, code)

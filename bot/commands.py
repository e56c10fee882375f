"""What a command is, and how one is typed."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.chats import AnyChat
from bot.keywords import to_keywords
from bot.markup import Markup, dotted, words
from service.text.languages import translations
from service.text.phrases import Text

V = TypeVar("V", bound=AnyChat)


@dataclass(frozen=True)
class Command(Generic[V]):
    name: str
    run: Callable[[V, str], Awaitable[None]]
    purpose: Text
    example: str | None = None
    for_admins: bool = False
    verbatim: bool = False
    """Whether its arguments are the player's own words, such as a name."""
    in_menu: bool = True
    """/help lists the others, which buttons also lead to."""

    async def execute(self, chat: V, arguments: str) -> None:
        await self.run(chat, arguments if self.verbatim else to_keywords(arguments))

    def described(self) -> Markup:
        return dotted(words(f"/{self.name}", self.example), self.purpose)


def menu_of(commands: Sequence[Command[V]], language: str, admin: bool) -> list[tuple[str, str]]:
    return [
        (command.name, command.purpose.say(translations(language)))
        for command in commands
        if command.in_menu and (admin or not command.for_admins)
    ]


@dataclass(frozen=True)
class TypedCommand:
    name: str
    addressee: str
    arguments: str


def typed_command(text: str) -> TypedCommand | None:
    """`/Name@bot the rest`."""
    if not text.startswith("/"):
        return None
    word, *rest = text.split(maxsplit=1)
    name, _, addressee = word[1:].lower().partition("@")
    return TypedCommand(name, addressee, "".join(rest).strip())

"""A puzzle's own rules, to read again."""

from contextlib import suppress

from bot.buttons import Press, by_id
from bot.chats import PrivateChat
from bot.handlers.play import current_attempt
from bot.messages import rules as messages
from service.club.core.errors import NotFound
from service.club.play import attempts
from service.club.play.views import Attempt


async def attempt_with_rules(chat: PrivateChat) -> Attempt | None:
    """The one under way, if its rules are not just the usual ones."""
    with suppress(NotFound):
        attempt = await chat.do(attempts.look, chat.player_id, await current_attempt(chat))
        return attempt if messages.has_any(attempt) else None
    return None


async def _press(chat: PrivateChat, attempt_id: int) -> None:
    await chat.say(messages.in_full(await chat.do(attempts.look, chat.player_id, attempt_id)))


BUTTONS: dict[str, Press] = {"rules": by_id(_press)}

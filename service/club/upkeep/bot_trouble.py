"""What keeps a running bot from working, noted where the operator's other tools can see it."""

import json
from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import delete

from service.club.core import key_values
from service.club.core.club import Club
from service.club.core.key_values import Key
from service.club.core.tables import KeyValueRow
from service.club.upkeep.health import LONGEST_SILENCE
from service.text.phrases import Phrase, Text


class Kind(StrEnum):
    TOKEN = "token"
    WEBHOOK = "webhook"
    CONNECTION = "connection"


@dataclass(frozen=True)
class BotTrouble:
    kind: Kind
    cause: str = ""
    """In the words of Telegram, or of the network."""

    @property
    def words(self) -> Text:
        match self.kind:
            case Kind.TOKEN:
                return Phrase(
                    "Telegram rejected PUZZLEDAY_TELEGRAM_TOKEN. Copy it again from @BotFather."
                )
            case Kind.WEBHOOK:
                return Phrase(
                    "Telegram refused the webhook ({cause}). "
                    "If this lasts, check PUZZLEDAY_PUBLIC_URL and its DNS record.",
                    cause=self.cause,
                )
            case Kind.CONNECTION:
                return Phrase("The connection to Telegram fails ({cause}).", cause=self.cause)


def note(club: Club, trouble: BotTrouble) -> None:
    noted = json.dumps([trouble.kind, trouble.cause, club.now().timestamp()])
    key_values.remember(club, Key.BOT_TROUBLE, noted)


def clear(club: Club) -> None:
    with club.database.write() as session:
        session.execute(delete(KeyValueRow).filter_by(name=Key.BOT_TROUBLE))


def present(club: Club) -> BotTrouble | None:
    """A bot notes it at each try, so an old note is of one that has stopped."""
    if noted := key_values.recall(club, Key.BOT_TROUBLE):
        kind, cause, at = json.loads(noted)
        if abs(club.now().timestamp() - at) < LONGEST_SILENCE.total_seconds():
            return BotTrouble(Kind(kind), cause)
    return None

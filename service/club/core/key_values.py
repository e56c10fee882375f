"""Small facts that one process learns and another needs."""

from enum import StrEnum

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from service.club.core.club import Club
from service.club.core.tables import KeyValueRow
from service.db.database import upsert
from service.db.prepared import Prepared


class Key(StrEnum):
    BACKUP_BY_HAND = "backup_by_hand"
    BACKUPS = "backups"
    BOT_LINK = "bot_link"
    BOT_TROUBLE = "bot_trouble"
    DRAWN = "drawn"
    IDENTITY = "identity"
    LAST_BEHIND = "last_behind"
    MENDED = "mended"
    PICTURE = "picture"
    PRUNED_UP_TO = "pruned_up_to"
    PRUNING_HOUR = "pruning_hour"


def remember(club: Club, name: str, value: str) -> None:
    with club.database.write() as session:
        note(session, name, value)


def note(session: Session, name: str, value: str) -> bool:
    """Whether that was news."""
    changed = session.scalar(
        upsert(session, KeyValueRow)
        .values(name=name, value=value)
        .on_conflict_do_update(
            index_elements=["name"], set_={"value": value}, where=KeyValueRow.value != value
        )
        .returning(KeyValueRow.name)
    )
    return changed is not None


_RECALL = Prepared(select(KeyValueRow.value).filter_by(name=bindparam("key")))


def recall(club: Club, name: str) -> str | None:
    rows = club.database.fetch(_RECALL, key=name)
    return rows[0][0] if rows else None


def bot_link(club: Club) -> str | None:
    """None until the bot has run, and so learnt its own name."""
    return recall(club, Key.BOT_LINK)

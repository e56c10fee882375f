"""The levels that a chat's card shows. The others are still there to be played."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from service.club.calendar.week_plan import levels_offered
from service.club.core import identity
from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.club.core.identity import Identity
from service.club.messaging.chats import locked_chat
from service.club.messaging.tables import ChatRow
from service.db.prepared import Prepared
from service.text.phrases import Listing, Phrase


@dataclass(frozen=True)
class CardStyle:
    """What makes a day's card that of one club and one chat."""

    club: Identity = field(default_factory=Identity)
    levels: tuple[str, ...] = ()
    """Empty for all."""

    def misses(self, on_the_day: Collection[str]) -> bool:
        return bool(self.levels) and set(self.levels).isdisjoint(on_the_day)

    def shown(self, on_the_day: Collection[str]) -> set[str]:
        """A day that has none of the chosen levels shows all it has, so that a streak can go on."""
        return set(on_the_day).intersection(self.levels) or set(on_the_day)


@dataclass(frozen=True)
class Choice:
    offered: tuple[str, ...]
    """On any day of the week."""
    chosen: tuple[str, ...]
    """Empty for all. It may hold levels that the club has since dropped."""

    @property
    def shown(self) -> tuple[str, ...]:
        return tuple(level for level in self.offered if level in self.chosen) or self.offered


_CHOSEN = Prepared(select(ChatRow.levels).filter_by(id=bindparam("chat")))


def style(club: Club, chat_id: int, grid_level: str | None = None) -> CardStyle:
    """With a `grid_level`, the card stands in for that grid on a day that has none."""
    rows = club.database.fetch(_CHOSEN, chat=chat_id)
    return CardStyle(identity.current(club), _levels(grid_level or (rows[0][0] if rows else None)))


def with_all_levels(club: Club) -> CardStyle:
    return CardStyle(identity.current(club))


def choice(club: Club, chat_id: int) -> Choice:
    with club.database.read() as session:
        return _choice(session, club, session.get(ChatRow, chat_id) or ChatRow())


def choose(club: Club, chat_id: int, levels: Sequence[str]) -> Choice:
    """With none, the card shows all."""
    with club.database.write() as session:
        offered = require_offered(session, club, levels)
        return _store(locked_chat(session, chat_id), offered, levels or offered)


def switch(club: Club, chat_id: int, levels: Sequence[str], on: bool) -> Choice:
    with club.database.write() as session:
        offered, chat = require_offered(session, club, levels), locked_chat(session, chat_id)
        shown = set(_choice(session, club, chat).shown)
        return _store(chat, offered, shown.union(levels) if on else shown.difference(levels))


def require_offered(session: Session, club: Club, levels: Collection[str]) -> tuple[str, ...]:
    """Returns all that are."""
    offered = levels_offered(session, club)
    if not set(levels) <= set(offered):
        raise Invalid(Phrase("The daily line-up here is {levels}.", levels=Listing(offered)))
    return offered


def _store(chat: ChatRow, offered: tuple[str, ...], shown: Collection[str]) -> Choice:
    """To choose every level is to choose all, also those that the club adds later."""
    if not shown:
        raise Invalid(Phrase("A card needs at least one level."))
    chosen = tuple(level for level in offered if level in shown)
    chat.levels = None if chosen == offered else " ".join(chosen)
    return Choice(offered, _levels(chat.levels))


def _choice(session: Session, club: Club, chat: ChatRow) -> Choice:
    return Choice(levels_offered(session, club), _levels(chat.levels))


def _levels(stored: str | None) -> tuple[str, ...]:
    return tuple((stored or "").split())

"""How the club is doing: its workers, its queues and its supply of puzzles."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import ColumnElement, TextClause, false, func, select
from sqlalchemy.orm import Session

from service.club.calendar.days import ONE_DAY
from service.club.calendar.publish import days_filled
from service.club.core.club import Club
from service.club.messaging import outbox, replies
from service.club.messaging.reply_tables import ReplyRow
from service.club.messaging.tables import DeliveryRow, Fate, ScheduleRow, Topic, UpdateRow
from service.club.players.tables import PlayerRow
from service.club.progress.tables import IS_HELD, ResultRow
from service.club.upkeep import bot_trouble, daily_backups
from service.club.upkeep.bot_trouble import BotTrouble
from service.club.upkeep.daily_backups import Backups
from service.club.upkeep.health import Pulse, pulse
from service.db.base import Table

TROUBLES_SHOWN = 5
LOOKED_THROUGH = 1000


@dataclass(frozen=True)
class Trouble:
    why: str
    messages: int


@dataclass(frozen=True)
class Deliveries:
    subscribers: int
    waiting: int
    overdue: int
    sent: int
    """In the last 24 hours, as are those dropped."""
    dropped: int
    troubles: tuple[Trouble, ...]
    """The commonest, among the latest messages that were dropped or are to be tried again."""


@dataclass(frozen=True)
class Status:
    scheduler: Pulse
    bot: Pulse
    filled_until: date | None
    """The last of the days from today on that have their whole line-up."""
    players: int
    held: int
    deliveries: Deliveries
    updates_waiting: int
    replies_waiting: int
    """Those that Telegram could not take at once."""
    bot_trouble: BotTrouble | None
    backups: Backups


def status(club: Club) -> Status:
    now, overdue, trouble = club.now(), outbox.overdue(club), bot_trouble.present(club)
    scheduler, bot = pulse(club, "scheduler"), pulse(club, "bot")
    backups = daily_backups.present(club)
    with club.database.read() as session:
        return Status(
            scheduler=scheduler,
            bot=bot,
            filled_until=max(days_filled(session, club), default=None),
            players=_count(session, PlayerRow),
            held=_count(session, ResultRow, IS_HELD),
            deliveries=_deliveries(session, now, overdue),
            updates_waiting=_count(session, UpdateRow, UpdateRow.handled == false()),
            replies_waiting=_count(session, ReplyRow, replies.WAITING),
            bot_trouble=trouble,
            backups=backups,
        )


def _deliveries(session: Session, now: datetime, overdue: int) -> Deliveries:
    fate, lately = DeliveryRow.fate, DeliveryRow.due_at > now - ONE_DAY
    troubles = Counter(
        trouble
        for its_fate in (Fate.DROPPED, Fate.WAITING)
        for trouble in session.scalars(
            select(DeliveryRow.trouble)
            .where(fate == its_fate, lately)
            .order_by(DeliveryRow.due_at.desc())
            .limit(LOOKED_THROUGH)
        )
        if trouble
    )
    return Deliveries(
        subscribers=_count(session, ScheduleRow, ScheduleRow.topic == Topic.DAILY),
        waiting=_count(session, DeliveryRow, fate == Fate.WAITING),
        overdue=overdue,
        sent=_count(session, DeliveryRow, fate == Fate.SENT, lately),
        dropped=_count(session, DeliveryRow, fate == Fate.DROPPED, lately),
        troubles=tuple(Trouble(*each) for each in troubles.most_common(TROUBLES_SHOWN)),
    )


def _count(session: Session, table: type[Table], *where: ColumnElement[bool] | TextClause) -> int:
    return session.scalars(select(func.count()).select_from(table).where(*where)).one()

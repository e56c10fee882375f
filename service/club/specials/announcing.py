"""Tell each subscribed chat of a special, once, when it opens or else in that chat's morning."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.calendar.days import ONE_DAY, at_local
from service.club.calendar.special_tables import SpecialRow
from service.club.core.chores import Chore
from service.club.core.club import Club
from service.club.messaging import outbox
from service.club.messaging.chats import zone_of
from service.club.messaging.tables import ChatRow, ScheduleRow, Topic
from service.club.play.special_slots import SpecialLineup, find_lineups

NIGHTFALL, MORNING = time(22), time(8)
TIME_TO_PLAY = timedelta(hours=1)

_SUBSCRIBERS = (
    select(ChatRow.id).join_from(ChatRow, ScheduleRow).where(ScheduleRow.topic == Topic.DAILY)
)
_THEIR_ZONES = _SUBSCRIBERS.with_only_columns(ChatRow.timezone)


@dataclass(frozen=True)
class News:
    lineup: SpecialLineup
    at_night: bool
    """It could not wait for the morning, so it should make no sound."""


def chores(club: Club) -> Iterator[Chore]:
    now = club.now()
    is_open = (SpecialRow.opens_at <= now) & (SpecialRow.ends_at > now)
    untold = select(SpecialRow).where(is_open, ~SpecialRow.announced)

    def announce(club: Club) -> None:
        with club.database.write() as session:
            for special in session.scalars(untold.with_for_update(skip_locked=True)).all():
                _post(session, club, special, now)

    yield Chore(untold.with_only_columns(SpecialRow.id), announce)


def news(club: Club, special_id: int, chat_id: int, player_id: int | None) -> News | None:
    """None if it has been withdrawn, or the chat has unsubscribed, while the letter waited."""
    now = club.now()
    with club.database.read() as session:
        chat = session.execute(_THEIR_ZONES.where(ChatRow.id == chat_id)).first()
        found = find_lineups(session, [special_id], now, player_id)
    if chat is None or not found or found[0].ended:
        return None
    return News(found[0], _is_night(now.astimezone(zone_of(club, chat.timezone))))


def _post(session: Session, club: Club, special: SpecialRow, now: datetime) -> None:
    for timezone in session.scalars(_THEIR_ZONES.distinct()).all():
        chats = _SUBSCRIBERS.where(ChatRow.timezone == timezone)
        due = _due(now, zone_of(club, timezone), special.ends_at)
        outbox.post_to_all(session, chats, Topic.SPECIAL, str(special.id), special.ends_at, due)
    special.announced = True


def _due(now: datetime, zone: tzinfo, ends_at: datetime) -> datetime:
    local = now.astimezone(zone)
    if not _is_night(local):
        return now
    day = local.date() if local.time() < MORNING else local.date() + ONE_DAY
    morning = at_local(day, MORNING, zone)
    return morning if morning + TIME_TO_PLAY <= ends_at else now


def _is_night(local: datetime) -> bool:
    return not MORNING <= local.time() < NIGHTFALL

"""Who gets an announcement. The sender asks again about each chat when its turn comes."""

from sqlalchemy import ColumnElement, Select, func, select, true
from sqlalchemy.orm import Session

from service.club.core.club import Club
from service.club.core.errors import Invalid
from service.club.leagues.groups import Group
from service.club.leagues.tables import LeagueRow
from service.club.membership import statuses
from service.club.messaging.tables import ScheduleRow, Topic
from service.club.players.tables import PlayerRow
from service.db.base import is_id
from service.text.phrases import Phrase

NO_SUCH_GROUP = Phrase("The bot knows no such group, or the club has not approved it.")
_SUBSCRIBED = select(ScheduleRow.chat_id).where(ScheduleRow.topic == Topic.DAILY)


def groups(club: Club) -> tuple[Group, ...]:
    """The groups and channels that can be told something, subscribed or not."""
    found = select(LeagueRow).where(_is_heard(club)).order_by(LeagueRow.title, LeagueRow.id)
    with club.database.read() as session:
        rows = session.scalars(found)
        return tuple(Group(row.id, row.chat_id, row.title) for row in rows if row.chat_id)


def require_group(session: Session, club: Club, group_id: int | None) -> None:
    if group_id is not None and not (is_id(group_id) and size(session, club, group_id)):
        raise Invalid(NO_SUCH_GROUP)


def group_chats(club: Club, group_id: int | None) -> Select[int]:
    """That group's, or those of all that are subscribed."""
    if group_id is None:
        return _SUBSCRIBED.join(LeagueRow, LeagueRow.chat_id == ScheduleRow.chat_id).where(
            _is_heard(club)
        )
    chat_id = func.coalesce(LeagueRow.chat_id, 0)
    return select(chat_id).where(LeagueRow.id == group_id, _is_heard(club))


def private_chats(club: Club, after: int = 0) -> Select[int]:
    return _SUBSCRIBED.join(PlayerRow, PlayerRow.telegram_id == ScheduleRow.chat_id).where(
        ScheduleRow.chat_id > after,
        ~PlayerRow.banned,
        statuses.is_member(club) if club.members_only else true(),
    )


def size(session: Session, club: Club, group_id: int | None) -> int:
    people = count(session, private_chats(club)) if group_id is None else 0
    return people + count(session, group_chats(club, group_id))


def count(session: Session, chats: Select[int]) -> int:
    return session.scalars(select(func.count()).select_from(chats.subquery())).one()


def _is_heard(club: Club) -> ColumnElement[bool]:
    return LeagueRow.chat_id.is_not(None) & (LeagueRow.approved if club.members_only else true())

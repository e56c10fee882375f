"""What a group's admins have chosen: how much of a story it is told, and whether to pin."""

from dataclasses import dataclass

from sqlalchemy import update

from service.club.core.club import Club
from service.club.leagues.groups import Group, all_that
from service.club.leagues.tables import GroupRow
from service.club.leagues.tables import Story as Story


@dataclass(frozen=True)
class Setup:
    is_channel: bool
    story: Story
    pins: bool | None
    """None until an admin has chosen."""
    pinned_id: int | None


def setup(club: Club, group_id: int) -> Setup:
    with club.database.read() as session:
        row = session.get_one(GroupRow, group_id)
        return Setup(bool(row.is_channel), row.story, row.pins, row.pinned_id)


def choose_story(club: Club, group_id: int, story: Story) -> None:
    _change(club, group_id, story=story)


def choose_pins(club: Club, group_id: int, pins: bool | None) -> None:
    _change(club, group_id, pins=pins)


def note_pinned(club: Club, group_id: int, message_id: int | None) -> None:
    _change(club, group_id, pinned_id=message_id)


def of_unknown_kind(club: Club) -> tuple[Group, ...]:
    return all_that(club, GroupRow.is_channel.is_(None))


def note_channel(club: Club, group_id: int, is_channel: bool = True) -> None:
    _change(club, group_id, is_channel=is_channel)


def _change(club: Club, group_id: int, **changes: object) -> None:
    with club.database.write() as session:
        session.execute(update(GroupRow).filter_by(league_id=group_id).values(**changes))

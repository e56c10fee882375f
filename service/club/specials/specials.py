"""The specials as players find them. One that is to come, or is withdrawn, is not among them."""

from datetime import datetime

from sqlalchemy import Select, select

from service.club.boards import reading
from service.club.calendar.special_tables import SpecialRow
from service.club.calendar.specials import WITHDRAWN
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.core.paging import PAGE, Page, newest, page_of
from service.club.play.special_slots import SpecialLineup as SpecialLineup
from service.club.play.special_slots import find_lineups
from service.club.progress import board_list
from service.club.progress.puzzle_boards import PuzzleBoard
from service.db.base import is_id
from service.text.phrases import Phrase


def open_now(club: Club, player_id: int | None) -> list[SpecialLineup]:
    """With those that the player can still finish. The one that ends first comes first."""
    now = club.now()
    with club.database.read() as session:
        not_closed = _shown(now).where(SpecialRow.closes_at > now)
        found = find_lineups(session, not_closed, now, player_id)
    offered = (lineup for lineup in found if not lineup.ended or lineup.is_under_way)
    return sorted(offered, key=lambda lineup: lineup.special.ends_at)


def open_to_all(club: Club) -> list[SpecialLineup]:
    """`open_now` for a broadcast, whose chats share the answer."""
    return club.cache.shared(open_to_all, club.now(), lambda: open_now(club, None))


def page(
    club: Club, player_id: int | None, before: int | None = None, size: int = PAGE
) -> Page[SpecialLineup]:
    """Open and closed alike, the newest first."""
    now = club.now()
    with club.database.read() as session:
        some = newest(_shown(now), SpecialRow.id, before, size)
        return page_of(find_lineups(session, some, now, player_id), size)


def are_any(club: Club) -> bool:
    with club.database.glance() as connection:
        return connection.scalar(_shown(club.now()).limit(1)) is not None


def lineup(club: Club, special_id: int, player_id: int | None) -> SpecialLineup:
    now = club.now()
    with club.database.read() as session:
        found = find_lineups(session, [special_id], now, player_id) if is_id(special_id) else []
    if not found or now < found[0].special.opens_at:
        raise no_such_special()
    if found[0].special.withdrawn:
        raise NotFound(WITHDRAWN)
    return found[0]


def boards(club: Club, of: SpecialLineup, viewer_id: int | None, limit: int) -> list[PuzzleBoard]:
    """The top of each puzzle's board, in their order."""
    puzzles = [slot.puzzle for slot in of.slots]
    its_boards = [board_list.of_puzzle(puzzle.id) for puzzle in puzzles]
    with club.database.read() as session:
        pages = reading.pages(session.connection(), its_boards, viewer_id, limit)
    return [
        PuzzleBoard(**vars(top), puzzle=puzzle) for puzzle, top in zip(puzzles, pages, strict=True)
    ]


def no_such_special() -> NotFound:
    return NotFound(Phrase("There is no such special."))


def _shown(now: datetime) -> Select[int]:
    return select(SpecialRow.id).where(SpecialRow.opens_at <= now, ~SpecialRow.withdrawn)

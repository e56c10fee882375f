"""A league's boards: the club's own, among its members."""

from datetime import date

from sqlalchemy import Select, select

from service.club.core.club import Club
from service.club.leagues.leagues import find_league
from service.club.leagues.tables import MemberRow
from service.club.progress import period_boards, puzzle_boards
from service.club.progress.period_boards import Period, PeriodBoard
from service.club.progress.puzzle_boards import DayBoards


def day_boards(
    club: Club, league_id: int, viewer_id: int, limit: int, day: date | None = None
) -> DayBoards:
    with club.database.read() as session:
        members = members_of(find_league(session, league_id, viewer_id).id)
        return puzzle_boards.find_day_boards(session, club, day, viewer_id, limit, members)


def period_board(
    club: Club, league_id: int, viewer_id: int, period: Period, limit: int, day: date | None = None
) -> PeriodBoard:
    with club.database.read() as session:
        members = members_of(find_league(session, league_id, viewer_id).id)
        return period_boards.find_board(session, club, period, viewer_id, limit, None, day, members)


def members_of(league_id: int) -> Select[int]:
    return select(MemberRow.player_id).filter_by(league_id=league_id)

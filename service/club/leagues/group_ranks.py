"""Where a player's result stands in each of their groups."""

from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import aliased

from service.club.boards.board import HELD
from service.club.boards.tables import ScoreRow
from service.club.core.club import Club
from service.club.leagues.tables import LeagueRow, MemberRow
from service.club.progress import board_list


class GroupRank(NamedTuple):
    title: str
    rank: int
    solvers: int


def on_puzzle(club: Club, player_id: int, puzzle_id: int) -> tuple[GroupRank, ...]:
    """In one statement, the busiest group first. A result that is not ranked has none."""
    ranked = (ScoreRow.board == board_list.of_puzzle(puzzle_id).key) & (ScoreRow.score < HELD)
    best = select(func.min(ScoreRow.score)).where(ranked, ScoreRow.player_id == player_id)
    own_score, own_seat = best.correlate(None).scalar_subquery(), aliased(MemberRow)
    ranks = (
        select(LeagueRow.title, func.count().filter(ScoreRow.score < own_score) + 1, func.count())
        .join_from(own_seat, LeagueRow)
        .join(MemberRow, MemberRow.league_id == LeagueRow.id)
        .join(ScoreRow, (ScoreRow.player_id == MemberRow.player_id) & ranked)
        .where(own_seat.player_id == player_id, LeagueRow.chat_id.is_not(None))
        .where(own_score.is_not(None))
        .group_by(LeagueRow.id)
        .order_by(func.count().desc(), LeagueRow.id)
    )
    with club.database.glance() as connection:
        return tuple(map(GroupRank._make, connection.execute(ranks)))

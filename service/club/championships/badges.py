"""The champion's badge. The players are locked."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from service.club.boards.tables import ScoreRow
from service.club.championships.tables import ChampionRow
from service.club.progress import achievements
from service.club.progress.achievement_list import CHAMPION
from service.club.progress.tables import ChampionshipRow, FiguresRow
from service.club.progress.tallies import terms_of


def give(session: Session, player_ids: Collection[int], now: datetime) -> None:
    earned = ((each, CHAMPION.code) for each in sorted(_deserving(session, player_ids)))
    achievements.grant(session, earned, now)


def take_back(session: Session, player_ids: Collection[int]) -> None:
    """From those who have lost a title, unless another earns it."""
    for player_id in set(player_ids) - _deserving(session, player_ids):
        achievements.revoke(session, player_id, [CHAMPION.code])
        theirs = update(FiguresRow).filter_by(player_id=player_id)
        session.execute(theirs.values(version=FiguresRow.version + 1))


def _deserving(session: Session, player_ids: Collection[int]) -> set[int]:
    """Anybody can make a league and a championship for it, so there a title needs a rival."""
    titles = select(ChampionRow.player_id, ChampionshipRow).join_from(ChampionRow, ChampionshipRow)
    held = session.execute(titles.where(ChampionRow.player_id.in_(player_ids))).all()
    return {each for each, row in held if row.league_id is None or _has_a_rival(session, row, each)}


def _has_a_rival(session: Session, row: ChampionshipRow, player_id: int) -> bool:
    standing = select(ScoreRow.player_id).filter_by(board=terms_of(row).board().key)
    return session.scalar(standing.where(ScoreRow.player_id != player_id).limit(1)) is not None

"""Each player's best time attack, and the board of them: most grids first, then least time."""

from dataclasses import dataclass
from datetime import datetime
from math import ceil

from sqlalchemy import delete, select, union
from sqlalchemy.orm import Session

from service.club.boards import ranks, reading, scores
from service.club.boards.board import Board, Page
from service.club.boards.tables import ScoreRow
from service.club.core.chores import BATCH
from service.club.core.club import Club
from service.club.players.naming import in_words
from service.club.players.players import find_player, lock_players
from service.club.time_attack.tables import AttackBestRow
from service.text.phrases import Text

# More than the milliseconds of a run, so that no time makes up for a grid.
MERIT_OF_A_GRID = 1_000_000


@dataclass(frozen=True)
class Best:
    rank: int | None
    name: str | Text
    solved: int
    time_ms: int
    is_me: bool


def _best(rank: int | None, name: str | Text, merit: int, _: int, is_me: bool) -> Best:
    solved = ceil(merit / MERIT_OF_A_GRID)
    return Best(rank, name, solved, solved * MERIT_OF_A_GRID - merit, is_me)


BOARD = Board("time_attack", band_width=1000, show=_best, more_is_better=True)


def board(club: Club, viewer_id: int | None, limit: int, cursor: str | None = None) -> Page[Best]:
    with club.database.read() as session:
        [page] = reading.pages(session.connection(), [BOARD], viewer_id, limit, cursor)
        return page


def merit_of(solved: int, time_ms: int) -> int:
    return solved * MERIT_OF_A_GRID - time_ms


def best_merit(session: Session, player_id: int) -> int:
    return session.scalar(select(AttackBestRow.merit).filter_by(player_id=player_id)) or 0


def best_of(session: Session, player_id: int, coming: int = 0) -> Best | None:
    """`coming` is the merit of a run that is over, but still to be settled."""
    if merit := max(coming, best_merit(session, player_id)):
        rank, _ = ranks.place_of(session.connection(), BOARD, merit)
        return _best(rank, in_words(find_player(session, player_id).name), merit, 0, is_me=True)
    return None


def is_a_record(session: Session, player_id: int, merit: int, ended_at: datetime) -> bool:
    """A first run has none to beat, not even its own score from before a late answer."""
    best = session.get(AttackBestRow, player_id)
    return best is not None and best.set_at != ended_at and merit > best.merit


def offer(session: Session, player_id: int, solved: int, time_ms: int, at: datetime) -> bool:
    """Keep a score if it is the player's best, and say whether it is a new record."""
    merit = merit_of(solved, time_ms)
    if merit <= best_merit(session, player_id):
        return False
    new_record = is_a_record(session, player_id, merit, at)
    session.merge(
        AttackBestRow(player_id=player_id, solved=solved, time_ms=time_ms, merit=merit, set_at=at)
    )
    scores.replace(session, [player_id], [BOARD.key], [BOARD.score(player_id, merit)])
    return new_record


def forget(session: Session, player_id: int) -> None:
    session.execute(delete(AttackBestRow).filter_by(player_id=player_id))
    scores.replace(session, [player_id], [BOARD.key], [])


def recount(club: Club) -> None:
    """Make the board afresh from the bests."""
    listed = select(ScoreRow.player_id).filter_by(board=BOARD.key)
    with club.database.read() as session:
        player_ids = session.scalars(union(select(AttackBestRow.player_id), listed)).all()
    for start in range(0, len(player_ids), BATCH):
        with club.database.write() as session:
            locked = lock_players(session, player_ids[start : start + BATCH])
            bests = select(AttackBestRow).where(AttackBestRow.player_id.in_(locked))
            due = [BOARD.score(best.player_id, best.merit) for best in session.scalars(bests)]
            scores.replace(session, locked, [BOARD.key], due)

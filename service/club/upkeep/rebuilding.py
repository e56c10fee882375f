"""Work all that is derived out afresh, while the service runs."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from sqlalchemy import select, union

from service.club.boards import scores
from service.club.boards.tables import ScoreRow
from service.club.championships import crowning
from service.club.core.club import Club
from service.club.duels import duels
from service.club.progress.recounting import recount_each
from service.club.progress.tables import ResultRow
from service.club.ratings import rounds
from service.club.time_attack import attack_bests

# One adds up its share of the players while PostgreSQL stores the other's.
THREADS, SHARE = 2, 1000


def rebuild(club: Club) -> int:
    """Return for how many players. An achievement is added if it is due, but never taken away."""
    on_a_board = select(ScoreRow.player_id).where(ScoreRow.board != attack_bests.BOARD.key)
    with club.database.read() as session:
        player_ids = sorted(session.scalars(union(select(ResultRow.player_id), on_a_board)))
    shares = (player_ids[start : start + SHARE] for start in range(0, len(player_ids), SHARE))
    with ThreadPoolExecutor(THREADS) as threads:
        list(threads.map(partial(recount_each, club), shares))
    attack_bests.recount(club)
    rounds.recount(club)
    duels.restore_achievements(club)
    crowning.restore(club)
    with club.database.write() as session:
        scores.recount(session)
    return len(player_ids)

"""Write to the boards. Whoever changes a player's scores has locked the player."""

from collections import Counter
from collections.abc import Collection, Iterable

from sqlalchemy import (
    Connection,
    Dialect,
    bindparam,
    delete,
    func,
    insert,
    literal,
    or_,
    select,
    update,
)
from sqlalchemy.orm import Session

from service.club.boards.board import ALL_RANKED, HELD, Score
from service.club.boards.tables import BandRow, ScoreRow
from service.db.database import leave_for_last, lock_table
from service.db.driver import Bound
from service.db.prepared import Prepared, Upsert, run_all

KEY = ("player_id", "board", "entry")
Move = tuple[str, int, int]
"""A board, a band, and by how many its scores change."""

_PUT = Upsert(ScoreRow, "score", "band", "detail")
_DROP = Prepared(delete(ScoreRow).filter_by(**{name: bindparam(name) for name in KEY}))
_COUNT = Upsert(BandRow, "scores", adding=True)


def change(session: Session, before: Iterable[Score], after: Iterable[Score]) -> None:
    """The stored rows `before` give way to those `after`."""
    old, new = set(before), set(after)
    going, coming = old - new, new - old
    connection = session.connection()
    _PUT.run(connection, sorted(coming))
    replaced = {score[: len(KEY)] for score in coming}
    dropped = (score for score in going if score[: len(KEY)] not in replaced)
    run_all(connection, (_DROP.bind(connection.dialect, **score._asdict()) for score in dropped))
    _count(session, going, -1)
    _count(session, coming, 1)


def gains(dialect: Dialect, before: Iterable[Score], after: Iterable[Score]) -> list[Bound]:
    """`change` as the last statements of a transaction, where no row leaves its board."""
    old, new = set(before), set(after)
    moves = [*_moves(old - new, -1), *_moves(new - old, 1)]
    return [*_PUT.bind(dialect, sorted(new - old)), *_COUNT.bind(dialect, _net(moves))]


def replace(
    session: Session, player_ids: Collection[int], keys: Iterable[str], scores: Iterable[Score]
) -> None:
    """These become all that the players have on the boards whose keys begin in those ways."""
    stored = select(ScoreRow.__table__).where(
        ScoreRow.player_id.in_(player_ids), or_(*map(ScoreRow.board.startswith, keys))
    )
    change(session, map(Score._make, session.connection().execute(stored).all()), scores)


def hand_over(session: Session, from_id: int, to_id: int, key: str) -> None:
    """For the boards whose keys begin so, on which a row does not depend on whose it is."""
    theirs = update(ScoreRow).filter_by(player_id=from_id).where(ScoreRow.board.startswith(key))
    session.connection().execute(theirs.values(player_id=to_id))


def remove_player(session: Session, player_id: int) -> None:
    """Call this before a player is deleted, or the ranks below theirs would still count them."""
    theirs = delete(ScoreRow).filter_by(player_id=player_id).returning(ScoreRow.__table__)
    _count(session, map(Score._make, session.connection().execute(theirs).all()), -1)


def remove_boards(session: Session, keys: Collection[str]) -> None:
    for table in (ScoreRow, BandRow):
        for key in sorted(keys):
            session.connection().execute(delete(table).filter_by(board=key))


def recount(session: Session) -> None:
    """Make the bands afresh from the scores."""
    lock_table(session, BandRow)
    session.execute(delete(BandRow))
    band = (ScoreRow.board, ScoreRow.band)
    each = select(*band, func.count()).group_by(*band)
    summed = select(BandRow.board, literal(ALL_RANKED), func.sum(BandRow.scores))
    for counted in (each, summed.where(BandRow.band < HELD).group_by(BandRow.board)):
        session.execute(insert(BandRow).from_select(["board", "band", "scores"], counted))


def _count(session: Session, scores: Iterable[Score], by: int) -> None:
    leave_for_last(session, _move_bands, _moves(scores, by))


def _moves(scores: Iterable[Score], by: int) -> list[Move]:
    return [(score.board, score.band, by) for score in scores]


def _move_bands(connection: Connection, moves: list[Move]) -> None:
    _COUNT.run(connection, _net(moves))


def _net(moves: list[Move]) -> list[Move]:
    net: Counter[tuple[str, int]] = Counter()
    for board, band, by in moves:
        net[board, band] += by
        net[board, ALL_RANKED] += by * (band < HELD)
    # In one order for everybody, or two transactions could each wait for the other's row.
    return sorted((*band, by) for band, by in net.items() if by)

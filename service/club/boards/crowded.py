"""The first page of a crowded board, which each process keeps for a second."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Generic

from sqlalchemy import Connection, bindparam

from service.club.boards import ranks
from service.club.boards.board import HELD, Board, E, Page
from service.club.boards.reading import NAMED_SCORES, Named
from service.club.boards.tables import ScoreRow
from service.db.database import Database
from service.db.prepared import Prepared

CROWDED = 1000

_OWN = Prepared(
    NAMED_SCORES.add_columns(ranks.better_in_band(ScoreRow.board, ScoreRow.band, ScoreRow.score))
    .where(ScoreRow.player_id == bindparam("player_id"), ScoreRow.board == bindparam("board"))
    .order_by(ScoreRow.entry)
)


@dataclass(frozen=True)
class KeptPage(Generic[E]):
    board: Board[E]
    page: Page[E]
    """As a stranger sees it."""
    bands: list[int]
    scores_before: list[int]
    """For each band, and one more for all of them."""

    @classmethod
    def of(cls, connection: Connection, board: Board[E], page: Page[E]) -> "KeptPage[E]":
        bands = ranks.bands_of(connection, board)
        running = accumulate((scores for _, scores in bands), initial=0)
        return cls(board, page, [band for band, _ in bands], list(running))

    def seen_by(self, database: Database, viewer_id: int) -> Page[E] | None:
        """With the viewer's row, read afresh. None if that row could belong on the page itself."""
        rows = database.fetch(_OWN, player_id=viewer_id, board=self.board.key)
        if not rows:
            return self.page
        own, page = Named.of(rows[0]), self.page
        ahead = self.scores_before[bisect_left(self.bands, own.row.band)] + own.figure
        if ahead < len(page.entries) or own.row.score >= HELD:
            return None
        me = own.shown(self.board, ahead + 1, page.company.seen_by(viewer_id))
        return replace(page, total=max(page.total, ahead + 1), me=me)

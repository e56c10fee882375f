"""Read boards: a page of each with the viewer's own row, for everybody or among some members."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, Text, bindparam, literal, select, tuple_, union_all

from service.club.boards import ranks
from service.club.boards.board import HELD, TOP, Board, E, Page, Score, value_of
from service.club.boards.tables import ScoreRow
from service.club.players.naming import PERSON, Company, Person
from service.club.players.tables import PlayerRow
from service.db.base import Integer64
from service.db.prepared import Prepared

LONGEST_PAGE = 100

NAMED_SCORES = select(ScoreRow.__table__, *PERSON).join(PlayerRow)


class Named(NamedTuple):
    """A row of `NAMED_SCORES`, and the figure that a query has added to it."""

    row: Score
    person: Person
    figure: int

    @classmethod
    def of(cls, columns: Sequence[Any]) -> "Named":
        split = len(Score._fields)
        return cls(Score._make(columns[:split]), Person._make(columns[split:-1]), columns[-1])

    def shown(self, board: Board[E], rank: int, company: Company) -> E:
        row, name = self.row, company.name_of(self.person)
        is_me = row.player_id == company.viewer_id
        return board.show(
            rank if row.score < HELD else None, name, value_of(row.score), row.detail, is_me
        )


def pages(
    connection: Connection,
    boards: Sequence[Board[E]],
    viewer_id: int | None,
    limit: int,
    cursor: str | None = None,
    members: Select[int] | None = None,
) -> list[Page[E]]:
    """In two statements, however many boards there are. `members` are the ids of some players."""
    if not boards:
        return []
    if members is not None:
        return _among(connection, boards, viewer_id, limit, members)
    score, entry = boards[0].read_cursor(cursor) if cursor else TOP
    found = defaultdict(list)
    for columns in _tops(len(boards)).run(
        connection, score=score, entry=entry, limit=limit + 1, **_keys(boards)
    ):
        named = Named.of(columns)
        found[named.row.board].append(named)
    own = {each.row.board: each for each in reversed(own_rows(connection, boards, viewer_id))}
    for rows in found.values():
        rows.sort(key=_order)
    company = Company((each.person for rows in found.values() for each in rows[:limit]), viewer_id)

    def page(board: Board[E]) -> Page[E]:
        rows, mine = found[board.key], own.get(board.key)
        shown = [each.row for each in rows[:limit]]
        if cursor:
            places = ranks.further_down(connection, shown)
            total = connection.scalars(select(ranks.total(literal(board.key)))).one()
        else:
            places = ranks.from_the_top([row.score for row in shown])
            total = rows[0].figure if rows else 0
        return Page(
            total,
            tuple(each.shown(board, at, company) for each, at in zip(rows, places, strict=False)),
            mine and mine.shown(board, mine.figure, company),
            board.cursor_after(shown[-1]) if len(rows) > limit else None,
            company,
        )

    return [page(board) for board in boards]


def own_rows(
    connection: Connection, boards: Collection[Board[Any]], player_id: int | None
) -> list[Named]:
    """A player's rows on these boards, the best first, each with its rank as the figure."""
    if player_id is None or not boards:
        return []
    rows = _own(len(boards)).run(connection, player_id=player_id, **_keys(boards))
    return sorted(map(Named.of, rows), key=_order)


def _among(
    connection: Connection,
    boards: Sequence[Board[E]],
    viewer_id: int | None,
    limit: int,
    members: Select[int],
) -> list[Page[E]]:
    """Ranked rows only. They are looked up member by member, so the club's size costs nothing."""
    theirs = select(ScoreRow.__table__).where(
        ScoreRow.player_id.in_(members), ScoreRow.board.in_([board.key for board in boards])
    )
    found = defaultdict(list)
    for row in map(Score._make, connection.execute(theirs).all()):
        if row.score < HELD:
            found[row.board].append(row)
    shown = {}
    for key, rows in found.items():
        rows.sort(key=lambda row: (row.score, row.entry))
        ranked = list(zip(rows, ranks.from_the_top([row.score for row in rows]), strict=True))
        shown[key] = ranked[:limit] + [each for each in ranked if each[0].player_id == viewer_id]
    player_ids = {row.player_id for ranked in shown.values() for row, _ in ranked}
    named = select(*PERSON).where(PlayerRow.id.in_(player_ids))
    people = {each.id: Person._make(each) for each in connection.execute(named)}
    company = Company(people.values(), viewer_id)

    def page(board: Board[E]) -> Page[E]:
        total = len(found[board.key])
        entries = tuple(
            Named(row, people[row.player_id], rank).shown(board, rank, company)
            for row, rank in shown.get(board.key, ())
        )
        top = min(limit, total)
        return Page(total, entries[:top], next(iter(entries[top:]), None), None, company)

    return [page(board) for board in boards]


def _order(named: Named) -> tuple[int, int]:
    return named.row.score, named.row.entry


def _keys(boards: Collection[Board[Any]]) -> dict[str, str]:
    return {f"board{number}": board.key for number, board in enumerate(boards)}


def _key(number: int) -> ranks.Key:
    return bindparam(f"board{number}", type_=Text)


@cache
def _tops(boards: int) -> Prepared:
    order = (ScoreRow.score, ScoreRow.entry)
    last_seen = tuple_(*(bindparam(column.key, type_=Integer64) for column in order))
    tops = (
        NAMED_SCORES.add_columns(ranks.total(key))
        .where(ScoreRow.board == key, tuple_(*order) > last_seen)
        .order_by(*order)
        .limit(bindparam("limit", type_=Integer64))
        for key in map(_key, range(boards))
    )
    return Prepared(union_all(*(select(top.subquery()) for top in tops)))


@cache
def _own(boards: int) -> Prepared:
    return Prepared(
        NAMED_SCORES.add_columns(ranks.rank(ScoreRow.board, ScoreRow.band, ScoreRow.score)).where(
            ScoreRow.player_id == bindparam("player_id"),
            ScoreRow.board.in_([_key(number) for number in range(boards)]),
        )
    )

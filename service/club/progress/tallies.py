"""Keep players' totals on the championships' boards. The players are locked.

A solve adds its mark to the `Tally` in the player's running figures, and so takes no statement of
its own. Every other change derives the tally afresh from the results.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from functools import reduce
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Label,
    Select,
    SQLColumnExpression,
    Text,
    bindparam,
    cast,
    delete,
    exists,
    func,
    select,
    union_all,
    update,
)
from sqlalchemy.orm import Session

from service.club.boards import scores
from service.club.boards.board import Score
from service.club.boards.tables import ScoreRow
from service.club.calendar.tables import DayRow, PuzzleRow
from service.club.progress.figures import Solve
from service.club.progress.marks import KIND_OF_KEY, Terms, championship_of, mark_for
from service.club.progress.standing import Standing
from service.club.progress.tables import ChampionshipRow, EntrantRow, FiguresRow, ResultRow
from service.db.prepared import Upsert
from service.puzzles.catalogue import LEVELS

Tally = dict[str, Any]
"""Plain JSON: the `marks` that may yet count, and the `scores` that they have put on boards."""

OF_THE_CLUB = ChampionshipRow.league_id.is_(None)

_TERMS = [getattr(ChampionshipRow, name) for name in Terms._fields]
_ENTER = Upsert(EntrantRow)
_STORE = Upsert(FiguresRow, "version", "figures")


def _described(division: SQLColumnExpression[int]) -> Label[str]:
    words: list[ColumnElement[str]] = [cast(column, Text) for column in (division, *_TERMS)]
    return reduce(lambda text, word: text + " " + word, words).label("entry")


_OWN = EntrantRow.player_id == bindparam("player_id")
_PLACED = select(EntrantRow.division).where(_OWN, EntrantRow.championship_id == ChampionshipRow.id)
_OPEN = union_all(
    select(_described(func.coalesce(_PLACED.scalar_subquery(), ChampionshipRow.divisions))).where(
        OF_THE_CLUB, ~ChampionshipRow.settled
    ),
    select(_described(EntrantRow.division))
    .join_from(EntrantRow, ChampionshipRow)
    .where(_OWN, ~OF_THE_CLUB, ~ChampionshipRow.settled),
).subquery()
ENTERED = select(func.aggregate_strings(_OPEN.c.entry, ";")).scalar_subquery()
"""A column for the query that reads an attempt: the unsettled championships of its player."""


class Added(NamedTuple):
    tally: Tally
    before: list[Score]
    after: list[Score]


def add(tally: Tally, entered: str | None, solve: Solve) -> Added:
    """`entered` is the value of `ENTERED`."""
    if not entered:
        return Added({}, [], [])
    divisions = {
        Terms.read(*terms): int(division) for division, *terms in map(str.split, entered.split(";"))
    }
    day = solve.streak_day if solve.standing is Standing.RANKED else None
    concerned = [terms for terms in divisions if day and terms.covers(day, solve.level)]
    if day is None or not concerned:
        return Added(tally, [], [])
    marks = tally.get("marks", {})
    _note(marks, day, solve.level, solve.score_ms)
    stored = [Score(*row) for row in tally.get("scores", ())]
    before = _of(concerned, stored)
    after = [
        score
        for terms in concerned
        for score in terms.scores(solve.player_id, divisions[terms], marks)
    ]
    return Added(_kept(divisions, marks, {*stored} - {*before} | {*after}), before, after)


def derive(session: Session, player_ids: Collection[int], settled_too: bool) -> dict[int, Tally]:
    """Put the players' boards right, and return the tallies that their figures must now hold."""
    entries, settled = _entries(session, player_ids)
    spared = set() if settled_too else settled
    wanted = {terms for theirs in entries.values() for terms in theirs if terms.id not in spared}
    marks = marks_of(session, player_ids, wanted)
    tallies, due = {}, set[Score]()
    for player_id, divisions in entries.items():
        theirs = [
            score
            for terms in wanted.intersection(divisions)
            for score in terms.scores(player_id, divisions[terms], marks[player_id])
        ]
        unsettled = [terms for terms in divisions if terms.id not in settled]
        tallies[player_id] = _kept(unsettled, marks[player_id], theirs)
        due.update(theirs)
    on_boards = select(ScoreRow.__table__).where(
        ScoreRow.player_id.in_(player_ids), ScoreRow.board.startswith(KIND_OF_KEY)
    )
    rows = map(Score._make, session.connection().execute(on_boards).all())
    stored = {score for score in rows if championship_of(score.board) not in spared}
    settle_again(session, {championship_of(score.board) for score in stored ^ due})
    scores.change(session, stored, due)
    return tallies


def retally(session: Session, player_ids: Collection[int], settled_too: bool = False) -> None:
    """For a change to what the players have entered, and not to their results."""
    session.flush()
    tallies, connection = derive(session, player_ids, settled_too), session.connection()
    theirs = select(FiguresRow.__table__).where(FiguresRow.player_id.in_(player_ids))
    stored = {player_id: rest for player_id, *rest in connection.execute(theirs)}
    rows = []
    for player_id, tally in tallies.items():
        version, figures = stored.get(player_id, (0, {}))
        # A new version also sends a solve that is under way back to read the terms again.
        rows.append(
            (player_id, version + 1, None if figures is None else figures | {"tally": tally})
        )
    _STORE.run(connection, rows)


def enter(session: Session, league_id: int, player_id: int) -> None:
    """A new member stands in the league's championships at once, with their earlier results."""
    if running := session.scalars(_unsettled_of(league_id)).all():
        _ENTER.run(session.connection(), [(player_id, each, 1) for each in running])
        retally(session, [player_id])


def withdraw(session: Session, league_id: int, player_id: int) -> None:
    """One who leaves stays in the standings of those that are settled."""
    theirs = delete(EntrantRow).filter_by(player_id=player_id).returning(EntrantRow.player_id)
    if session.scalar(theirs.where(EntrantRow.championship_id.in_(_unsettled_of(league_id)))):
        retally(session, [player_id])


def count_again(session: Session, league_id: int) -> None:
    """For a league that has gained many members at once."""
    running = update(ChampionshipRow).filter_by(league_id=league_id, settled=False)
    session.execute(running.values(counted_up_to=0))


def settle_again(session: Session, championship_ids: Iterable[int]) -> None:
    """Until its last day is over, nothing can be settling one, so its row need not be locked."""
    is_over = exists().where(
        DayRow.day > ChampionshipRow.last_day, DayRow.published_at.is_not(None)
    )
    for each in sorted(championship_ids):
        due = update(ChampionshipRow).filter_by(id=each).where(ChampionshipRow.settled | is_over)
        session.connection().execute(due.values(to_settle=ChampionshipRow.to_settle + 1))


def terms_of(row: ChampionshipRow) -> Terms:
    return Terms.read(*(str(getattr(row, name)) for name in Terms._fields))


def marks_of(
    session: Session, player_ids: Collection[int], championships: Collection[Terms]
) -> defaultdict[int, dict[str, dict[str, int]]]:
    """Each player's, from their ranked dailies at these championships' levels and times."""
    marks = defaultdict[int, dict[str, dict[str, int]]](dict)
    if not championships:
        return marks
    solves = select(ResultRow.player_id, ResultRow.streak_day, PuzzleRow.level, ResultRow.score_ms)
    counting = solves.join_from(ResultRow, PuzzleRow).where(
        ResultRow.player_id.in_(player_ids),
        ResultRow.streak_day >= min(terms.first_day for terms in championships),
        ResultRow.streak_day <= max(terms.last_day for terms in championships),
        ResultRow.standing == Standing.RANKED,
    )
    levels = {level for terms in championships for level in terms.levels}
    for player_id, day, level, score_ms in session.connection().execute(counting):
        if day and level in levels:
            _note(marks[player_id], day, level, score_ms)
    return marks


def _note(marks: dict[str, dict[str, int]], day: date, level: str, score_ms: int) -> None:
    """Of a puzzle and its replacement, only the better result counts."""
    levels = marks.setdefault(str(day), {})
    levels[level] = max(levels.get(level, 0), mark_for(LEVELS[level], score_ms))


def _kept(unsettled: Collection[Terms], marks: dict[str, Any], rows: Iterable[Score]) -> Tally:
    """Only what a later solve can need, so that the figures do not grow."""
    since = str(min((terms.first_day for terms in unsettled), default=date.max))
    recent = {day: levels for day, levels in marks.items() if day >= since}
    return {"marks": recent, "scores": sorted(_of(unsettled, rows))} if recent else {}


def _of(championships: Iterable[Terms], rows: Iterable[Score]) -> list[Score]:
    ids = {terms.id for terms in championships}
    return [score for score in rows if championship_of(score.board) in ids]


def _entries(
    session: Session, player_ids: Collection[int]
) -> tuple[dict[int, dict[Terms, int]], set[int]]:
    """Each player's championships, with their division in each; and which of these are settled."""
    entered = select(EntrantRow.__table__).where(EntrantRow.player_id.in_(player_ids))
    their_ids = entered.with_only_columns(EntrantRow.championship_id)
    found = select(ChampionshipRow).where(OF_THE_CLUB | ChampionshipRow.id.in_(their_ids))
    rows = session.scalars(found).all()
    terms = {row.id: terms_of(row) for row in rows}
    open_to_all = {terms[row.id]: row.divisions for row in rows if row.league_id is None}
    entries = {player_id: dict(open_to_all) for player_id in player_ids}
    for player_id, championship_id, division in session.execute(entered) if rows else ():
        entries[player_id][terms[championship_id]] = division
    return entries, {row.id for row in rows if row.settled}


def _unsettled_of(league_id: int) -> Select[int]:
    return select(ChampionshipRow.id).filter_by(league_id=league_id, settled=False)

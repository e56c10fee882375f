"""Derive players' figures, scores and achievements afresh from all of their results.

A solve does without this. It follows every other change to a result, and the players are locked.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import chain

from sqlalchemy import func, intersect, select
from sqlalchemy.orm import Session

from service.club.attempts.tables import AttemptRow
from service.club.boards import scores
from service.club.calendar.tables import DayRow, PuzzleRow
from service.club.core.club import Club
from service.club.players.players import lock_players
from service.club.progress import achievements, board_list, own_times, tallies
from service.club.progress.achievement_list import reached
from service.club.progress.figures import Figures, Solve
from service.club.progress.standing import Standing
from service.club.progress.streaks import BindingDays
from service.club.progress.tables import FiguresRow, ResultRow
from service.db.prepared import Upsert

# So that no solve has long to wait behind a recount of many players.
RESULTS_A_TRANSACTION = 1000

_SOLVES = (
    select(
        ResultRow.attempt_id,
        ResultRow.player_id,
        ResultRow.puzzle_id,
        ResultRow.standing,
        ResultRow.elapsed_ms,
        ResultRow.score_ms,
        ResultRow.points,
        ResultRow.podium,
        ResultRow.streak_day,
        ResultRow.timed_level,
        AttemptRow.hints_taken,
        AttemptRow.wrong_answers,
        AttemptRow.progress,
        PuzzleRow.level,
        PuzzleRow.par,
        PuzzleRow.techniques,
        DayRow.levels,
    )
    .join(AttemptRow, AttemptRow.id == ResultRow.attempt_id)
    .join(PuzzleRow, PuzzleRow.id == ResultRow.puzzle_id)
    .outerjoin(DayRow, DayRow.day == PuzzleRow.day)
)
_STORE = Upsert(FiguresRow, "version", "figures")


def recount(session: Session, club: Club, player_ids: Collection[int]) -> dict[int, set[str]]:
    """Returns the achievements that each one's results bear out. None is taken away."""
    session.flush()
    connection, histories = session.connection(), defaultdict(list)
    theirs = _SOLVES.where(ResultRow.player_id.in_(player_ids))
    for solve in map(Solve._make, connection.execute(theirs).all()):
        histories[solve.player_id].append(solve)
    stored = select(FiguresRow.player_id, FiguresRow.version)
    versions = dict(connection.execute(stored.where(FiguresRow.player_id.in_(player_ids))).all())
    days = (solve.streak_day for history in histories.values() for solve in history)
    binding = BindingDays.since(session, min(filter(None, days), default=date.max))

    tally_of = tallies.derive(session, player_ids, settled_too=True)

    rows, due, borne_out = [], [], {player_id: set[str]() for player_id in player_ids}
    for player_id, history in histories.items():
        figures, measured = _add_up(history)
        streak = binding.runs(figures.solved_days)
        figures.tally, figures.longest_broken = tally_of[player_id], streak.longest_broken
        borne_out[player_id] = reached(measured | {"streak": streak.secured})
        rows.append((player_id, versions.get(player_id, 0) + 1, figures.to_store()))
        due += figures.scores(player_id, streak.current)
        due += (solve.score for solve in history if solve.is_on_its_board)
    _STORE.run(connection, rows)
    own_times.mark(connection, chain(*histories.values()))
    scores.replace(session, player_ids, board_list.KINDS_OF_KEY, due)
    earned = ((player_id, code) for player_id, codes in borne_out.items() for code in codes)
    achievements.grant(session, earned, club.now())
    return borne_out


def recount_each(club: Club, player_ids: Sequence[int]) -> None:
    """A few players in each transaction."""
    for batch in _batches(club, player_ids):
        with club.database.write() as session:
            recount(session, club, lock_players(session, batch))


def figures_of(session: Session, player_id: int) -> Figures:
    if stored := session.scalar(select(FiguresRow.figures).filter_by(player_id=player_id)):
        return Figures(**stored)
    history = session.connection().execute(_SOLVES.where(ResultRow.player_id == player_id))
    figures, _ = _add_up(map(Solve._make, history))
    solved = figures.solved_days
    binding = BindingDays.since(session, min(solved, default=date.max))
    figures.longest_broken = binding.runs(solved).longest_broken
    return figures


def note_broken_streaks(session: Session, lengths: Mapping[int, int]) -> None:
    """By player. This much the figures can take in without a recount."""
    connection = session.connection()
    theirs = select(FiguresRow.__table__).where(FiguresRow.player_id.in_(lengths))
    rows = []
    for player_id, version, figures in connection.execute(theirs).all():
        if figures is not None:
            figures["longest_broken"] = max(Figures(**figures).longest_broken, lengths[player_id])
        rows.append((player_id, version + 1, figures))
    _STORE.run(connection, rows)


def points_in_common(
    session: Session, player_ids: Collection[int], but_for: Collection[int]
) -> int:
    """How many fewer points they would have as one player, leaving these attempts aside."""

    def points_of(solves: Iterable[Solve]) -> int:
        return _add_up(solves)[0].points.get(board_list.ALL_TIME.key, 0)

    # Only on a day that they share, so that the cost does not grow with one long history.
    days = (select(ResultRow.streak_day).filter_by(player_id=each) for each in player_ids)
    shared = _SOLVES.where(
        ResultRow.player_id.in_(player_ids),
        ResultRow.streak_day.in_(intersect(*days)),
        ResultRow.attempt_id.not_in(but_for),
    )
    solves = list(map(Solve._make, session.connection().execute(shared)))
    apart = (points_of(solve for solve in solves if solve.player_id == each) for each in player_ids)
    return sum(apart) - points_of(solves)


def _add_up(history: Iterable[Solve]) -> tuple[Figures, dict[str, int]]:
    figures, measured, puzzle_ids = Figures(), dict[str, int](), set[int]()
    for solve in history:
        if solve.standing is not Standing.VOID:
            puzzle_ids.add(solve.puzzle_id)
        measured |= {name: value for name, value in figures.add(solve).items() if value}
    figures.solved = len(puzzle_ids)  # Joined accounts may both have solved one.
    return figures, measured


def _batches(club: Club, player_ids: Sequence[int]) -> Iterator[list[int]]:
    for start in range(0, len(player_ids), RESULTS_A_TRANSACTION):
        some = player_ids[start : start + RESULTS_A_TRANSACTION]
        counted = select(ResultRow.player_id, func.count()).where(ResultRow.player_id.in_(some))
        with club.database.read() as session:
            results = dict(session.execute(counted.group_by(ResultRow.player_id)).all())
        batch, size = [], 0
        for player_id in some:
            batch.append(player_id)
            size += results.get(player_id, 0)
            if size >= RESULTS_A_TRANSACTION or player_id == some[-1]:
                yield batch
                batch, size = [], 0

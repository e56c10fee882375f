"""A run of time attack is a series of attempts: solving one deals the next, until it is settled."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.attempts import timing
from service.club.attempts.scoring import milliseconds
from service.club.attempts.tables import AttemptRow, Mode
from service.club.calendar.publish import new_puzzle, store_puzzle
from service.club.calendar.tables import Purpose, PuzzleRow
from service.club.core.club import Club
from service.club.core.errors import Conflict, NotFound
from service.club.play import attempts
from service.club.players.players import find_player, lock_players
from service.club.time_attack import attack_bests
from service.club.time_attack.tables import AttackRunRow
from service.db.base import is_id
from service.puzzles.kind import GenerationFailed, Puzzle
from service.text.phrases import Phrase

LEVEL = "mini"
LENGTH = timedelta(minutes=5)
# Beyond any person: it only bounds the work that a program can ask for.
MOST_GRIDS = 100


def own_run(session: Session, player_id: int, run_id: int, lock: bool = False) -> AttackRunRow:
    """Another player's is as good as none."""
    if lock:
        find_player(session, player_id, lock=True)
    run = session.get(AttackRunRow, run_id) if is_id(run_id) else None
    if run is None or run.player_id != player_id:
        raise NotFound(Phrase("You have no such run."))
    return run


def latest_run(session: Session, player_id: int) -> AttackRunRow | None:
    runs = select(AttackRunRow).filter_by(player_id=player_id)
    return session.scalar(runs.order_by(AttackRunRow.closed, AttackRunRow.id.desc()).limit(1))


def grids_of(session: Session, run: AttackRunRow) -> Sequence[AttemptRow]:
    its = select(AttemptRow).filter_by(mode=Mode.TIME_ATTACK, contest_id=run.id)
    return session.scalars(its.order_by(AttemptRow.id)).all()


def solve_times(run: AttackRunRow, grids: Sequence[AttemptRow]) -> list[int]:
    """From the run's start. They never fall, whatever the server's clock has done."""
    times = [0]
    for grid in grids:
        if at := grid.finished_at:
            at_least = times[-1] + timing.elapsed_ms(grid, at)
            times.append(max(at_least, milliseconds(at - run.started_at)))
    return times[1:]


def next_grid(club: Club) -> Puzzle:
    """No transaction may be open."""
    try:
        return new_puzzle(club, LEVEL)
    except GenerationFailed:
        raise Conflict(Phrase("No next grid was found. Ask for it again.")) from None


def deal(session: Session, run: AttackRunRow, puzzle: Puzzle, now: datetime) -> None:
    """Unless a grid is in hand already."""
    grids = grids_of(session, run)
    if all(grid.finished_at for grid in grids):
        row = session.get_one(PuzzleRow, store_puzzle(session, puzzle, None, now))
        row.purpose = Purpose.TIME_ATTACK
        grid = attempts.begin(
            session, run.player_id, row, now, contest_id=run.id, ends_at=run.ends_at
        )
        # An edit of a message that was meant for an earlier grid must not land in this one.
        grid.last_message = grids[-1].last_message if grids else None


def seat(session: Session, puzzle_id: int, player_id: int) -> int | None:
    theirs = select(AttemptRow.contest_id).filter_by(puzzle_id=puzzle_id, player_id=player_id)
    return session.scalar(theirs)


@contextmanager
def finishing(club: Club, contest_id: int, attempt_id: int) -> Iterator[Session]:
    puzzle = next_grid(club)
    with club.database.write() as session:
        yield session
        now, run = club.now(), session.get_one(AttackRunRow, contest_id)
        grid = session.get_one(AttemptRow, attempt_id)
        run.too_fast |= grid.untimed or timing.is_too_fast(club, grid, now)
        if run.is_over(now) or len(grids_of(session, run)) >= MOST_GRIDS:
            settle(session, run, now)
        else:
            deal(session, run, puzzle, now)


def settle(session: Session, run: AttackRunRow, now: datetime) -> None:
    """End the run, early if its time is not up, and offer its score as the player's best."""
    grids = grids_of(session, run)
    run.closed, run.ends_at = True, min(run.ends_at, now)
    for grid in grids:
        grid.ends_at = run.ends_at
    if not (run.too_fast or run.void):
        times = solve_times(run, grids)
        score = (len(times), max(times, default=0))
        run.new_record |= attack_bests.offer(session, run.player_id, *score, run.ends_at)


def settle_by_id(club: Club, run_id: int) -> None:
    with club.database.write() as session:
        player_id = session.scalar(select(AttackRunRow.player_id).filter_by(id=run_id))
        lock_players(session, [player_id])
        still = select(AttackRunRow).filter_by(id=run_id, player_id=player_id, closed=False)
        if run := session.scalar(still):
            settle(session, run, club.now())

"""Time attack: as many minis as possible in five minutes, one after the other."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import delete, false, select, true, update
from sqlalchemy.orm import Session

from service.club.attempts.tables import AttemptRow, Mode
from service.club.core.chores import BATCH, Chore
from service.club.core.club import Club
from service.club.core.errors import Conflict, NotFound
from service.club.endings import ending
from service.club.messaging import outbox
from service.club.messaging.outbox import Letter, Topic
from service.club.play import answers
from service.club.play.access import TimeIsUp
from service.club.players.players import find_player, lock_players
from service.club.time_attack import attack_bests, attack_runs
from service.club.time_attack.attack_runs import LENGTH, grids_of, latest_run, own_run
from service.club.time_attack.tables import AttackBestRow, AttackRunRow
from service.club.time_attack.views import Run, view
from service.puzzles.kind import Judgement
from service.text.phrases import Phrase, Text

KEPT_FOR = timedelta(days=2)
SCORE_IS_NEWS_FOR = timedelta(days=1)


@dataclass(frozen=True)
class Unjudged:
    verdict: Literal["repeated", "late"]
    message: Text
    cells: tuple[int, ...] = ()


REPEATED = Unjudged("repeated", Phrase("That grid has been counted already."))
LATE = Unjudged("late", TimeIsUp().reason)


def start(club: Club, player_id: int, request: str | None = None) -> Run:
    """A new run, unless one is on. A chat's `request` may come twice, and starts only one."""
    puzzle = attack_runs.next_grid(club)
    with club.database.write() as session:
        find_player(session, player_id, lock=True)
        run, now = latest_run(session, player_id), club.now()
        if run and not run.closed and run.is_over(now):
            attack_runs.settle(session, run, now)
        if run is None or (run.closed and not (request and request == run.request)):
            run = AttackRunRow(
                player_id=player_id, started_at=now, ends_at=now + LENGTH, request=request
            )
            session.add(run)
            session.flush()
        if not run.closed:
            attack_runs.deal(session, run, puzzle, now)
        if request:
            _note_chatting(session, run, now)
        return view(session, run, now)


def withdraw(club: Club, player_id: int, run_id: int, request: str | None) -> None:
    """Take back the run that a request started, if its first grid surely never came."""
    with club.database.write() as session:
        run = own_run(session, player_id, run_id, lock=True)
        first, *others = grids_of(session, run)
        if request and run.request == request and not (others or first.revision):
            chat_id = find_player(session, player_id).telegram_id
            outbox.forget(session, [chat_id] if chat_id else [], Topic.ATTACK, str(run.id))
            session.delete(first)
            session.delete(run)


def look(club: Club, player_id: int, run_id: int) -> Run:
    with club.database.read() as session:
        return view(session, own_run(session, player_id, run_id), club.now())


def latest(club: Club, player_id: int) -> Run | None:
    """The run that is on, or else the last one that is still kept."""
    with club.database.read() as session:
        run = latest_run(session, player_id)
        return view(session, run, club.now()) if run else None


def answer(club: Club, player_id: int, run_id: int, number: int, text: str) -> Judgement | Unjudged:
    """For a client that knows a grid by its number, and not by its attempt."""
    with club.database.read() as session:
        grids = grids_of(session, own_run(session, player_id, run_id))
    if not 0 < number <= len(grids):
        raise NotFound(Phrase("That run has no such grid."))
    if grids[number - 1].finished_at:
        return REPEATED
    try:
        outcome = answers.submit(club, player_id, grids[number - 1].id, text)
    except TimeIsUp:
        attack_runs.settle_by_id(club, run_id)
        return LATE
    return REPEATED if outcome.repeated else outcome.judgement


def stop(club: Club, player_id: int, run_id: int) -> Run:
    """End a run early. What has been solved counts."""
    with club.database.write() as session:
        run, now = own_run(session, player_id, run_id, lock=True), club.now()
        if not run.closed:
            attack_runs.settle(session, run, now)
        run.told = True
    return look(club, player_id, run_id)


def show_in_chat(club: Club, player_id: int, run_id: int) -> Run:
    with club.database.write() as session:
        run, now = own_run(session, player_id, run_id, lock=True), club.now()
        _note_chatting(session, run, now)
        return view(session, run, now)


def untold(club: Club, player_id: int, run_id: int) -> Run | None:
    """A run whose letter has come due, unless the player has had its score."""
    attack_runs.settle_by_id(club, run_id)  # The letter leads to the board, which must have it.
    with club.database.read() as session:
        run = session.scalar(select(AttackRunRow).filter_by(id=run_id, player_id=player_id))
        return view(session, run, run.ends_at) if run and not run.told else None


def _note_chatting(session: Session, run: AttackRunRow, now: datetime) -> None:
    """The chat is about to be shown the run: its score if it is over, or else owed that later."""
    if run.is_over(now):
        run.told = True
        return
    grids_of(session, run)[-1].touch(now)  # So that what is typed next is taken for it.
    if run.chatted_at is None and (chat_id := find_player(session, run.player_id).telegram_id):
        letter = Letter(chat_id, Topic.ATTACK, str(run.id), run.ends_at + SCORE_IS_NEWS_FOR)
        outbox.post(session, [letter], now=run.ends_at)
        run.chatted_at = now


def strike_out_best(session: Session, player_id: int, now: datetime) -> AttackBestRow:
    """No run that is over can bring it back."""
    run = latest_run(session, player_id)
    if run and not run.closed and run.is_over(now):
        attack_runs.settle(session, run, now)
    best = session.get(AttackBestRow, player_id)
    if best is None:
        raise Conflict(Phrase("That player has no time-attack best."))
    attack_bests.forget(session, player_id)
    over = update(AttackRunRow).filter_by(player_id=player_id, closed=True)
    session.execute(over.values(void=True, new_record=False))
    return best


def runs_on(session: Session, player_ids: Collection[int]) -> Sequence[AttackRunRow]:
    """The earliest first."""
    theirs = select(AttackRunRow).where(AttackRunRow.player_id.in_(player_ids))
    return session.scalars(theirs.filter_by(closed=False).order_by(AttackRunRow.id)).all()


def hand_over(session: Session, from_id: int, to_id: int) -> None:
    """The better best stays. Of two runs that are on, the earlier ends."""
    on = runs_on(session, (from_id, to_id))
    for earlier in on[:-1]:
        attack_runs.settle(session, earlier, on[-1].started_at)
    if best := session.get(AttackBestRow, from_id):
        attack_bests.offer(session, to_id, best.solved, best.time_ms, best.set_at)
    session.execute(update(AttackRunRow).filter_by(player_id=from_id).values(player_id=to_id))


def export(session: Session, player_id: int) -> dict[str, Any]:
    best = session.get(AttackBestRow, player_id)
    runs = select(AttackRunRow).filter_by(player_id=player_id).order_by(AttackRunRow.id)
    return {
        "time_attack_best": best and best.as_dict(),
        "time_attack_runs": [
            run.as_dict()
            | {"grids": [_grid(*each) for each in enumerate(grids_of(session, run), 1)]}
            for run in session.scalars(runs).all()
        ],
    }


def _grid(number: int, attempt: AttemptRow) -> dict[str, Any]:
    return {
        "run_id": attempt.contest_id,
        "number": number,
        "grid": attempt.puzzle.grid,
        "progress": attempt.progress,
        "dealt_at": attempt.started_at,
        "solved_at": attempt.finished_at,
        "message_id": attempt.finished_at and attempt.last_message,
    }


def chores(club: Club) -> Iterator[Chore]:
    yield ending(
        club,
        AttackRunRow.id,
        unsettled=AttackRunRow.closed == false(),
        deadline=AttackRunRow.ends_at,
        settle=attack_runs.settle_by_id,
    )
    is_old = (AttackRunRow.closed == true(), AttackRunRow.ends_at < club.now() - KEPT_FOR)
    old = select(AttackRunRow.id).where(*is_old).order_by(AttackRunRow.ends_at)

    def throw_away(club: Club) -> None:
        with club.database.write() as session:
            runs = session.execute(old.add_columns(AttackRunRow.player_id).limit(BATCH // 10)).all()
            locked = lock_players(session, [player_id for _, player_id in runs])
            run_ids = [run_id for run_id, player_id in runs if player_id in locked]
            grids = delete(AttemptRow).filter_by(mode=Mode.TIME_ATTACK)
            session.connection().execute(grids.where(AttemptRow.contest_id.in_(run_ids)))
            session.connection().execute(delete(AttackRunRow).where(AttackRunRow.id.in_(run_ids)))

    yield Chore(old, throw_away)

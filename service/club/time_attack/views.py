"""A run as its player sees it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy.orm import Session

from service.club.attempts.modes import UNTIMED
from service.club.attempts.scoring import milliseconds
from service.club.play import views
from service.club.play.views import Attempt
from service.club.time_attack import attack_bests
from service.club.time_attack.attack_bests import Best
from service.club.time_attack.attack_runs import LENGTH, grids_of, solve_times
from service.club.time_attack.tables import AttackRunRow
from service.text.phrases import Phrase, Text

TOO_FAST = Phrase("A grid came back faster than a person can solve it, so this run has no rank.")


@dataclass(frozen=True)
class Run:
    id: int
    over: bool
    left_ms: int
    sheet: Attempt | None
    """The grid in hand; None once the run is over."""
    solved: int
    time_ms: int
    """From the start to the last solve."""
    splits_ms: tuple[int, ...]
    """What each solved grid took."""
    new_record: bool
    best: Best | None
    remark: Text | None
    """Why the run does not rank."""

    @property
    def number(self) -> int:
        """Of the grid in hand."""
        return self.solved + 1


def view(session: Session, run: AttackRunRow, now: datetime) -> Run:
    """One whose time is up reads as it will once it is settled, so nobody waits for that."""
    over, grids = run.is_over(now), grids_of(session, run)
    times = solve_times(run, grids)
    solved, time_ms = len(times), max(times, default=0)
    coming = attack_bests.merit_of(solved, time_ms) * (over and not run.closed and not run.too_fast)
    in_hand = next((grid for grid in grids if not (over or grid.finished_at)), None)
    why_unranked = UNTIMED if any(grid.untimed for grid in grids) else TOO_FAST
    return Run(
        id=run.id,
        over=over,
        left_ms=0 if over else milliseconds(min(run.ends_at - now, LENGTH)),
        sheet=views.view(session, in_hand, now) if in_hand else None,
        solved=solved,
        time_ms=time_ms,
        splits_ms=tuple(after - before for before, after in zip([0, *times], times, strict=False)),
        new_record=run.new_record
        or attack_bests.is_a_record(session, run.player_id, coming, run.ends_at),
        best=attack_bests.best_of(session, run.player_id, coming),
        remark=why_unranked if run.too_fast else None,
    )

"""When the clock has been put back, the stored moments that it would have to wait for go with it.

Lengths of time follow it: a running clock, a link's life, a retry. Dates stay: those of a day, a
special or an invitation. So does the history.
"""

from datetime import date, datetime, timedelta

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.orm import Session, aliased

from service.club.account import linking
from service.club.attempts.modes import RULES
from service.club.attempts.tables import AttemptRow, LiveBoardRow, Mode, State
from service.club.calendar.tables import OutageRow
from service.club.core.clock_steps import Moment, Moves, Step
from service.club.core.tables import FormRow
from service.club.drills.mastery import COMES_ROUND_AFTER
from service.club.drills.tables import SkillRow
from service.club.duels.challenges import TIME_ALLOWED
from service.club.duels.tables import DuelRow
from service.club.imports.tables import ImportRow
from service.club.leagues.tables import SightingRow
from service.club.messaging import outbox
from service.club.messaging.leases import LEASE
from service.club.messaging.reply_tables import ReplyRow
from service.club.messaging.tables import DeliveryRow, Fate, PostRow, Topic, UpdateRow
from service.club.players.tables import SignInLinkRow
from service.club.time_attack.attack_runs import LENGTH
from service.club.time_attack.tables import AttackRunRow

# A clock that has run for longer makes no winning time, even if it has lost some.
CAN_WIN_FOR = timedelta(hours=1)

# No harm comes of these being early. What they wait for is then done at once, or soon.
NEVER_AHEAD = (
    UpdateRow.received_at,
    ReplyRow.made_at,
    ReplyRow.due_at,
    PostRow.written_at,
    FormRow.sent_at,
    LiveBoardRow.trusted_until,
    SightingRow.seen_at,
    ImportRow.read_at,
)


def follow(session: Session, step: Step, now: datetime, today: date) -> None:
    _move_clocks(session, step)
    _move_deadlines(session, step)
    step.move(session, {OutageRow.ended_at: OutageRow.ended_at > now})
    session.execute(delete(OutageRow).where(OutageRow.ended_at <= OutageRow.started_at))
    for moment in NEVER_AHEAD:
        _hold_to(session, now, moment)
    for queue in (UpdateRow, DeliveryRow, ReplyRow):
        _hold_to(session, now + LEASE, queue.leased_until)
    _hurry_deliveries(session, now, today)


def give_up_timing(session: Session, step: Step, last_seen: datetime) -> None:
    """For a step that may have been longer than it seems, so that the clocks would be short."""
    on_the_clock = AttemptRow.mode.in_([mode for mode, rules in RULES.items() if not rules.pauses])
    racing = update(AttemptRow).filter_by(state=State.OPEN, off_clock=False).where(on_the_clock)
    began = (_began_before(step), AttemptRow.started_at > last_seen - CAN_WIN_FOR)
    session.connection().execute(racing.where(*began).values(paused_ms=-1))


def _began_before(step: Step) -> ColumnElement[bool]:
    is_known_to = (AttemptRow.id <= step.newest_attempt_id) & (
        AttemptRow.started_at > step.wrong_since
    )
    return step.concerns(AttemptRow.started_at) | is_known_to


def _move_clocks(session: Session, step: Step) -> None:
    """A contest compares its solves with its own start and deadline, so those move with it."""
    in_a_contest = AttemptRow.contest_id.is_not(None) & ~AttemptRow.untimed
    runs = (AttemptRow.state == State.OPEN) | in_a_contest
    began, finished = _began_before(step), AttemptRow.finished_at
    grid = aliased(AttemptRow)
    with_an_old_grid = select(grid.contest_id).where(
        grid.mode == Mode.TIME_ATTACK, grid.id <= step.newest_attempt_id
    )
    old_run = step.concerns(AttackRunRow.started_at) | (
        (AttackRunRow.started_at > step.wrong_since) & AttackRunRow.id.in_(with_an_old_grid)
    )
    of_an_old_run = AttemptRow.contest_id.in_(select(AttackRunRow.id).where(old_run))
    moves: Moves = {
        AttemptRow.started_at: runs & began,
        AttemptRow.paused_at: runs & step.concerns(AttemptRow.paused_at),
        finished: runs & (began | step.concerns(finished)),
    }
    moves[AttemptRow.touched_at] = step.concerns(AttemptRow.touched_at)
    moves[AttemptRow.ends_at] = (AttemptRow.mode == Mode.TIME_ATTACK) & of_an_old_run
    step.move(session, moves)
    step.move(session, {AttackRunRow.started_at: old_run, AttackRunRow.ends_at: old_run})


def _move_deadlines(session: Session, step: Step) -> None:
    score_is_owed = (DeliveryRow.topic == Topic.ATTACK) & (DeliveryRow.fate == Fate.WAITING)
    step.move_deadline(session, DeliveryRow.due_at, LENGTH, score_is_owed)
    step.move_deadline(session, DuelRow.closes_at, TIME_ALLOWED)
    step.move_deadline(session, SkillRow.due_at, COMES_ROUND_AFTER)
    expiry, is_given = SignInLinkRow.expires_at, SignInLinkRow.by_admin.is_(True)
    step.move_deadline(session, expiry, linking.LINK_LIFE, ~is_given)
    step.move_deadline(session, expiry, linking.GIVEN_LINK_LIFE, is_given)


def _hurry_deliveries(session: Session, now: datetime, today: date) -> None:
    """But for those that have a time of their own, or are about a day that is to come again."""
    timetabled = DeliveryRow.topic.in_([Topic.DAILY, Topic.REMINDER, Topic.RECAP])
    too_soon = timetabled & (DeliveryRow.subject > str(today))
    has_its_time = too_soon | DeliveryRow.topic.in_([Topic.ATTACK, Topic.SPECIAL])
    for moment in (DeliveryRow.posted_at, DeliveryRow.due_at):
        _hold_to(session, now, moment, (DeliveryRow.fate != Fate.WAITING) | ~has_its_time)
    given_up = update(DeliveryRow).filter_by(fate=Fate.DROPPED, trouble=outbox.EXPIRED)
    in_time = given_up.where(DeliveryRow.expires_at > now)
    session.connection().execute(in_time.values(fate=Fate.WAITING, trouble=None))


def _hold_to(
    session: Session, latest: datetime, moment: Moment, *which: ColumnElement[bool]
) -> None:
    later = update(moment.class_).where(moment > latest, *which)
    session.connection().execute(later.values({moment: latest}))

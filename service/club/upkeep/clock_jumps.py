"""What the scheduler makes of a clock that is far from where its last pass left it.

Either the service has been down, or the clock is wrong. One pass cannot tell which, so it ends
nothing and sends nothing. If the next pass agrees with it, the jump was real.
"""

import logging
from datetime import date, datetime, timedelta

from sqlalchemy import delete, exists, select, update
from sqlalchemy.orm import Session

from service.club.calendar import outages
from service.club.calendar.days import find_today
from service.club.calendar.tables import DayRow, OutageRow, PuzzleRow
from service.club.championships import crowning
from service.club.core.clock_steps import Step
from service.club.core.club import Club
from service.club.core.skew import SKEW, is_from_the_future
from service.club.core.tables import HeartbeatRow
from service.club.messaging.tables import ScheduleRow
from service.club.progress.tables import AchievementRow, ResultRow
from service.club.upkeep import health, putting_back, rebuilding
from service.club.upkeep.health import LONGEST_SILENCE

ROLE = "scheduler"
TICK = timedelta(seconds=5)
# No link lives longer, and no daily is ranked for so long.
CLOCKS_FOLLOW_FOR = timedelta(days=3)

log = logging.getLogger(__name__)


class Pass:
    """It beats the scheduler's heart, and says whether its clock can be trusted."""

    def __init__(
        self, club: Club, after_a_break: bool = False, put_back: timedelta = timedelta(0)
    ) -> None:
        """After a break in the passes, nobody can tell how far a clock has been put back.

        Otherwise `put_back` is how far this machine's has been since the last trusted pass.
        """
        self._club, self._after_a_break, self._put_back = club, after_a_break, put_back
        self.began_at = self._last_beat = now = club.now()
        with club.database.glance() as connection:
            beats = select(HeartbeatRow.at, HeartbeatRow.trusted_at).filter_by(role=ROLE)
            last, trusted = connection.execute(beats).first() or (now, now)
        self.trusted = trusted is None or self._can_be_trusted(now, last, trusted)
        self.went_back = not self.trusted and is_from_the_future(trusted or now, now)
        """Then it should end at once, so that the next can tell by how much."""
        self.beat()

    def beat(self) -> None:
        """Between pieces of slow work too, or they would count as an outage."""
        now = self._club.now()
        self.went_back |= is_from_the_future(self._last_beat, now)
        self.trusted &= not self.went_back and now - self._last_beat < LONGEST_SILENCE
        self._last_beat = now
        health.beat(self._club, ROLE, self.trusted)

    def _can_be_trusted(self, now: datetime, last: datetime, trusted: datetime) -> bool:
        """A jump that this pass confirms is dealt with before it returns."""
        is_confirmed = not is_from_the_future(last, now) and now - last < LONGEST_SILENCE
        if is_from_the_future(trusted, now):
            if is_confirmed:
                self._follow_it_back(trusted, last, was_trusted=True)
            return is_confirmed
        if is_from_the_future(last, now):  # It ran ahead for one pass only.
            self._follow_it_back(last, now, was_trusted=False)
        if now - trusted < LONGEST_SILENCE:
            return True
        if is_confirmed:
            log.info("The service was down from %s until %s.", trusted, last)
            with self._club.database.write() as session:
                outages.record(session, trusted, last)
        return is_confirmed

    def _follow_it_back(self, before: datetime, after: datetime, was_trusted: bool) -> None:
        """It went back between two beats. Unless it was measured, they count as a tick apart."""
        club, beat = self._club, HeartbeatRow.trusted_at if was_trusted else HeartbeatRow.at
        with club.database.write() as session:
            unchanged = update(HeartbeatRow).where(HeartbeatRow.role == ROLE, beat == before)
            claim = unchanged.values({beat: after}).returning(HeartbeatRow.newest_attempt_id)
            if not (claimed := session.connection().execute(claim).first()):
                return  # Another scheduler was quicker.
            now = club.now()
            # If it had jumped ahead from about here, what began before that jump is right again.
            is_back = not was_trusted or _was_skipped(session, now)
            wrong_since = now if is_back else now - CLOCKS_FOLLOW_FOR
            is_measured = was_trusted and self._put_back > SKEW
            by = self._put_back if is_measured else before - after + TICK
            step = Step(by, wrong_since, after - TICK, now + TICK, claimed[0] or 0)
            if self._after_a_break:
                putting_back.give_up_timing(session, step, before)
            today = find_today(session, now, club.zone).date
            putting_back.follow(session, step, now, today)
            club.hooks.clock_put_back(session, step)
            _unpublish_days(session, now, today)
            reopened = _reopen_days(session, now)
        log.warning("The clock has gone back from %s. Running clocks and queues follow it.", before)
        if reopened:
            crowning.reopen(club)
            rebuilding.rebuild(club)


def _was_skipped(session: Session, moment: datetime) -> bool:
    around = exists().where(OutageRow.started_at <= moment, OutageRow.ended_at > moment)
    return session.scalars(select(around)).one()


def _unpublish_days(session: Session, now: datetime, today: date) -> None:
    """The cards that were skipped on the way to them are owed again. None is posted twice."""
    too_soon = update(DayRow).where(DayRow.opens_at > now, DayRow.published_at.is_not(None))
    if session.connection().execute(too_soon.values(published_at=None)).rowcount:
        ahead = update(ScheduleRow).where(ScheduleRow.next_day > today)
        session.connection().execute(ahead.values(next_day=today, next_due_at=now))


def _reopen_days(session: Session, now: datetime) -> bool:
    """Undo the settling of those that a clock which ran ahead has closed, if there are any."""
    too_soon = DayRow.settled & (DayRow.closes_at > now)
    reopened = update(DayRow).where(too_soon).values(settled=False, down=False, to_settle=1)
    days = session.scalars(reopened.returning(DayRow.day)).all()
    theirs = ResultRow.puzzle_id.in_(select(PuzzleRow.id).where(PuzzleRow.day.in_(days)))
    session.execute(update(ResultRow).where(theirs, ResultRow.podium).values(podium=False))
    if days:
        podiums = delete(AchievementRow).filter_by(code="podium")
        session.execute(podiums.where(AchievementRow.earned_at > now))
    return bool(days)

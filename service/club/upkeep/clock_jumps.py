"""What the scheduler makes of a clock that is far from where its last pass left it.

Either the service has been down, or the clock is wrong. One pass cannot tell which, so it ends
nothing and sends nothing. If the next pass agrees with it, the jump was real.
"""

import logging
from datetime import datetime, timedelta

from sqlalchemy import delete, select, update

from service.club.calendar import outages
from service.club.calendar.tables import DayRow, OutageRow, PuzzleRow
from service.club.core.club import Club
from service.club.core.tables import HeartbeatRow
from service.club.progress.tables import AchievementRow, ResultRow
from service.club.upkeep import health, rebuilding
from service.club.upkeep.health import LONGEST_SILENCE

ROLE = "scheduler"
TICK = timedelta(seconds=5)

log = logging.getLogger(__name__)


class Pass:
    """It beats the scheduler's heart, and says whether its clock can be trusted."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self.began_at = self._last_beat = club.now()
        self.trusted = _can_be_trusted(club, self.began_at)
        self.beat()

    def beat(self) -> None:
        """Between pieces of slow work too, or they would count as an outage."""
        now = self._club.now()
        self.trusted &= abs(now - self._last_beat) < LONGEST_SILENCE
        self._last_beat = now
        health.beat(self._club, ROLE, self.trusted)


def _can_be_trusted(club: Club, now: datetime) -> bool:
    """A jump that this pass confirms is dealt with before it returns."""
    with club.database.glance() as connection:
        beats = select(HeartbeatRow.at, HeartbeatRow.trusted_at).filter_by(role=ROLE)
        last, trusted = connection.execute(beats).first() or (now, now)
    if trusted is None or abs(now - trusted) < LONGEST_SILENCE:
        return True
    if abs(now - last) >= LONGEST_SILENCE:
        return False
    if now > trusted:
        log.info("The service was down from %s until %s.", trusted, last)
        with club.database.write() as session:
            outages.record(session, trusted, last)
    else:
        log.warning("The clock has gone back from %s.", trusted)
        _reopen_days(club, now)
    return True


def _reopen_days(club: Club, now: datetime) -> None:
    """Undo the settling of those that a clock which ran ahead has closed."""
    too_soon = DayRow.settled & (DayRow.closes_at > now)
    with club.database.write() as session:
        session.execute(delete(OutageRow).where(OutageRow.ended_at > now))
        session.execute(update(DayRow).where(DayRow.opens_at > now).values(published_at=None))
        reopened = update(DayRow).where(too_soon).values(settled=False, down=False, to_settle=1)
        days = session.scalars(reopened.returning(DayRow.day)).all()
        theirs = ResultRow.puzzle_id.in_(select(PuzzleRow.id).where(PuzzleRow.day.in_(days)))
        session.execute(update(ResultRow).where(theirs, ResultRow.podium).values(podium=False))
        podiums = delete(AchievementRow).filter_by(code="podium")
        session.execute(podiums.where(AchievementRow.earned_at > now))
    if days:
        rebuilding.rebuild(club)

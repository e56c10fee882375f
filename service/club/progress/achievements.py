"""Who holds which achievement, and what announces it. The player is locked."""

from collections.abc import Collection, Iterable
from datetime import datetime

from sqlalchemy import ColumnElement, Dialect, delete, select
from sqlalchemy.orm import Session

from service.club.progress.achievement_list import Achievement, by_code
from service.club.progress.tables import AchievementRow
from service.db.driver import Bound
from service.db.prepared import Upsert

UNANNOUNCED = AchievementRow.attempt_id.is_(None) & AchievementRow.contest_id.is_(None)

_GRANT = Upsert(AchievementRow)
_ANNOUNCE = Upsert(AchievementRow, "attempt_id")


def grant(
    session: Session,
    earned: Iterable[tuple[int, str]],
    now: datetime,
    attempt_id: int | None = None,
    contest_id: int | None = None,
) -> None:
    """Each is a player's id and a code. One that is held already stays as it is."""
    _GRANT.run(session.connection(), [(*each, attempt_id, contest_id, now) for each in earned])


def announcing(
    dialect: Dialect, player_id: int, codes: Collection[str], attempt_id: int, now: datetime
) -> list[Bound]:
    """These are new, or have waited for this solve."""
    return _ANNOUNCE.bind(dialect, [(player_id, code, attempt_id, None, now) for code in codes])


def revoke(session: Session, player_id: int, codes: Collection[str]) -> None:
    theirs = delete(AchievementRow).filter_by(player_id=player_id)
    session.execute(theirs.where(AchievementRow.code.in_(codes)))


def held(session: Session, player_id: int, *which: ColumnElement[bool]) -> tuple[Achievement, ...]:
    theirs = select(AchievementRow.code).filter_by(player_id=player_id).where(*which)
    return by_code(session.scalars(theirs).all())

"""The days that admins have excused, of which most may be too far ahead to be planned."""

from datetime import date

from sqlalchemy.orm import Mapped, mapped_column

from service.db.base import Table


class ExcuseRow(Table):
    __tablename__ = "excuses"

    day: Mapped[date] = mapped_column(primary_key=True)
    reason: Mapped[str]

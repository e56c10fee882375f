"""The ways in which a use case says no. Each carries words that can be shown as they are."""

from sqlalchemy.exc import InterfaceError, OperationalError, TimeoutError

from service.db.mishaps import Unusable
from service.text.phrases import Text


class ClubError(Exception):
    def __init__(self, reason: Text, **facts: int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts
        """Figures and ids that a program can act on."""


class NotFound(ClubError):
    """There is no such thing, or none that this player may know of."""


class Invalid(ClubError):
    """The input cannot be understood. Nothing has changed."""


class Conflict(ClubError):
    """The request is clear, but the rules do not allow it now."""


class KeptOut(ClubError):
    """The club is not open to whoever is asking."""


class Busy(ClubError):
    """Too much costly work is waiting. Nothing has changed, and it is worth asking again soon."""


OUTAGES = (InterfaceError, OperationalError, TimeoutError, Unusable)
"""What any use case raises while the database is out of reach, locked up, full or displaced."""

"""How to tell a clock that has been put back from two machines that differ by a little."""

from datetime import datetime, timedelta

SKEW = timedelta(seconds=10)


def is_from_the_future(moment: datetime, now: datetime) -> bool:
    """For a moment that was noted as it happened."""
    return moment > now + SKEW

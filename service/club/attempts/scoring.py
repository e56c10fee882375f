"""What a solve is worth."""

from datetime import timedelta

from service.puzzles.kind import Level

HINT_PENALTY = timedelta(seconds=60)
MOVE_PENALTY = timedelta(seconds=1)
HINTS_WHEN_RANKED = 3


def milliseconds(duration: timedelta) -> int:
    return duration // timedelta(milliseconds=1)


def points_for(level: Level, score_ms: int) -> int:
    """From twice the level's worth for no time at all, down towards its worth."""
    typical_ms = milliseconds(level.typical)
    return round(level.worth * (1 + typical_ms / (typical_ms + score_ms)))


def clock_face(duration_ms: int) -> str:
    """`4:05`, or `1:04:05` from an hour on."""
    minutes, seconds = divmod(duration_ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"

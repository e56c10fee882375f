"""What a player may know of a puzzle's rules before its clock starts."""

from collections.abc import Mapping

from service.club.calendar.puzzles import Listed
from service.club.core.club import Club
from service.club.play.access import opened_puzzle
from service.text.phrases import Text


def added_rules(club: Club, player_id: int | None, puzzle: Listed) -> Mapping[str, Text]:
    """A sentence for each of its variants. A setter may mix them, so its level does not say."""
    if puzzle.level.variant is None:
        return {}
    with club.database.read() as session:
        grid = opened_puzzle(session, club, puzzle.id, player_id).grid
    return puzzle.kind.added_rules(grid)

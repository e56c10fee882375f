"""The rules that a player meets for the first time in a puzzle."""

from sqlalchemy import select

from service.club.attempts.modes import WHOLE_PUZZLE
from service.club.attempts.tables import AttemptRow
from service.club.calendar.puzzles import Listed
from service.club.calendar.tables import PuzzleRow
from service.club.core.club import Club
from service.puzzles.catalogue import KIND_OF, LEVELS
from service.text.phrases import Text

VARIANT_LEVELS = tuple(name for name, level in LEVELS.items() if level.variant)


def new_rules(
    club: Club, player_id: int | None, puzzle: Listed, grid: str, attempt_id: int | None = None
) -> tuple[Text, ...]:
    """A sentence for each of its variants that none of the player's earlier puzzles was of.

    Only those before `attempt_id` count, so an attempt gives the same whenever it is shown.
    """
    new = dict(puzzle.kind.added_rules(grid))
    if not new or player_id is None:
        return tuple(new.values())
    # A setter's puzzle may mix variants, so its level alone does not say which it is of.
    earlier = (
        select(PuzzleRow.level, PuzzleRow.grid)
        .join(AttemptRow)
        .where(AttemptRow.player_id == player_id, PuzzleRow.level.in_(VARIANT_LEVELS))
        .where(WHOLE_PUZZLE)
    )
    if attempt_id is not None:
        earlier = earlier.where(AttemptRow.id < attempt_id)
    # A regular's last puzzle at the level settles it, so their history is not read.
    last = earlier.where(PuzzleRow.level == puzzle.level.name).order_by(AttemptRow.id.desc())
    with club.database.glance() as connection:
        for some in (last.limit(1), earlier):
            for level, met_grid in connection.execute(some).all():
                for variant in KIND_OF[level].added_rules(met_grid):
                    new.pop(variant, None)
                if not new:
                    return ()
    return tuple(new.values())

"""What a player wants to know once a puzzle is over: how it compares, and what comes next."""

from dataclasses import dataclass
from datetime import timedelta
from statistics import median

from service.club.calendar.puzzles import Listed
from service.club.calendar.tables import PuzzleRow
from service.club.core.club import Club
from service.club.play import agenda, lineups
from service.club.play.lineups import Lineup, Slot
from service.club.play.views import Attempt
from service.club.progress.histogram import Histogram, histogram
from service.club.progress.results import ranked_scores
from service.club.progress.standing import Standing


@dataclass(frozen=True)
class OwnTimes:
    """A player's ranked scores at a level, beside the one in hand."""

    best_ms: int
    usual_ms: int
    """The median of the others."""
    faster_by_ms: int


@dataclass(frozen=True)
class Onward:
    """Where a daily leaves its player."""

    streak: int
    up_next: Slot | None
    saves_streak: bool
    """Whether `up_next` is of a day that the streak hangs on."""
    new_puzzles_in: timedelta


@dataclass(frozen=True)
class Afterwards:
    among_others: Histogram | None
    own_times: OwnTimes | None
    onward: Onward | None


def afterwards(club: Club, player_id: int, attempt: Attempt) -> Afterwards:
    puzzle, result = attempt.puzzle, attempt.result
    onward = _onward(club, player_id, puzzle) if puzzle.day else None
    if result is None or result.standing.warning:
        return Afterwards(None, None, onward)
    ranked = result.standing is Standing.RANKED
    return Afterwards(
        among_others=histogram(club, puzzle.id, result.score_ms) if ranked else None,
        own_times=_own_times(club, player_id, puzzle, result.score_ms),
        onward=onward,
    )


def _own_times(club: Club, player_id: int, puzzle: Listed, score_ms: int) -> OwnTimes | None:
    with club.database.read() as session:
        rows = ranked_scores(session, player_id, PuzzleRow.level == puzzle.level.name)
    scores = {puzzle_id: score for puzzle_id, _, _, score in rows}
    others = [score for puzzle_id, score in scores.items() if puzzle_id != puzzle.id]
    if not others:
        return None
    usual_ms = round(median(others))
    return OwnTimes(min(scores.values()), usual_ms, usual_ms - score_ms)


def _onward(club: Club, player_id: int, puzzle: Listed) -> Onward:
    """A streak to save comes first, and somebody at play in the archive stays on their day."""
    theirs = agenda.agenda(club, player_id)
    days = [theirs.to_catch_up, theirs.today]
    if puzzle.day and club.now() >= puzzle.day.closes_at:
        days.insert(1, lineups.lineup(club, puzzle.day.date, player_id))
    up_next = next(filter(None, (_after(puzzle, day) for day in days if day)), None)
    saves_streak = theirs.to_catch_up is not None and up_next in theirs.to_catch_up.slots
    return Onward(theirs.streak, up_next, saves_streak, theirs.ends_in)


def _after(puzzle: Listed, lineup: Lineup) -> Slot | None:
    """One that is begun, as its clock may be running; or else on through the day's, and round."""
    levels = [slot.puzzle.level for slot in lineup.slots]
    here = levels.index(puzzle.level) if puzzle.level in levels and lineup.day == puzzle.day else 0
    left = [slot for slot in lineup.slots[here:] + lineup.slots[:here] if slot.can_be_played]
    return min(left, key=lambda slot: slot.state is None, default=None)

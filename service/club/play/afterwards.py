"""What a player wants to know once a puzzle is over: how it compares, and what comes next."""

from dataclasses import dataclass
from datetime import timedelta

from service.club.attempts.modes import UNTIMED
from service.club.calendar.puzzles import Listed
from service.club.core.club import Club
from service.club.play import agenda, lineups, special_slots
from service.club.play.agenda import Agenda
from service.club.play.lineups import Lineup, Slot
from service.club.play.views import Attempt
from service.club.progress.histogram import Histogram, histogram
from service.club.progress.own_times import spread
from service.text.dates import LocalDate
from service.text.phrases import Phrase, Text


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

    up_next: Slot | None
    saves_streak: bool
    """Whether `up_next` is of a day that the streak hangs on."""
    new_puzzles_in: timedelta


@dataclass(frozen=True)
class Afterwards:
    among_others: Histogram | None
    streak: int
    """The player's streak if this result counts for it, and otherwise 0."""
    onward: Onward | None
    """Only after a daily."""
    next_of_its_special: Slot | None = None


def afterwards(club: Club, player_id: int, attempt: Attempt) -> Afterwards:
    """It costs the same however long the player's history is."""
    puzzle, result = attempt.puzzle, attempt.result
    among_others = histogram(club, puzzle.id, result.score_ms) if result and result.rank else None
    if puzzle.special and not puzzle.special.withdrawn:
        with club.database.read() as session:
            [its] = special_slots.find_lineups(session, [puzzle.special.id], club.now(), player_id)
        return Afterwards(among_others, 0, None, its.up_next)
    if puzzle.day is None:
        return Afterwards(None, 0, None)
    theirs = agenda.agenda(club, player_id)
    counts = result and result.counts_as_solved and attempt.rules.counts_for_streak
    return Afterwards(
        among_others=among_others,
        streak=theirs.streak if counts else 0,
        onward=_onward(club, player_id, puzzle, theirs),
    )


def share_line(attempt: Attempt, club_name: str) -> Text | None:
    """A result in words that give nothing away. A duel is between its two players."""
    puzzle, result = attempt.puzzle, attempt.result
    if result is None or attempt.contest_id:
        return None
    solve = {"club": club_name, "level": puzzle.title, "time": result.in_words}
    if not (puzzle.day or puzzle.special):
        return Phrase("{club} {level}, practice: {time}", **solve)
    solve["date"] = LocalDate(puzzle.day.date, "MMMd") if puzzle.day else puzzle.occasion
    if result.rank is None:
        return Phrase("{club} {level}, {date}: {time}", **solve)
    return Phrase(
        "{club} {level}, {date}: {time}, rank {rank} of {total}",
        rank=result.rank,
        total=result.ranked_players,
        **solve,
    )


def own_times(club: Club, player_id: int, attempt: Attempt) -> OwnTimes | None:
    """None for a special, for which a level's dailies are no measure."""
    puzzle, result = attempt.puzzle, attempt.result
    if result is None or result.standing.warning or result.remark is UNTIMED or puzzle.special:
        return None
    with club.database.read() as session:
        found = spread(session.connection(), player_id, puzzle.level.name, but_for=puzzle.id)
    return found and OwnTimes(*found, faster_by_ms=found.median_ms - result.score_ms)


def _onward(club: Club, player_id: int, puzzle: Listed, theirs: Agenda) -> Onward:
    """A streak to save comes first, and somebody at play in the archive stays on their day."""
    days = [theirs.to_catch_up, theirs.today]
    if puzzle.day and club.now() >= puzzle.day.closes_at:
        days.insert(1, lineups.lineup(club, puzzle.day.date, player_id))
    up_next = next(filter(None, (_after(puzzle, day) for day in days if day)), None)
    saves_streak = theirs.to_catch_up is not None and up_next in theirs.to_catch_up.slots
    return Onward(up_next, saves_streak, theirs.ends_in)


def _after(puzzle: Listed, lineup: Lineup) -> Slot | None:
    """One that is begun, as its clock may be running; or else on through the day's, and round."""
    levels = [slot.puzzle.level for slot in lineup.slots]
    here = levels.index(puzzle.level) if puzzle.level in levels and lineup.day == puzzle.day else 0
    left = [slot for slot in lineup.slots[here:] + lineup.slots[:here] if slot.can_be_played]
    return min(left, key=lambda slot: slot.state is None, default=None)

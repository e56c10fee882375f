"""A championship's standings, and for their viewer, what counts and what it takes to move up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.attempts.scoring import clock_face
from service.club.boards import ranks, reading
from service.club.boards.board import NOBODY_YET, Page
from service.club.calendar.days import date_today, find_day, find_today
from service.club.calendar.puzzles import Listed
from service.club.championships import championships
from service.club.championships.championships import Audience
from service.club.championships.description import Championship, Phase
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.leagues.leagues import is_member
from service.club.play.lineups import find_lineup
from service.club.progress import tallies
from service.club.progress.marks import EVERYBODY, FULL_MARK, Terms, Total, score_for
from service.club.progress.tables import EntrantRow
from service.puzzles.catalogue import LEVELS
from service.puzzles.kind import Level
from service.text.dates import LocalDate
from service.text.phrases import Choice, Paragraph, Phrase, Text

# A higher mark takes less than a quarter of the typical time, which is no advice to give.
WITHIN_REACH = FULL_MARK * 4 // 5
GLANCES = 3


@dataclass(frozen=True)
class Standings(Page[Total]):
    championship: Championship
    division: int
    """The one that is shown, or `EVERYBODY`."""

    @property
    def if_empty(self) -> Text:
        found = self.championship
        if found.phase is Phase.COMING:
            return Phrase("It begins on {date}.", date=LocalDate(found.terms.first_day))
        if self.division:
            return Phrase("Nobody is in this division's standings.")
        if found.is_final:
            return Phrase("Nobody was ranked in it, so it has no champion.")
        return NOBODY_YET


class PlayedDay(NamedTuple):
    date: date
    total: int
    marks: Sequence[tuple[Level, int]]
    counts: bool


@dataclass(frozen=True)
class Prospects:
    division: int | None
    """The viewer's own, where there are several."""
    days: Sequence[PlayedDay]
    """The latest first."""
    to_play: Sequence[Listed]
    """The puzzles that could add to their latest open day."""
    advice: Text | None
    may_enter: bool
    """Whether it is the club's, or of a league that they are in."""


def standings(
    club: Club,
    championship_id: int,
    audience: Audience,
    viewer_id: int | None,
    limit: int,
    cursor: str | None = None,
    division: int | None = EVERYBODY,
) -> Standings:
    """With None for a division, the viewer's own, or for a stranger everybody."""
    with club.database.read() as session:
        today = date_today(session, club)
        found = championships.find(session, today, championship_id, audience, viewer_id)
        return _standings(session, found, viewer_id, limit, cursor, division)


def for_player(club: Club, viewer_id: int | None) -> list[Standings]:
    return at_a_glance(club, championships.seen_by(viewer_id), viewer_id)


def at_a_glance(club: Club, audience: Audience, viewer_id: int | None) -> list[Standings]:
    """The leader and the viewer's place in the latest few."""
    found = championships.latest(club, audience, GLANCES, viewer_id)
    return tops(club, found, viewer_id, 1, division=None)


def tops(
    club: Club,
    found: Sequence[Championship],
    viewer_id: int | None,
    limit: int,
    division: int | None = EVERYBODY,
) -> list[Standings]:
    with club.database.read() as session:
        return [_standings(session, each, viewer_id, limit, None, division) for each in found]


def prospects(club: Club, found: Championship, player_id: int) -> Prospects:
    terms, now = found.terms, club.now()
    with club.database.read() as session:
        division = _division_of(session, terms, player_id)
        entrant = session.get(EntrantRow, (player_id, terms.id))
        entered = found.league_id is None or entrant is not None
        may_enter = found.league_id is None or is_member(session, found.league_id, player_id)
        marks = tallies.marks_of(session, [player_id], [terms] if entered else [])[player_id]
        days = terms.days(marks)
        to_play, advice = list[Listed](), None
        if entered and found.phase in (Phase.RUNNING, Phase.CLOSING) and now < found.closes_at:
            day = min(find_today(session, now, club.zone).date, terms.last_day)
            slots = find_lineup(session, find_day(session, day, club.zone), now, player_id).slots
            unplayed = (slot.puzzle for slot in slots if slot.state is None)
            to_play = [puzzle for puzzle in unplayed if puzzle.level.name in terms.levels]
            total = sum(value for _, value in days[: terms.best_days])
            above = ranks.next_better(session.connection(), terms.board(division), total)
            advice = Paragraph(_advice(terms, days, str(day), above, to_play))
    played = (
        PlayedDay(date.fromisoformat(day), value, _by_level(marks[day]), place < terms.best_days)
        for place, (day, value) in enumerate(days)
    )
    shown = division if terms.divisions > 1 and found.phase is not Phase.COMING else None
    return Prospects(shown, sorted(played, reverse=True), to_play, advice, may_enter)


def _standings(
    session: Session,
    found: Championship,
    viewer_id: int | None,
    limit: int,
    cursor: str | None,
    division: int | None,
) -> Standings:
    terms = found.terms
    if division is None:
        division = _division_of(session, terms, viewer_id) if viewer_id else EVERYBODY
    if not EVERYBODY <= division <= terms.divisions:
        raise NotFound(Phrase("That championship has no such division."))
    [page] = reading.pages(session.connection(), [terms.board(division)], viewer_id, limit, cursor)
    shown = division if terms.divisions > 1 else EVERYBODY
    return Standings(**vars(page), championship=found, division=shown)


def _division_of(session: Session, terms: Terms, player_id: int) -> int:
    placed = select(EntrantRow.division).filter_by(player_id=player_id, championship_id=terms.id)
    return (terms.divisions > 1 and session.scalar(placed)) or terms.divisions


def _by_level(marks: Mapping[str, int]) -> list[tuple[Level, int]]:
    return [(level, marks[name]) for name, level in LEVELS.items() if name in marks]


def _advice(
    terms: Terms,
    days: Sequence[tuple[str, int]],
    open_day: str,
    above: int | None,
    to_play: Sequence[Listed],
) -> Iterator[Text]:
    counting = [value for _, value in days[: terms.best_days]]
    if not counting:
        yield Phrase("Your first ranked solve puts you in the standings.")
        return
    if above is None:
        yield Phrase("Nobody is ahead of you.")
    else:
        yield Phrase("You need {marks} more to move up.", marks=above - sum(counting) + 1)
        others = [value for day, value in days if day != open_day][: terms.best_days - 1]
        mark = above + 1 - sum(others) - dict(days).get(open_day, 0)
        if to_play and mark <= WITHIN_REACH:
            ways = Choice(_way_to(mark, puzzle.level) for puzzle in to_play)
            yield Phrase("Solving {ways} would do it.", ways=ways)
    if open_day == str(terms.last_day) and (open_day in dict(days) or not to_play):
        return  # There is no further day.
    if len(counting) == terms.best_days:
        yield Phrase("A further day counts if it beats your weakest, {marks}.", marks=counting[-1])
    else:
        yield Phrase(
            "Days that count so far: {count} of {most}.", count=len(counting), most=terms.best_days
        )


def _way_to(mark: int, level: Level) -> Text:
    return Phrase("{level} in {time}", level=level.title, time=clock_face(score_for(level, mark)))

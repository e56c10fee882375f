"""Help with a puzzle, and what it costs. Once taken, it is free until it has been dealt with."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import select
from sqlalchemy.orm import Session

from service.club.attempts.modes import NO_HELP, RULES, rules_of
from service.club.attempts.scoring import HINT_PENALTY, HINTS_WHEN_RANKED, milliseconds
from service.club.attempts.tables import AttemptRow, HintRow, State
from service.club.attempts.timing import elapsed_ms
from service.club.calendar.puzzles import contents_of, start_of
from service.club.core.club import Club
from service.club.core.errors import Conflict
from service.club.play.access import own_attempt, require_open
from service.club.play.views import Attempt, hints_left, view
from service.puzzles.catalogue import DRILLS, KIND_OF, LEVELS
from service.puzzles.drills import Exercise
from service.puzzles.hint import BEYOND_THE_LADDER, STRUCK_OUT, WRONG_ENTRY, Depth, Hint
from service.puzzles.kind import Kind, Puzzle
from service.puzzles.nudges import at_depth
from service.text.phrases import Phrase


class Service(StrEnum):
    HINT = "hint"
    CHECK = "check"


class NoneLeft(Conflict):
    def __init__(self) -> None:
        super().__init__(
            Phrase("You have had all {count} hints and checks.", count=HINTS_WHEN_RANKED)
        )


class PriceChanged(Conflict):
    def __init__(self, price_ms: int) -> None:
        super().__init__(Phrase("The price has changed. Ask again to see it."), price_ms=price_ms)


@dataclass(frozen=True)
class Help:
    whole: Hint
    depth: Depth
    attempt: Attempt
    charged: bool

    @property
    def hint(self) -> Hint:
        """As far as it was asked for."""
        return at_depth(self.whole, self.depth)


@dataclass(frozen=True)
class Quote:
    kind: Kind
    grid: str
    in_hand: tuple[Hint, ...]
    """The help that has been taken and still applies, the latest first."""
    prices_ms: dict[Service, int | None]
    """What asking would add to the score; None where it would be refused."""
    hints_left: int | None


@dataclass(frozen=True)
class _InHand:
    row: HintRow
    whole: Hint
    """As it applies now."""


def hint(club: Club, player_id: int, attempt_id: int, depth: Depth = Depth.STEP) -> Help:
    return take(club, player_id, attempt_id, Service.HINT, depth=depth)


def quote(club: Club, player_id: int, attempt_id: int) -> Quote:
    attempt, taken = _read(club, player_id, attempt_id)
    now = club.now()

    def price_ms(service: Service) -> int | None:
        if _answer_among(taken, service):
            return 0
        is_refused = attempt.state is not State.OPEN or _obstacle(attempt, service, now)
        return None if is_refused else _price_ms(attempt, now)

    in_hand = tuple(at_depth(each.whole, each.row.depth) for each in taken)
    prices_ms = {service: price_ms(service) for service in Service}
    left = hints_left(attempt, rules_of(attempt, now))
    return Quote(KIND_OF[attempt.puzzle.level], attempt.puzzle.grid, in_hand, prices_ms, left)


def take(
    club: Club,
    player_id: int,
    attempt_id: int,
    service: Service,
    most_ms: int | None = None,
    depth: Depth = Depth.STEP,
) -> Help:
    """The thinking comes first: it holds no lock, and one that fails is not charged.

    `most_ms` is the price that the player has agreed to. It buys a hint at every depth.
    """
    while True:
        seen, taken = _read(club, player_id, attempt_id)
        if not rules_of(seen, club.now()).hints:
            raise Conflict(NO_HELP)
        require_open(seen, club.now())
        again = _answer_among(taken, service)
        if not again and (obstacle := _obstacle(seen, service, club.now())):
            raise obstacle
        asked = _asked_for(seen, service, depth)
        whole = _repeated_or_newer(club, seen, again, asked) if again else _fresh(club, seen, asked)
        if again and whole is not again.whole:
            again = None
        with club.database.write() as session:
            now, attempt = club.now(), own_attempt(session, player_id, attempt_id, lock=True)
            if attempt.version == seen.version:
                attempt.touch(now)
                if not again:
                    _charge(session, attempt, asked, most_ms, now)
                elif at_depth(whole, depth).technique != STRUCK_OUT:
                    kept = session.get_one(HintRow, again.row.key)
                    kept.depth = max(kept.depth, depth, key=list(Depth).index)
                return Help(whole, depth, view(session, attempt, now), charged=not again)


def _repeated_or_newer(club: Club, attempt: AttemptRow, had: _InHand, asked: HintRow) -> Hint:
    """Where hints are free, one gives way to word of a mistake, or once read, to a newer one."""
    if had.row.service != Service.HINT or rules_of(attempt, club.now()).contested:
        return had.whole
    new = _fresh(club, attempt, asked)
    told, to_tell = at_depth(had.whole, Depth.STEP), at_depth(new, Depth.STEP)
    is_a_mistake = to_tell.technique in (WRONG_ENTRY, STRUCK_OUT)
    is_overtaken = to_tell.text != told.text and (is_a_mistake or had.row.depth is Depth.STEP)
    return new if is_overtaken else had.whole


def _asked_for(attempt: AttemptRow, service: Service, depth: Depth) -> HintRow:
    kind, grid = KIND_OF[attempt.puzzle.level], attempt.puzzle.grid
    return HintRow(
        attempt_id=attempt.id,
        service=service,
        position=kind.as_text(grid, attempt.progress),
        noted=_noted(attempt) if service is Service.HINT else "",
        progress=attempt.progress,
        depth=depth,
    )


def _fresh(club: Club, attempt: AttemptRow, asked: HintRow) -> Hint:
    """In the words that it will have in hand."""
    puzzle, given = contents_of(attempt.puzzle), _think(club, attempt, asked, attempt.progress)
    return KIND_OF[puzzle.level].rest_of(puzzle, given, attempt.progress, _noted(attempt)) or given


def _noted(attempt: AttemptRow) -> str:
    puzzle = attempt.puzzle
    return KIND_OF[puzzle.level].noted(puzzle.grid, attempt.progress, attempt.notes)


def _read(club: Club, player_id: int, attempt_id: int) -> tuple[AttemptRow, list[_InHand]]:
    """The attempt, and what is left of the help that it has had, the latest first."""
    with club.database.read() as session:
        attempt = own_attempt(session, player_id, attempt_id)
        theirs = select(HintRow).filter_by(attempt_id=attempt_id).order_by(HintRow.number.desc())
        rows = session.scalars(theirs).all() if attempt.state is State.OPEN else ()
    if not rows:
        return attempt, []
    kind, puzzle = KIND_OF[attempt.puzzle.level], contents_of(attempt.puzzle)
    position, noted = kind.as_text(puzzle.grid, attempt.progress), _noted(attempt)
    is_paid_for, taken = rules_of(attempt, club.now()).contested, []
    for age, row in enumerate(rows):
        if row.position == position and row.noted in ("", noted):
            given = _think(club, attempt, row, attempt.progress)
        # Where help is free there may be many rows, and each takes thinking.
        elif row.progress and (is_paid_for or age < HINTS_WHEN_RANKED):
            given = _think(club, attempt, row, row.progress)
        else:
            continue
        if rest := kind.rest_of(puzzle, given, attempt.progress, noted):
            taken.append(_InHand(row, rest))
    return attempt, taken


def _answer_among(taken: list[_InHand], service: Service) -> _InHand | None:
    fitting = (
        each for each in taken if each.row.service == service or each.whole.technique == WRONG_ENTRY
    )
    return next(fitting, None)


def _think(club: Club, attempt: AttemptRow, asked: HintRow, progress: str) -> Hint:
    """From the notes as they were when it was asked for, or later ones would be checked free."""
    puzzle = contents_of(attempt.puzzle)
    if asked.service == Service.CHECK:
        return KIND_OF[puzzle.level].check(puzzle, progress)
    if RULES[attempt.mode].one_step:
        return DRILLS.step(Exercise(puzzle, attempt.notes))
    return next_step(club, puzzle, progress, asked.noted)


def next_step(club: Club, puzzle: Puzzle, progress: str, noted: str = "") -> Hint:
    kind = KIND_OF[puzzle.level]
    if LEVELS[puzzle.level].slow_hints or BEYOND_THE_LADDER in puzzle.techniques:
        return club.costly.cached(kind.hint, puzzle, progress, noted)
    return kind.hint(puzzle, progress, noted)


def _obstacle(attempt: AttemptRow, service: Service, now: datetime) -> Conflict | None:
    """Why no new help can be had."""
    if service is Service.CHECK and not KIND_OF[attempt.puzzle.level].can_check:
        return Conflict(Phrase("This kind of puzzle has no wrong entries to find. Try a hint."))
    if service is Service.CHECK and attempt.progress == start_of(attempt.puzzle):
        return Conflict(Phrase("You have no entries to check yet."))
    if hints_left(attempt, rules_of(attempt, now)) == 0:
        return NoneLeft()
    return None


def _price_ms(attempt: AttemptRow, now: datetime) -> int:
    return milliseconds(HINT_PENALTY) if rules_of(attempt, now).contested else 0


def _charge(
    session: Session, attempt: AttemptRow, row: HintRow, most_ms: int | None, now: datetime
) -> None:
    price_ms = _price_ms(attempt, now)
    if most_ms is not None and price_ms > most_ms:
        raise PriceChanged(price_ms)
    attempt.hints_taken += 1
    row.number, row.elapsed_ms = attempt.hints_taken, elapsed_ms(attempt, now)
    if price_ms:
        session.add(row)
    else:  # An overtaken hint can come to the front again.
        session.merge(row)

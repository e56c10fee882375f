"""Which attempt a player means, when a chat message does not say."""

from datetime import timedelta

from sqlalchemy import select

from service.club.attempts.modes import RECORDED, is_public
from service.club.attempts.tables import AttemptRow, State
from service.club.calendar.puzzles import contents_of
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.play.access import attempt_in_play
from service.club.play.answers import ChatOrigin
from service.puzzles.catalogue import KIND_OF
from service.puzzles.kind import Puzzle
from service.text.phrases import Phrase

RECENT_ATTEMPTS = 30
# A cell that was being typed as the time ran out must not land in another puzzle.
AFTERMATH = timedelta(seconds=30)
# A grid with a few mistyped clues keeps far more of them, and a stranger's about one in nine.
SAME_PUZZLE = 0.5
# A text is read once for each puzzle. More than this is costly work.
CHARACTERS_READ_AT_ONCE = 12_000


def attempt_meant(
    club: Club,
    player_id: int,
    answer: str,
    quoted_id: int | None = None,
    origin: ChatOrigin | None = None,
) -> int:
    """The attempt whose grid is in the answer, or the one replied to, or else the latest."""
    return pick(club, recent_attempts(club, player_id), answer, quoted_id, origin)


def pick(
    club: Club,
    recent: list[AttemptRow],
    answer: str,
    quoted_id: int | None,
    origin: ChatOrigin | None,
) -> int:
    named = _named(club, recent, answer, quoted_id, origin)
    if twin := next((each for each in recent if each.id == named and each.twin), None):
        with club.database.read() as session:
            return attempt_in_play(session, twin.player_id, twin.id).id
    return named


def _named(
    club: Club,
    recent: list[AttemptRow],
    answer: str,
    quoted_id: int | None,
    origin: ChatOrigin | None,
) -> int:
    if origin and (taken := next((each for each in recent if _has_taken(each, origin)), None)):
        return taken.id
    puzzles = {attempt.id: contents_of(attempt.puzzle) for attempt in recent}
    fits = _fits(club, puzzles, answer)
    current = [each for each in recent if not each.ends_at or club.now() < each.ends_at + AFTERMATH]
    if current and current[0].state is State.OPEN and current[0].id not in fits:
        # Moves show no board of their own, and on a small one may well solve an older puzzle too.
        level = current[0].puzzle.level
        fits = {key: fit for key, fit in fits.items() if puzzles[key].level != level}
    if shown := _best(fits) or quoted_id:
        return shown
    if not any(attempt.state is State.OPEN for attempt in current):
        raise NotFound(Phrase("You have no puzzle under way."))
    if current[0].id in fits:
        raise NotFound(Phrase("That grid does not have the clues of any puzzle you have started."))
    if current[0].state is not State.OPEN:
        # Falling back on an older one could charge a hint to a puzzle that they have forgotten.
        raise NotFound(Phrase("Your last puzzle is over. Pick the one to go on with."))
    return current[0].id


def _has_taken(attempt: AttemptRow, origin: ChatOrigin) -> bool:
    """A message that comes again stays with its puzzle, though another has come to the fore."""
    was_its_last = origin.is_edit and origin.message_id == attempt.last_message
    return origin.request == attempt.last_request or (
        was_its_last and attempt.state is State.SOLVED
    )


def recent_attempts(club: Club, player_id: int) -> list[AttemptRow]:
    """The one that was played last comes first. A run's many grids push no other puzzle out."""
    theirs = select(AttemptRow).filter_by(player_id=player_id).limit(RECENT_ATTEMPTS)
    latest = theirs.order_by(AttemptRow.touched_at.desc(), AttemptRow.id.desc())
    with club.database.read() as session:
        found = {*session.scalars(latest), *session.scalars(latest.where(RECORDED))}
    return sorted(found, key=lambda attempt: (attempt.touched_at, attempt.id), reverse=True)


def puzzle_to_explain(club: Club, player_id: int, quoted_id: int | None = None) -> int:
    """The puzzle replied to, or else the one played last whose walk-through is open to them."""
    now = club.now()
    for attempt in recent_attempts(club, player_id):
        is_open_to_them = attempt.state is not State.OPEN or is_public(attempt.puzzle, now)
        if attempt.id == quoted_id or (is_open_to_them and not quoted_id):
            return attempt.puzzle_id
    raise NotFound(Phrase("The walk-through opens when you finish or give up."))


def _fits(club: Club, puzzles: dict[int, Puzzle], text: str) -> dict[int, float]:
    if len(text) * len(puzzles) > CHARACTERS_READ_AT_ONCE:
        return club.costly.run(_likenesses, puzzles, text)
    return _likenesses(puzzles, text)


def _likenesses(puzzles: dict[int, Puzzle], text: str) -> dict[int, float]:
    return {
        key: likeness
        for key, puzzle in puzzles.items()
        if (likeness := KIND_OF[puzzle.level].likeness(puzzle, text)) is not None
    }


def _best(fits: dict[int, float]) -> int | None:
    best = max(fits, key=fits.__getitem__, default=None)
    return best if best and fits[best] >= SAME_PUZZLE else None

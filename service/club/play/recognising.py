"""Which attempt a player means, when a chat message does not say."""

from datetime import timedelta

from sqlalchemy import select

from service.club.attempts.modes import RECORDED, WHOLE_PUZZLE, is_public
from service.club.attempts.tables import AttemptRow, State
from service.club.attempts.timing import moves_made
from service.club.calendar.puzzles import contents_of
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.play.access import attempt_in_play
from service.club.play.answers import ChatOrigin
from service.puzzles.catalogue import KIND_OF
from service.puzzles.kind import Kind, Puzzle, Refusal
from service.text.phrases import Paragraph, Phrase

RECENT_ATTEMPTS = 30
# A cell that was being typed as the time ran out must not land in another puzzle.
AFTERMATH = timedelta(seconds=30)
# A grid with a few mistyped clues keeps far more of them, and a stranger's about one in nine.
SAME_PUZZLE = 0.5
# A text is read once for each puzzle. More than this is costly work.
CHARACTERS_READ_AT_ONCE = 12_000
NOT_STARTED = Phrase("That grid does not have the clues of any puzzle you have started.")


def attempt_meant(
    club: Club,
    player_id: int,
    answer: str,
    quoted_id: int | None = None,
    origin: ChatOrigin | None = None,
) -> int:
    """The attempt that the answer shows or solves, or the one replied to, or else the latest."""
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
    fits = _fits(club, {attempt.id: contents_of(attempt.puzzle) for attempt in recent}, answer)
    current = [each for each in recent if not each.ends_at or club.now() < each.ends_at + AFTERMATH]
    if shown := _shown(recent, current, fits, quoted_id) or quoted_id:
        return shown
    if not any(attempt.state is State.OPEN for attempt in current):
        raise NotFound(Phrase("You have no puzzle under way."))
    takers = _takers(current, fits)
    if not takers:
        raise NotFound(NOT_STARTED)
    if edited := _edited(takers, origin):
        return edited.id
    if takers[0] is not current[0]:
        # On a guess, it would wipe out that one's progress and could count as a wrong answer.
        how = Phrase("If it is for a Killer, send it as a reply to that board.")
        raise NotFound(Paragraph([NOT_STARTED, how]))
    if takers[0].state is not State.OPEN:
        # Falling back on an older one could charge a hint to a puzzle that they have forgotten.
        raise NotFound(Phrase("Your last puzzle is over. Pick the one to go on with."))
    return takers[0].id


def _takers(current: list[AttemptRow], fits: dict[int, float]) -> list[AttemptRow]:
    """Those that the answer does not speak against, the latest first."""
    takers = [each for each in current if each.id not in fits]
    if current[0].id not in fits:
        return takers
    # It is a grid of that kind with other clues, so only a puzzle that has none can take it.
    kind = _kind_of(current[0])
    return [each for each in takers if each.state is State.OPEN and _kind_of(each) is kind]


def _shown(
    recent: list[AttemptRow],
    current: list[AttemptRow],
    fits: dict[int, float],
    quoted_id: int | None,
) -> int | None:
    """The attempt that the answer itself points to."""
    candidates = [each for each in recent if fits.get(each.id, 0) >= SAME_PUZZLE]
    latest = next((each for each in current[:1] if each.state is State.OPEN), None)
    if latest and latest.id not in fits and moves_made(latest) is not None:
        # Moves show no board of their own, and on a small one may well solve an older puzzle too.
        candidates = [each for each in candidates if each.puzzle.level != latest.puzzle.level]
    quoted = next((each for each in recent if each.id == quoted_id), None)
    if quoted and quoted.id not in fits:
        # A reply to a puzzle that has no clues outweighs all but a perfect fit.
        kind = _kind_of(quoted)
        candidates = [
            each for each in candidates if fits[each.id] == 1 or _kind_of(each) is not kind
        ]
    return max((each.id for each in candidates), key=fits.__getitem__, default=None)


def _kind_of(attempt: AttemptRow) -> Kind:
    return KIND_OF[attempt.puzzle.level]


def _edited(attempts: list[AttemptRow], origin: ChatOrigin | None) -> AttemptRow | None:
    """An edit is for the attempt that took its message, not for one that was opened since."""
    if not (origin and origin.is_edit and origin.message_id):
        return None
    since = [each for each in attempts if (each.last_message or 0) >= origin.message_id]
    return min(since, key=lambda each: each.last_message or 0, default=None)


def _has_taken(attempt: AttemptRow, origin: ChatOrigin) -> bool:
    """A message that comes again stays with its puzzle, though another has come to the fore."""
    was_its_last = origin.is_edit and origin.message_id == attempt.last_message
    return origin.request == attempt.last_request or (
        was_its_last and attempt.state is State.SOLVED
    )


def recent_attempts(club: Club, player_id: int) -> list[AttemptRow]:
    """The one that was played last comes first. A run's many grids push no other puzzle out."""
    puzzles = select(AttemptRow).where(WHOLE_PUZZLE)
    theirs = puzzles.filter_by(player_id=player_id).limit(RECENT_ATTEMPTS)
    latest = theirs.order_by(AttemptRow.touched_at.desc(), AttemptRow.id.desc())
    with club.database.read() as session:
        found = {*session.scalars(latest), *session.scalars(latest.where(RECORDED))}
    return sorted(found, key=lambda attempt: (attempt.touched_at, attempt.id), reverse=True)


def shows_a_puzzle(club: Club, player_id: int, text: str) -> bool:
    """Whether the text by itself tells which of their puzzles it is for, as a solution does."""
    puzzles = {each.id: contents_of(each.puzzle) for each in recent_attempts(club, player_id)}
    return any(fit >= SAME_PUZZLE for fit in _fits(club, puzzles, text).values())


def could_answer(attempt: AttemptRow, grid: str) -> bool:
    """Whether an open variant, with too few clues to know its grids by, has nothing against it."""
    kind, puzzle = _kind_of(attempt), contents_of(attempt.puzzle)
    if attempt.state is not State.OPEN or not kind.added_rules(puzzle.grid):
        return False
    try:
        progress = attempt.progress
        return kind.likeness(puzzle, grid) is None and not kind.judge(puzzle, progress, grid).cells
    except Refusal:
        return False


def puzzle_to_explain(club: Club, player_id: int, quoted_id: int | None = None) -> int:
    """The puzzle replied to, or else the one played last whose walk-through is open to them."""
    now = club.now()
    for attempt in recent_attempts(club, player_id):
        is_open_to_them = attempt.state is not State.OPEN or is_public(attempt.puzzle, now)
        if attempt.id == quoted_id or (is_open_to_them and not quoted_id):
            return attempt.puzzle_id
    raise NotFound(Phrase("The walk-through opens when you finish or give up."))


def _fits(club: Club, puzzles: dict[int, Puzzle], text: str) -> dict[int, float]:
    is_long = len(text) * len(puzzles) > CHARACTERS_READ_AT_ONCE
    return club.costly.run_if(is_long, _likenesses, puzzles, text)


def _likenesses(puzzles: dict[int, Puzzle], text: str) -> dict[int, float]:
    return {
        key: likeness
        for key, puzzle in puzzles.items()
        if (likeness := KIND_OF[puzzle.level].likeness(puzzle, text)) is not None
    }

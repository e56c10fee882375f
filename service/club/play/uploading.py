"""A file that a player sends: one answer, or a list of grids of which some may be theirs."""

from collections.abc import Iterator

from service.club.attempts.tables import State
from service.club.calendar.puzzles import contents_of
from service.club.core.club import Club
from service.club.core.errors import NotFound
from service.club.core.refusals import refusal_as_invalid
from service.club.play.answers import LONGEST_QUICK_ANSWER
from service.club.play.recognising import recent_attempts
from service.puzzles import files
from service.puzzles.catalogue import KIND_OF
from service.puzzles.kind import Puzzle
from service.text.phrases import Phrase

LARGEST_FILE = 128 * 1024


def read(club: Club, player_id: int, content: bytes) -> str | dict[int, str]:
    """The file's one answer; or of its many grids, the fullest for each open attempt."""
    recent = reversed(recent_attempts(club, player_id))
    puzzles = {each.id: contents_of(each.puzzle) for each in recent if each.state is State.OPEN}
    with refusal_as_invalid():
        is_long = len(content) > LONGEST_QUICK_ANSWER
        found = club.costly.run_if(is_long, _read, puzzles, content)
    if found == {}:
        raise NotFound(
            Phrase("That file holds several grids, but none fills in a puzzle you have under way.")
        )
    return found


def _read(puzzles: dict[int, Puzzle], content: bytes) -> str | dict[int, str]:
    answers = list(dict.fromkeys(files.answers_in(files.decode(content))))
    if len(answers) == 1:
        return answers[0]
    # Each answer is held against all puzzles in turn, so that it is read only once.
    fitting = sorted(fit for answer in answers for fit in _fits(puzzles, answer))
    fullest = {key: answer for filled, key, answer in fitting if filled}
    return {key: fullest[key] for key in puzzles if key in fullest}


def _fits(puzzles: dict[int, Puzzle], answer: str) -> Iterator[tuple[int, int, str]]:
    for key, puzzle in puzzles.items():
        kind = KIND_OF[puzzle.level]
        if kind.likeness(puzzle, answer) == 1:
            yield kind.headway(puzzle.grid, answer)[0], key, answer

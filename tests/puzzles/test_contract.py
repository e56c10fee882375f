"""What the use cases rely on in every kind of puzzle, and in every variant."""

from datetime import timedelta
from importlib.resources import files
from random import Random

import pytest

from bot.boards import BOARDS
from service.puzzles.catalogue import KIND_OF, LEVELS, SERIES
from service.puzzles.kind import MAX_ANSWER_BYTES, Refusal, Verdict

# A variant's levels differ only in their hardest step, and the harder take seconds to generate.
SAMPLED = [
    level.name
    for series, levels in SERIES.items()
    for level in levels[: 1 if series.variant else None]
]


@pytest.fixture(scope="module", params=SAMPLED)
def puzzle(request):
    return KIND_OF[request.param].generate(request.param, Random(1))


@pytest.fixture
def kind(puzzle):
    return KIND_OF[puzzle.level]


def test_randomness_alone_decides_the_puzzle(kind, puzzle):
    assert kind.generate(puzzle.level, Random(1)) == puzzle
    assert any(kind.generate(puzzle.level, Random(seed)) != puzzle for seed in (2, 3, 4))


def test_the_solution_solves_it(kind, puzzle):
    assert kind.judge(puzzle, kind.start(puzzle.grid), puzzle.solution).verdict is Verdict.SOLVED
    assert timedelta(0) < kind.fastest_human(puzzle) < LEVELS[puzzle.level].typical


@pytest.mark.parametrize(
    "answer", ["", "good morning", "\0", "1" * (MAX_ANSWER_BYTES + 1)], ids=len
)
def test_nonsense_is_refused_and_fits_no_puzzle(kind, puzzle, answer):
    with pytest.raises(Refusal):
        kind.judge(puzzle, kind.start(puzzle.grid), answer)
    assert kind.likeness(puzzle, answer) is None


def test_the_walkthrough_begins_with_the_first_hint(kind, puzzle):
    first = kind.walkthrough(puzzle)[0]
    assert first == kind.hint(puzzle, kind.start(puzzle.grid))
    assert first.position == kind.start(puzzle.grid)
    assert first.targets


def test_progress_is_an_answer_that_changes_nothing(kind, puzzle):
    solved = kind.judge(puzzle, kind.start(puzzle.grid), puzzle.solution).progress
    for progress in (kind.start(puzzle.grid), kind.walkthrough(puzzle)[-1].position, solved):
        assert kind.judge(puzzle, kind.start(puzzle.grid), progress).progress == progress
        assert 0 < len(kind.as_text(puzzle.grid, progress)) <= 256


def test_par_is_the_solutions_own_count(kind, puzzle):
    solved = kind.judge(puzzle, kind.start(puzzle.grid), puzzle.solution).progress
    assert puzzle.par in (None, kind.moves_made(solved))
    assert kind.likeness(puzzle, puzzle.solution) == 1


def test_headway_is_complete_only_at_the_end(kind, puzzle):
    solved = kind.judge(puzzle, kind.start(puzzle.grid), puzzle.solution).progress
    done, total = kind.headway(puzzle.grid, kind.start(puzzle.grid))
    assert 0 <= done < total
    assert kind.headway(puzzle.grid, solved) == (total, total)


def test_the_chat_and_the_web_can_show_it(kind, puzzle):
    web = files("service.web")
    assert kind.name in BOARDS
    assert web.joinpath(f"templates/play/{kind.name}.html").is_file()


def test_a_hint_applies_until_it_has_been_followed(kind, puzzle):
    first, *_ = kind.walkthrough(puzzle)
    solved = kind.judge(puzzle, kind.start(puzzle.grid), puzzle.solution).progress
    assert kind.rest_of(puzzle, first, kind.start(puzzle.grid)) == first
    assert kind.rest_of(puzzle, first, solved) is None

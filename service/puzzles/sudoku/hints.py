"""Help for a player, in words: wrong entries, the next digit and why, or the whole way there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from service.puzzles.drawing import Digit, Look
from service.puzzles.hint import BEYOND_THE_LADDER, WRONG_ENTRY, Hint
from service.puzzles.kind import Refusal
from service.puzzles.sudoku.bits import (
    Cells,
    Marks,
    bits,
    candidate,
    cell_of,
    cells_with,
    members,
    union,
)
from service.puzzles.sudoku.board import board_of
from service.puzzles.sudoku.grader import solving_path
from service.puzzles.sudoku.grid import EMPTY, digits_of, rules_of, with_digit
from service.puzzles.sudoku.ladder import TECHNIQUES
from service.puzzles.sudoku.lessons import Lesson, lesson
from service.puzzles.sudoku.marking import candidates_for, links_for
from service.puzzles.sudoku.nudging import nudge_for
from service.puzzles.sudoku.pencil_work import aside_on, ruled_out_by
from service.puzzles.sudoku.plain_singles import plain_single, shown_by
from service.puzzles.sudoku.position import Position
from service.puzzles.sudoku.solver import solutions
from service.puzzles.sudoku.techniques.names import cell_name, cell_names, digit_names
from service.puzzles.sudoku.techniques.step import Family, Step
from service.text.phrases import Lines, Listing, Paragraph, Phrase, Plural, Text

TOO_HARD = Phrase("This puzzle needs a technique beyond the ones that can be explained here.")


def check(grid: str, solution: str, progress: str) -> Hint:
    """Name the entries that differ from the solution, without saying what belongs there."""
    wrong = bits(
        cell for cell, digit in enumerate(progress) if digit not in (EMPTY, solution[cell])
    )
    if not wrong:
        text = Phrase("Every digit you have entered is right.")
        return Hint("check", Phrase("No mistakes"), text, progress, targets=())
    text = Plural(
        "Your entry in {cells} is wrong. Clear it before you go on.",
        "Your entries in {cells} are wrong. Clear them before you go on.",
        wrong.bit_count(),
        cells=cell_names(board_of(rules_of(grid)), wrong),
    )
    return Hint(WRONG_ENTRY, Phrase("Wrong entry"), text, progress, targets=members(wrong))


def hint(grid: str, solution: str, progress: str, noted: Marks = 0) -> Hint:
    """The wrong entries if there are any, or else how to find the next digit."""
    checked = check(grid, solution, progress)
    if checked.targets:
        return checked
    if EMPTY not in progress:
        raise Refusal(Phrase("This grid is already solved."))
    if aside := aside_on(grid, solution, progress, noted):
        return replace(next_digit(grid, solution, progress), aside=aside)
    return next_digit(grid, solution, progress, ruled_out_by(noted, grid, progress))


def walkthrough(grid: str) -> tuple[Hint, ...]:
    """For a grid of unknown origin, which is refused unless every step can be explained."""
    found = solutions(grid)
    if not found:
        raise Refusal(Phrase("This grid has no solution."))
    if len(found) > 1:
        raise Refusal(Phrase("This grid has more than one solution."))
    if solving_path(grid) is None:
        raise Refusal(TOO_HARD)
    return steps_to(grid, found[0])


def steps_to(grid: str, solution: str) -> tuple[Hint, ...]:
    """A hint for each empty cell. Each can be followed without remembering the ones before."""
    return tuple(digit_by_digit(grid, solution, digits_of(grid)))


def digit_by_digit(grid: str, solution: str, progress: str) -> Iterator[Hint]:
    while EMPTY in progress:
        yield (found := next_digit(grid, solution, progress))
        [cell] = found.targets
        progress = with_digit(progress, cell, solution[cell])


def solved(solution: str) -> Hint:
    text = Phrase("Every cell is filled, and no step was a guess.")
    return Hint("solved", Phrase("Solved"), text, solution, targets=())


def next_digit(grid: str, solution: str, progress: str, ruled_out: Marks = 0) -> Hint:
    taught = lesson(grid, progress, ruled_out)
    return hint_for(taught) if taught else unexplained(grid, solution, progress)


def unexplained(grid: str, solution: str, progress: str) -> Hint:
    """Where the ladder ends: the digit of the solution that the most singles follow from."""
    position = Position.of(grid, progress)

    def left_after(cell: int) -> int:
        return position.place(candidate(cell, int(solution[cell]))).settled().empty.bit_count()

    cell = min(members(position.empty), key=left_after)
    text = Phrase(
        "The next step needs a technique beyond the ones that can be explained here. "
        "So this digit is taken from the solution, with no reason: {cell} is {digit}.",
        cell=cell_name(position.board, cell),
        digit=solution[cell],
    )
    return Hint(
        BEYOND_THE_LADDER,
        Phrase("Beyond the hints"),
        text,
        progress,
        targets=(cell,),
        candidates=(Digit(cell, int(solution[cell]), Look.ANSWER),),
    )


def hint_for(lesson: Lesson) -> Hint:
    if not lesson.eliminations:
        return _at_a_glance(lesson)
    candidates = candidates_for([step.deduction for step in lesson.steps], lesson.start.marks)
    return in_turn(list(step_by_step(lesson)), candidates, lesson.placement.before.digits)


def _at_a_glance(lesson: Lesson) -> Hint:
    step, pattern = lesson.placement, shown_by(lesson) & ~(1 << cell_of(lesson.placed))
    return replace(
        # Pencil marks would only hide the digits that it is found from.
        hint_for_step(step, standing=1 << lesson.placed),
        text=plain_single(lesson),
        pattern=members(pattern),
        needs_picture=step.technique.family is Family.SUMS,
        single=step.technique.is_single,
        nudge=nudge_for(step, pattern),
    )


def in_turn(steps: Sequence[Hint], candidates: tuple[Digit, ...], position: str) -> Hint:
    """Eliminations, and last the digit that they lead to."""
    first, hardest, last = steps[0], max(steps, key=lambda step: step.rating), steps[-1]
    pattern = {cell for step in steps[:-1] for cell in step.pattern} - {*last.targets}
    return Hint(
        hardest.technique,
        hardest.title,
        Lines(lines(steps)),
        position,
        last.targets,
        pattern=tuple(sorted(pattern)),
        area=first.area or first.pattern,
        candidates=candidates,
        links=tuple(link for step in steps for link in step.links),
        steps=tuple(steps),
        needs_picture=TECHNIQUES[hardest.technique].family is Family.SUMS,
        rating=hardest.rating,
    )


def step_by_step(lesson: Lesson) -> Iterator[Hint]:
    """No candidate is gone from a step's picture but those that an earlier one has ruled out."""
    standing = lesson.start.marks
    for step in lesson.steps:
        yield hint_for_step(step, step.recalled.marks if step.recalled else standing)
        standing &= ~step.deduction.removes


def hint_for_step(step: Step, standing: Marks) -> Hint:
    found = step.deduction
    targets = () if found.places is None else (cell_of(found.places),)
    pattern = 0 if step.technique.family is Family.SINGLES else found.cells & ~bits(targets)
    return Hint(
        step.technique.slug,
        step.technique.title,
        reasoning(step),
        position=(step.recalled or step.before).digits,
        targets=targets,
        pattern=members(pattern),
        area=members(union(found.units)),
        candidates=candidates_for([found], standing),
        links=links_for([found]),
        rating=step.rating,
        nudge=nudge_for(step, pattern),
    )


def lines(steps: Sequence[Hint]) -> Iterator[Text]:
    # The reasons of the other families open by saying where to look.
    if TECHNIQUES[steps[0].technique].family in (Family.WINGS, Family.CHAINS):
        yield Phrase("Look at {place}.", place=place_of(steps[0]))
    for step in steps:
        yield Phrase("{technique}: {reason}", technique=step.title, reason=step.text)


def reasoning(step: Step) -> Text:
    return Paragraph([step.deduction.reason, *removals(step)])


def place_of(step: Hint) -> Text:
    if step.area and step.nudge:
        return step.nudge.place
    return Listing(map(rules_of(step.position).name_of, step.pattern))


def removals(step: Step) -> Iterator[Text]:
    board = step.before.board
    digits_by_cells: dict[Cells, list[int]] = {}
    for digit in board.digits:
        if cells := cells_with(digit, step.deduction.removes):
            digits_by_cells.setdefault(cells, []).append(digit)
    for cells, digits in digits_by_cells.items():
        yield Phrase(
            "That rules out {digits} in {cells}.",
            digits=digit_names(bits(digits)),
            cells=cell_names(board, cells),
        )

"""A Sudoku as a drawing: its digits, and on them a player's notes and selection, or a hint."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from service.puzzles.drawing import Digit, Drawing, Link, Look, Patch
from service.puzzles.kind import WRONG_ENTRY, Hint
from service.puzzles.sudoku.grid import EMPTY, rules_of
from service.text.phrases import Phrase, Text

MEANINGS = {
    Look.AREA: Phrase("Where to look"),
    Look.PATTERN: Phrase("The pattern"),
    Look.USED: Phrase("A candidate that the step uses"),
    Look.DENIED: Phrase("One that is supposed false"),
    Look.STRONG: Phrase("Strong link: if not this, then that"),
    Look.WEAK: Phrase("Weak link: if this, then not that"),
    Look.STRUCK: Phrase("Ruled out"),
    Look.TARGET: Phrase("The digit placed"),
}


def draw(
    clues: str,
    progress: str,
    *,
    notes: Sequence[str] = (),
    faults: Collection[int] = (),
    selected: int | None = None,
    box: int | None = None,
    hint: Hint | None = None,
) -> Drawing:
    """`notes` has the pencilled digits of each cell, and `box` counts from 0.

    A hint that speaks of candidates shows its own in place of the notes.
    """
    shape = rules_of(clues)
    wrong = tuple(
        sorted({*faults, *(hint.targets if hint and hint.technique == WRONG_ENTRY else ())})
    )
    focus = () if box is None else shape.boxes[box].cells
    targets = tuple(cell for cell in hint.targets if cell not in wrong) if hint else ()
    # Under a hint, the selection keeps only its frame and its one cell, so that no tints mix.
    tints = (
        [
            Patch(hint.area, Look.AREA),
            Patch(hint.pattern, Look.PATTERN),
            Patch(targets, Look.TARGET),
        ]
        if hint
        else [Patch(focus, Look.NEARBY), Patch(_alike(progress, selected), Look.ALIKE)]
    )
    chosen = () if selected is None else (selected,)
    boxes = (Patch(each.cells, Look.WALL) for each in shape.regions)
    candidates = _candidates(notes, hint.candidates if hint else ())
    drawing = Drawing(
        shape.side,
        _described(progress),
        digits=tuple(_digits(clues, progress, wrong)),
        candidates=tuple(each for each in candidates if progress[each.cell] == EMPTY),
        shading=_present([*tints, Patch(wrong, Look.FAULT), Patch(chosen, Look.SELECTED)]),
        walls=_present([*boxes, Patch(focus, Look.FOCUS), Patch(targets, Look.ANSWER)]),
        links=tuple(
            link
            for link in (hint.links if hint else ())
            if all(progress[cell] == EMPTY for cell in link.start.cells + link.end.cells)
        ),
        labels=tuple((f"r{number}", f"c{number}") for number in shape.digits),
    )
    return replace(drawing, key=_key(drawing)) if hint else drawing


def draw_step(clues: str, step: Hint) -> Drawing:
    """As a walk-through shows it, with the digit that it places written in."""
    if step.steps:  # They may speak of that cell's other candidates.
        return draw(clues, step.position, hint=step)
    placed = {cell: str(digit) for cell, digit, look in step.candidates if look is Look.ANSWER}
    after = "".join(placed.get(cell, digit) for cell, digit in enumerate(step.position))
    return draw(clues, after, hint=step)


def _digits(clues: str, progress: str, wrong: Collection[int]) -> Iterator[Digit]:
    for cell, digit in enumerate(progress):
        if clues[cell] != EMPTY:
            yield Digit(cell, int(digit), Look.GIVEN)
        elif digit != EMPTY:
            yield Digit(cell, int(digit), Look.WRONG if cell in wrong else Look.ENTERED)


def _candidates(notes: Sequence[str], hinted: Sequence[Digit]) -> Sequence[Digit]:
    if any(each.look is not Look.ANSWER for each in hinted):
        return hinted
    pencilled = (each for cell, digits in enumerate(notes) for each in _pencilled(cell, digits))
    return [*pencilled, *hinted]


@lru_cache(maxsize=1024)  # A tap changes the notes of few cells.
def _pencilled(cell: int, digits: str) -> list[Digit]:
    return [Digit(cell, int(digit), Look.NOTE) for digit in sorted(set(digits))]


def _alike(progress: str, selected: int | None) -> tuple[int, ...]:
    if selected is None or progress[selected] == EMPTY:
        return ()
    return tuple(cell for cell, digit in enumerate(progress) if digit == progress[selected])


def _present(patches: Iterable[Patch]) -> tuple[Patch, ...]:
    return tuple(patch for patch in patches if patch.cells)


def _described(progress: str) -> Text:
    digits = progress.replace(EMPTY, "0")
    rows = (" ".join(digits[cell] for cell in row.cells) for row in rules_of(progress).rows)
    return Phrase(
        "A Sudoku grid. Row by row, with 0 for an empty cell: {rows}", rows="; ".join(rows)
    )


def _key(drawing: Drawing) -> tuple[tuple[Look, Text], ...]:
    parts: list[Patch | Digit | Link] = [*drawing.shading, *drawing.candidates, *drawing.links]
    shown = {part.look for part in parts}
    return tuple((look, meaning) for look, meaning in MEANINGS.items() if look in shown)

"""A Sudoku's rules as parts of a drawing, and in words for someone who cannot see it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase

from service.puzzles.drawing import Fence, Look, Patch, Stripe
from service.puzzles.sudoku.rules import EMPTY, Cage, Rules
from service.text.phrases import Paragraph, Phrase, Text


def walls(rules: Rules) -> list[Patch]:
    look = Look.REGION if rules.jigsaw else Look.WALL
    return [Patch(region.cells, look) for region in rules.regions]


def stripes(rules: Rules) -> tuple[Stripe, ...]:
    return tuple(Stripe(unit.cells[0], unit.cells[-1]) for unit in rules.extra_units)


def fences(rules: Rules, looks: dict[Cage, Look]) -> tuple[Fence, ...]:
    """`looks` has the cages that stand out."""
    return tuple(
        Fence(cells, label, looks.get(cage, Look.CAGE)) for cage, cells, label in _labelled(rules)
    )


@lru_cache(maxsize=64)
def _labelled(rules: Rules) -> list[tuple[Cage, tuple[int, ...], str]]:
    """The pieces of a cage that is not connected share a letter, or they would pass for several."""
    found, letters = [], iter(ascii_uppercase + ascii_lowercase)
    for cage in rules.cages:
        first, *others = _pieces(rules, cage.cells)
        letter = next(letters) if others else ""
        found.append((cage, first, f"{cage.sum or ''}{letter}"))
        found += [(cage, piece, letter) for piece in others]
    return found


def _pieces(rules: Rules, cells: Sequence[int]) -> Iterator[tuple[int, ...]]:
    left = set(cells)
    while left:
        piece = {min(left)}
        while touching := {near for cell in piece for near in rules.neighbours[cell]} & (
            left - piece
        ):
            piece |= touching
        left -= piece
        yield tuple(sorted(piece))


def description(rules: Rules, progress: str) -> Text:
    digits = progress.replace(EMPTY, "0")
    return Phrase(
        "A Sudoku grid. Row by row, with 0 for an empty cell: {rows}", rows=_by_rows(rules, digits)
    )


@lru_cache(maxsize=64)
def background(rules: Rules) -> Text | None:
    found: list[Text] = []
    if rules.jigsaw:
        letters = [ascii_uppercase[region] for region in rules.jigsaw]
        found.append(
            Phrase("Its regions, row by row, a letter each: {rows}.", rows=_by_rows(rules, letters))
        )
    for unit in rules.extra_units:
        first, *_, last = map(rules.name_of, unit.cells)
        found.append(Phrase("A diagonal runs from {first} to {last}.", first=first, last=last))
    for cage in rules.cages:
        cells = " ".join(map(rules.name_of, cage.cells))
        found.append(
            Phrase("Cage of {sum}: {cells}.", sum=cage.sum, cells=cells)
            if cage.sum
            else Phrase("Cage with no sum: {cells}.", cells=cells)
        )
    return Paragraph(found) if found else None


def _by_rows(rules: Rules, characters: Sequence[str]) -> str:
    return "; ".join(" ".join(characters[cell] for cell in row.cells) for row in rules.rows)

"""Whatever a puzzle has beyond what we implement. It is refused by name, and never dropped.

Every constraint is a key of its own, and setters' scripts add new ones, so keys are allowed by
list. Drawings count too: that is how a setter shows a rule which f-puzzles has no key for.
"""

from collections.abc import Iterator, Sequence

from service.puzzles.kind import Refusal
from service.puzzles.sudoku.rules import Diagonal, Rules
from service.puzzles.sudoku.text.characters import shown
from service.puzzles.sudoku.text.fpuzzles import cages
from service.puzzles.sudoku.text.fpuzzles.fields import Object
from service.text.phrases import Listing, Paragraph, Phrase, Text

KEY_OF = {Diagonal.FALLING: "diagonal-", Diagonal.RISING: "diagonal+"}
MOST_NAMED = 8

_READ = {"size", "grid", "title", "author", "ruleset", "solution", cages.KILLER, *KEY_OF.values()}
_EDITOR_SETTINGS = {
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
}
_DRAWINGS = {"text", "line", "circle", "rectangle", cages.DRAWN}
_COLOURS = ("c", "cArray")
_READ_IN_A_CELL = {"value", "given", "region", *_COLOURS}
_SOLVERS_MARKS = {
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
    "highlight",
    "highlightArray",
}
_IN_A_CAGE = {"cells", "value", "outlineC", "fontC"}
_FOG_CAGES = ("FOW", "FOGLIGHT")
_WHITE = ("#FFFFFF", "#FFF")


def refuse_unknown(puzzle: Object, cells: Sequence[Object]) -> None:
    reasons: list[Text] = []
    if constraints := list(dict.fromkeys(_constraints(puzzle, cells))):
        reasons.append(
            Phrase(
                "It uses {names}, which puzzleday does not implement. "
                "It takes Killer cages, jigsaw regions and diagonals.",
                names=_named(constraints),
            )
        )
    # Scripts draw their constraints as well, so the drawings would only repeat the news.
    elif drawings := [key for key in puzzle if key in _DRAWINGS and _is_drawn(puzzle, key)]:
        reasons.append(Phrase("It has drawings: {names}.", names=_named(drawings)))
        reasons.append(_MAY_BE_A_RULE)
    if reasons:
        raise Refusal(Paragraph(reasons))


def refuse_colours(cells: Sequence[Object], rules: Rules) -> None:
    """Unless they only show the regions or the diagonals, as we do in our own way."""
    colours = [_colour(cell) for cell in cells]
    coloured = {cell for cell in rules.cells if colours[cell]}
    on_diagonals = {cell for unit in rules.extra_units for cell in unit.cells}
    by_region = all(len({colours[cell] for cell in unit.cells}) == 1 for unit in rules.regions)
    if not (by_region or coloured == on_diagonals):
        first = rules.name_of(min(coloured))
        reason = Phrase("It has coloured cells, such as {cell}.", cell=first)
        raise Refusal(Paragraph([reason, _MAY_BE_A_RULE]))


_MAY_BE_A_RULE = Phrase(
    "They may stand for a rule, and players here would not see them. "
    "If they are only decoration, take them out."
)


def _constraints(puzzle: Object, cells: Sequence[Object]) -> Iterator[str]:
    yield from _set_in(puzzle, but=_READ | _EDITOR_SETTINGS | _DRAWINGS)
    for cell in cells:
        yield from _set_in(cell, but=_READ_IN_A_CELL | _SOLVERS_MARKS)
    for cage in cages.listed(puzzle, cages.KILLER):
        yield from (f"{cages.KILLER}.{key}" for key in cage if key not in _IN_A_CAGE)
    if any(cage.get("value") in _FOG_CAGES for cage in cages.listed(puzzle, cages.DRAWN)):
        yield "fog"


def _set_in(found: Object, but: set[str]) -> Iterator[str]:
    """An empty list or `false` is a constraint that is switched off."""
    return (key for key, value in found.items() if value and key not in but)


def _is_drawn(puzzle: Object, key: str) -> bool:
    return bool(cages.listed(puzzle, key) if key == cages.DRAWN else puzzle[key])


def _colour(cell: Object) -> str:
    written = (str(cell[key]).upper() for key in _COLOURS if cell.get(key))
    return " ".join(colour for colour in written if colour not in _WHITE)


def _named(keys: Sequence[str]) -> Text:
    names: list[object] = [Phrase("“{name}”", name=shown(key, 30)) for key in keys[:MOST_NAMED]]
    return Listing(names + ["…"] * (len(keys) > MOST_NAMED))

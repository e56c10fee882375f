"""A Sudoku and the steps that solve it, as `puzzleday sudoku explain` prints them."""

from collections.abc import Iterator
from string import ascii_uppercase
from textwrap import indent, wrap

from service.puzzles.sudoku import hints
from service.puzzles.sudoku.grid import rules_of
from service.puzzles.sudoku.rules import Rules
from service.puzzles.sudoku.text import write_grid
from service.puzzles.sudoku.text.fpuzzles.reading import Setting
from service.puzzles.sudoku.wording import sentences

INDENT = "   "


def puzzle_in_words(grid: str, setting: Setting | None) -> str:
    """For a classic from no setter, only the grid."""
    rules = rules_of(grid)
    parts = [*_introduction(rules, setting or Setting()), write_grid(grid), *_layout(rules)]
    return "\n\n".join(filter(None, parts))


def steps_in_words(grid: str) -> str:
    steps = enumerate(hints.walkthrough(grid), 1)
    lines = [f"{number}. {hint.title}\n{indent(str(hint.text), INDENT)}" for number, hint in steps]
    return "\n".join(lines) or "The grid is already solved."


def _introduction(rules: Rules, setting: Setting) -> Iterator[str]:
    heading = filter(None, [setting.title, setting.author and f"by {setting.author}"])
    yield " ".join(", ".join(heading).split())
    yield "\n".join(map(str, sentences(rules).values()))
    if setting.rules_text:
        yield _headed("The setter's rules", setting.rules_text.split("\n"))


def _layout(rules: Rules) -> Iterator[str]:
    if rules.jigsaw:
        letters = "".join(ascii_uppercase[region] for region in rules.jigsaw)
        yield _headed(
            "Regions, a letter each", [" ".join(row) for row in wrap(letters, rules.side)]
        )
    if ends := [(unit.cells[0], unit.cells[-1]) for unit in rules.extra_units]:
        yield _headed("Diagonals", [" to ".join(map(rules.name_of, pair)) for pair in ends])
    if rules.cages:
        cages = [
            f"{cage.sum or 'no sum':>2}: {' '.join(map(rules.name_of, cage.cells))}"
            for cage in rules.cages
        ]
        yield _headed("Cages", cages)


def _headed(heading: str, lines: list[str]) -> str:
    return f"{heading}:\n" + indent("\n".join(lines), INDENT)

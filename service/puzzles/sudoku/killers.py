"""Cut a solution into the cages of a Killer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from service.puzzles.sudoku.digging import Site
from service.puzzles.sudoku.grid import CLASSIC, grid_with
from service.puzzles.sudoku.rules import Cage
from service.puzzles.sudoku.techniques.step import Step


@dataclass(frozen=True)
class KillerRecipe:
    floor: float
    ceiling: float

    def drafts(self, random: Random) -> Iterator[str]:
        for _ in range(10):
            yield from _drafts(random)

    def admits(self, path: list[Step]) -> bool:
        return any(step.rating > self.floor for step in path)

    def oddity(self, grid: str, rating: float) -> float:
        return self.ceiling - rating


def _drafts(random: Random) -> Iterator[str]:
    site = Site(CLASSIC, random)
    solution, cages, free = site.grid(site.pairs), [], set(CLASSIC.cells)
    while free:
        cells = [min(free)]
        for _ in range(random.choice((1, 2, 2, 3, 4))):
            held = {solution[cell] for cell in cells}
            near = [n for c in cells for n in CLASSIC.neighbours[c] if n in free]
            if near := [cell for cell in near if solution[cell] not in held]:
                cells.append(random.choice(near))
        free -= set(cells)
        cages.append(Cage(tuple(sorted(cells)), sum(int(solution[cell]) for cell in cells)))
    clues = site.grid(site.dig(site.enough_for_singles()))
    yield grid_with(clues, replace(CLASSIC, cages=tuple(cages)))

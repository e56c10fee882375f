"""A random solution to a set of rules."""

from random import Random

from service.puzzles.sudoku.bits import Candidate, cell_of
from service.puzzles.sudoku.cover import SOLVED, Cover, Tally

MOST_FILLINGS = 100
MOST_SEARCHES = 20
GUESSES_PER_SEARCH = 80
"""A search that needs more went wrong near its start, so a new one is quicker."""


class NoSolution(Exception):
    """Some jigsaws have none, or too few to hit on."""


def full_grid(cover: Cover, random: Random) -> list[Candidate]:
    """In the order of its cells. It never takes a guess back, which boxes seldom call for."""
    for _ in range(MOST_FILLINGS):
        placed: list[Candidate] = []
        tally: Tally | None = cover.everything
        while tally:
            guess = random.choice(cover.any_open(tally))
            placed.append(guess)
            tally = cover.settle(tally & cover.placing[guess], placed)
        if tally == SOLVED:
            return sorted(placed, key=cell_of)
    raise NoSolution


def scarce_grid(cover: Cover, random: Random) -> list[Candidate]:
    """The same for rules that have few solutions, as a jigsaw's do."""
    for _ in range(MOST_SEARCHES):
        branches: list[tuple[Tally, list[Candidate]]] = [(cover.everything, [])]
        for _ in range(GUESSES_PER_SEARCH):
            if not branches:
                raise NoSolution
            branch, placed = branches.pop()
            tally = cover.settle(branch, placed)
            if tally == SOLVED:
                return sorted(placed, key=cell_of)
            if tally is not None:
                guess = random.choice(cover.any_open(cover.scarcest(tally)))
                branches.append((tally & cover.striking[guess], placed))
                branches.append((tally & cover.placing[guess], [*placed, guess]))
    raise NoSolution

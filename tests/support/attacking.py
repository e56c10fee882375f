"""Play time attack through its use cases."""

from service.club.time_attack import time_attack
from service.puzzles.sudoku.solver import solutions


def solution_of(grid):
    [solution] = solutions(grid)
    return solution


def solve(member, run, seconds=30):
    member.club.now.advance(seconds=seconds)
    answer = solution_of(run.sheet.grid)
    time_attack.answer(member.club, member.id, run.id, run.number, answer)
    return time_attack.look(member.club, member.id, run.id)


def play(member, *splits):
    """A whole run, with a grid solved after each of these numbers of seconds."""
    run = time_attack.start(member.club, member.id)
    for seconds in splits:
        run = solve(member, run, seconds)
    return time_attack.stop(member.club, member.id, run.id)

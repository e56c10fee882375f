"""Variants on the web board."""

from dataclasses import replace

from service.club.play import attempts
from service.puzzles.kind import Puzzle
from service.puzzles.sudoku.grid import EMPTY, grid_with, rules_of
from service.puzzles.sudoku.rules import Cage, Diagonal
from tests.support.board import Board
from tests.support.set_puzzles import DIAGONAL, KILLER, set_out, with_rules

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
# The marks that run into a cage's sum. A digit stands on its baseline, and fills 3/4 of its size.
TOUCHING = """marks => {
  const scale = document.querySelector("#lines").getScreenCTM();
  const sums = [...document.querySelectorAll(".cage text")].map((sum) => {
    const { left, right } = sum.getBoundingClientRect();
    const bottom = scale.f + scale.d * sum.getAttribute("y");
    const height = 0.75 * scale.d * parseFloat(getComputedStyle(sum).fontSize);
    return { left, right, bottom, top: bottom - height };
  });
  const meet = (a, b) => a.left < b.right && b.left < a.right
    && a.top + 0.1 < b.bottom && b.top < a.bottom;
  return [...document.querySelectorAll(marks)]
    .filter((mark) => sums.some((sum) => meet(mark.getBoundingClientRect(), sum)))
    .map((mark) => mark.outerHTML);
}"""


def caged(puzzle, *cages, without_sums=(), **more):
    summed = [Cage(cells, sum(int(puzzle.solution[cell]) for cell in cells)) for cells in cages]
    every = sorted([*summed, *(Cage(cells, None) for cells in without_sums)])
    return with_rules(replace(puzzle, level="killer-easy"), cages=tuple(every), **more)


# With no digit, its cages have the most combinations. Only the board sees it, so it needs no proof.
BARE_KILLER = replace(KILLER, grid=grid_with(EMPTY * 81, rules_of(KILLER.grid)))
RING, IN_PIECES, WITHOUT_SUM = (0, 1, 2, 9, 11, 18, 19, 20), (14, 24, 44), (54, 55, 63)
ODD = caged(
    DIAGONAL, RING, IN_PIECES, (40,), without_sums=[WITHOUT_SUM], diagonals=(Diagonal.RISING,)
)
CAGED_MINI = caged(
    Puzzle(
        "mini", "1....6.5..2...15....42...1..4.6....2", "123456456123231564564231312645645312", 1
    ),
    *[(1, 2, 8), (3, 4), (12, 13, 18, 19), (22, 23, 29)],
)


def open_board(visitor, member, puzzle):
    [puzzle_id] = set_out(member.club, puzzle)
    attempt = attempts.start(member.club, member.id, puzzle_id).attempt
    return Board.open(visitor, member.club, attempt)


def marked(board, mark):
    return board.cells.evaluate_all(
        "(all, mark) => all.flatMap((each, cell) => each.matches(mark) ? [cell] : [])", mark
    )

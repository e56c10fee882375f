"""The pieces of a new jigsaw: connected, and far from being boxes."""

from functools import cache
from random import Random

from service.puzzles.sudoku.bits import Cells, bits, members
from service.puzzles.sudoku.rules import in_order
from service.puzzles.sudoku.shape import Shape

MOST_IN_ONE_BOX = 2 / 3
"""The share of a region that may lie in one box."""
TRIES_PER_REGION = 12
"""A room that takes more is seldom one that can be cut up at all."""


def random_regions(shape: Shape, random: Random) -> tuple[int, ...]:
    """The region of each cell. A few layouts have no solution."""
    cutter, regions = cutter_of(shape), list[Cells]()
    while len(regions) < shape.side:
        regions = cutter.cut_up(random)
    owner = {cell: index for index, region in enumerate(regions) for cell in members(region)}
    return in_order([owner[cell] for cell in shape.cells])


class Cutter:
    """Cuts one region after another off a grid, and leaves the rest in one piece."""

    def __init__(self, shape: Shape) -> None:
        self.side = shape.side
        self.all_cells = bits(shape.cells)
        self.neighbours = [bits(cells) for cells in shape.neighbours]
        self.boxes = [bits(box.cells) for box in shape.boxes]
        self.lines = [[bits(line.cells) for line in each] for each in (shape.rows, shape.columns)]
        self.first_column = bits(shape.columns[0].cells)
        self.last_column = bits(shape.columns[-1].cells)

    def cut_up(self, random: Random) -> list[Cells]:
        """Too few regions, if it comes to a dead end."""
        regions, room = list[Cells](), self.all_cells
        while room and (region := self.cut_off(room, random)):
            regions.append(region)
            room ^= region
        return regions

    def cut_off(self, room: Cells, random: Random) -> Cells | None:
        for _ in range(TRIES_PER_REGION if room.bit_count() > self.side else 1):
            region = self.grow(room, random)
            if self.is_irregular(region) and self.is_connected(room ^ region):
                return region
        return None

    def grow(self, room: Cells, random: Random) -> Cells:
        """From the room's first cell, by one random neighbour at a time."""
        region, edge = 0, room & -room
        for _ in range(self.side):
            cell = random.choice(members(edge))
            region |= 1 << cell
            edge = (edge | self.neighbours[cell]) & room & ~region
        return region

    def is_irregular(self, region: Cells) -> bool:
        in_one_box = max([(region & box).bit_count() for box in self.boxes])
        return in_one_box <= MOST_IN_ONE_BOX * self.side and not self.is_rectangle(region)

    def is_rectangle(self, region: Cells) -> bool:
        height, width = (len([line for line in each if line & region]) for each in self.lines)
        return height * width == self.side

    def is_connected(self, cells: Cells) -> bool:
        reached, further = 0, cells & -cells
        while further != reached:
            reached = further
            sideways = (reached & ~self.first_column) >> 1 | (reached & ~self.last_column) << 1
            further = (reached | sideways | reached >> self.side | reached << self.side) & cells
        return reached == cells


cutter_of = cache(Cutter)

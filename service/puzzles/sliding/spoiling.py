"""Whether a text gives away a sliding puzzle: its board, a solution, or most of one."""

from collections.abc import Iterator

from service.puzzles.kind import MAX_ANSWER_BYTES, Puzzle
from service.puzzles.overlap import share_found
from service.puzzles.sliding import spotting
from service.puzzles.sliding.board import GAP, Path, Tiles, numbers, side_of, stations
from service.puzzles.sliding.directions import Direction
from service.puzzles.sliding.text import KEYCAP, plain

MOST = 0.6
# A move has far fewer ways to go than there are tiles, so directions match by chance for longer.
STRETCH_OF_TILES, STRETCH_OF_WAYS = 5, 9


def gives_away(puzzle: Puzzle, text: str) -> bool:
    start, path = numbers(puzzle.grid), numbers(puzzle.solution)
    if spotting.shows(start, text):
        return True
    ways = list(_ways(start, path))
    return any(
        share_found(path, run, STRETCH_OF_TILES) > MOST
        or share_found(ways, run, STRETCH_OF_WAYS) > MOST
        for run in spotting.runs(plain(text[:MAX_ANSWER_BYTES]).replace(KEYCAP, ""), side_of(start))
    )


def _ways(start: Tiles, path: Path) -> Iterator[Direction]:
    side = side_of(start)
    for tiles, tile in zip(stations(start, path), path, strict=True):
        gap, cell = tiles.index(GAP), tiles.index(tile)
        yield Direction((gap // side - cell // side, gap % side - cell % side))

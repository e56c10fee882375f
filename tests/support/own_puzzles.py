"""Grids such as an organiser brings, and what the club then holds."""

from datetime import date, timedelta
from functools import cache
from random import Random

from sqlalchemy import select

from service.club.calendar.tables import PuzzleRow
from service.club.imports import importing, reading, reports
from service.puzzles.sudoku import generator

TOMORROW = date(2027, 1, 16)
EASY = ".7...3....458..1.6..126...84.3.5.2.751.4.7.836.7.8.9.49...148..7.8..234....5...2."
SOLUTION = "876143592245879136391265478483956217519427683627381954932714865758692341164538729"
# The empty cells are a rectangle in two boxes, whose two digits can change places.
TWO_SOLUTIONS = "8761435922458791363912654784839562175194276836273819549327148657.8.923411.4.38729"
CLASHING = "77" + EASY[2:]
IMPOSSIBLE = "2" + EASY[1:]
TOO_HARD = "...14...2.......36.9..65.7...3...2..51.......6.....9.4..2..4.6..5.69........38..."
HARD_MINI = "..1..3.4........2..54..16..3......5."


@cache
def grids(level, count):
    random = Random(f"own {level}")
    return tuple(generator.generate(level, random).grid for _ in range(count))


def bring(club, *lines, player_id=None):
    import_id = reading.read(club, "\n".join(lines), "cli:root", player_id)
    list(importing.to_the_end(club, import_id))
    return reports.report(club, import_id)


def coming(club, level, days=7, first=TOMORROW):
    """The stored grid of each day, or None."""
    current = select(PuzzleRow.day, PuzzleRow.grid).filter_by(level=level, retired_at=None)
    with club.database.read() as session:
        stored = dict(session.execute(current).all())
    return tuple(stored.get(first + timedelta(ahead)) for ahead in range(days))


def words_of(entries):
    return [str(entry.in_words) for entry in entries]

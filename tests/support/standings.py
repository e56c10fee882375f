"""Every way that a daily's result can stand, and how a member comes by it."""

from harness.club import puzzle_id
from service.club.admin import regenerate, rulings
from service.club.play import clocks
from service.club.progress import period_boards
from service.club.progress.period_boards import Period

# The level that each is played at, its time, and the words that must stand beside that.
CASES = {
    "mini": ("1:30", None),
    "easy": ("0:02", "too fast"),
    "medium": ("5:00", "void"),
    "3x3": ("1:10", "off the clock"),
    "hard": ("6:40", "replaced"),
}
MARKS = [mark for _, mark in CASES.values() if mark]


def replace(club, level):
    regenerate.regenerate(club, puzzle_id(club, level), "admin", force=True, reason="A test.")


def solve_every_way(member):
    """Returns the attempts, by level."""
    club, started = member.club, {}
    for level, seconds in {"mini": 90, "easy": 2, "medium": 300, "3x3": 70, "hard": 400}.items():
        started[level] = member.start(level)
        if level == "3x3":
            clocks.take_off_the_clock(club, member.id, started[level].id)
        club.now.advance(seconds=seconds)
        member.finish(started[level])
    rulings.void(club, started["medium"].id, "admin")
    replace(club, "hard")
    return started


def marks_in(text):
    return [mark for mark in MARKS if mark in text]


def streaks(club):
    return {
        row.name: row.value for row in period_boards.board(club, Period.STREAK, None, 9).entries
    }

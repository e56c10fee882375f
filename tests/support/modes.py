"""An open attempt in each mode that is played on the board's page."""

from harness.club import Member, next_day, puzzle_id
from service.club.play import clocks, practice, previews
from tests.support import duelling, specials


def _off_the_clock(member, level):
    return clocks.take_off_the_clock(member.club, member.id, member.start(level).id)


def _preview(member, level):
    previews.preview(member.club, puzzle_id(member.club, level), "test", member.id)
    return member.start(level)


def _archive(member, level):
    day = member.club.now().date()
    next_day(member.club), next_day(member.club)
    return member.start(level, day)


def _outlasting_its_day(member, level):
    day = member.start(level).puzzle.day.date
    next_day(member.club), next_day(member.club)
    return member.start(level, day)


def _practice(member, level):
    return practice.start(member.club, member.id, level, minutes=5).attempt


def _duel(member, level):
    return duelling.start(member, duelling.accepted_duel(Member(member.club, "Cy"), member, level))


MODES = {
    "daily": lambda member, level: member.start(level),
    "off the clock": _off_the_clock,
    "preview": _preview,
    "archive": _archive,
    "outlasting its day": _outlasting_its_day,
    "practice": _practice,
    "duel": _duel,
    "special": lambda member, level: specials.start(member, specials.publish(member.club, level)),
}

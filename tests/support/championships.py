"""Make a championship, read its standings, and let it end."""

from datetime import date, timedelta

from harness.club import do_chores, open_today
from service.club.admin import rulings
from service.club.championships import championships, organising, seasons, standings
from service.club.championships.championships import ADMINS
from service.club.championships.drafts import Draft

TODAY = date(2027, 1, 15)


def make(club, first=0, last=2, by="root", title="Winter Cup", **terms):
    """Its days are counted from the tests' first."""
    draft = Draft(title, TODAY + timedelta(first), TODAY + timedelta(last), **terms)
    return organising.create(club, draft, by)


def current_or_new(club):
    return [each.id for each in championships.current(club, ADMINS)] or [make(club, last=5)]


def table(club, championship_id, division=0):
    found = standings.standings(club, championship_id, ADMINS, None, 100, division=division)
    assert found.total == len(found.entries)
    return [(each.rank, str(each.name), each.value) for each in found.entries]


def found(club, championship_id):
    return championships.championship(club, championship_id, ADMINS)


def champions(club, championship_id):
    return [str(each.name) for each in found(club, championship_id).champions]


def pass_days(club, days):
    club.now.advance(days=days)
    open_today(club)
    do_chores(seasons, club)


def void(member, level="easy", day=TODAY):
    rulings.void(member.club, member.start(level, day).id, "root", "copied")

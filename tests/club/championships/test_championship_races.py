from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

from harness.club import Member, next_day, solution
from service.club.admin import rulings
from service.club.championships import championships
from service.club.championships.championships import ADMINS
from service.club.leagues import league_members, leagues
from service.club.upkeep import rebuilding
from tests.support.championships import make, table


def test_solves_rulings_and_new_members_while_it_is_made_are_all_counted(club):
    members = [Member(club, f"P{number}") for number in range(12)]
    league = leagues.create(club, members[0].id, "Friends")
    for member in members:
        member.solve("mini", 100 + member.id)
    steps = [partial(rulings.void, club, each.start("mini").id, "root") for each in members[::3]]
    next_day(club)
    for member in members:
        for attempt in map(member.start, club.lineup):
            steps.append(partial(member.send, attempt, solution(club, attempt.puzzle.id)))
        steps.append(partial(league_members.join, club, league.secret, member.id))
    steps += [partial(make, club), partial(make, club, league_id=league.id)]
    club.now.advance(seconds=120)
    Random(1).shuffle(steps)
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda step: step(), steps))

    made = [each.id for each in championships.page(club, ADMINS).entries]
    ours, theirs = (table(club, each) for each in made)
    assert (ours, len(ours), ours[-1][2]) == (theirs, 12, 750 + 500)
    rebuilding.rebuild(club)
    assert [table(club, each) for each in made] == [ours, theirs]

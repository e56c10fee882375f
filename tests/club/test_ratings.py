from contextlib import suppress
from random import Random

import pytest
from sqlalchemy import delete, select

from harness.club import Member, at_once, do_chores, next_day, run_scheduler
from harness.statements import statements_to
from service.club.account import personal_data
from service.club.admin import rulings
from service.club.boards.tables import ScoreRow
from service.club.core.errors import ClubError
from service.club.leagues import league_boards, league_members, leagues
from service.club.play import clocks, practice
from service.club.players.tables import PlayerRow
from service.club.progress import period_boards
from service.club.progress.period_boards import Period
from service.club.ratings import model, rounds
from service.club.ratings.ratings import Rating, ratings_of
from service.club.upkeep import rebuilding
from tests.support.joining import join
from tests.support.rating import close_today, rated, ratings_by_definition, settle_and_rate
from tests.support.standings import replace


def stored(club):
    with club.database.read() as session:
        return ratings_of(session, session.scalars(select(PlayerRow.id)).all())


def test_the_pass_that_settles_a_day_rates_it_and_no_solve_does(club, ada, bo):
    ada.solve("easy", 100), bo.solve("easy", 400)
    next_day(club), run_scheduler(club)
    assert (rated(club), Period.RATING in period_boards.offered(club)) == ({}, False)
    next_day(club), run_scheduler(club)
    assert rated(club) == {"Ada": 1700, "Bo": 1300}
    assert Period.RATING in period_boards.offered(club)
    with statements_to(club.database) as sent:
        do_chores(rounds, club)
    assert len(sent) == 1


def test_it_is_provisional_until_the_fifth_solve(club, ada, bo):
    seen = []
    for _ in range(5):
        ada.solve("mini", 50), bo.solve("mini", 200), close_today(club)
        seen.append((ada.profile.rating.value, ada.profile.rating.provisional))
    assert seen == [(1700, True), (1767, True), (1800, True), (1820, True), (1833, False)]
    assert personal_data.export(club, ada.id)["rating"] == {"value": 1833, "solves": 5}


def test_a_field_of_one_and_unranked_solves_say_nothing(club, ada, bo):
    ada.solve("mini", 60), bo.solve("mini", 0.1), ada.solve("easy")
    bo.finish(clocks.take_off_the_clock(club, bo.id, bo.start("easy").id))
    ada.finish(practice.start(club, ada.id, "mini").attempt)
    close_today(club)
    assert (rated(club), personal_data.export(club, ada.id)["rating"]) == ({}, None)


def test_the_last_of_a_strong_field_is_above_the_first_of_a_weak_one():
    """Only player 2 has met both fields, and never on the same day."""
    hard = {day: {1: 300_000, 2: 400_000, 3: 500_000} for day in range(10)}
    easy = {day: {2: 100_000, 4: 250_000, 5: 400_000, 6: 600_000} for day in range(10, 12)}
    easy |= {day: {4: 250_000, 5: 400_000, 6: 600_000} for day in range(12, 20)}
    fields = hard | easy
    pars = model.pars_of(fields)

    def rating(player):
        return model.rating(
            [pars[id_].mark(of[player]) for id_, of in fields.items() if player in of]
        )

    assert sorted(range(1, 7), key=rating, reverse=True) == [1, 2, 3, 4, 5, 6]


def test_a_puzzle_left_open_overnight_counts_as_eight_medians():
    def pars(slowest_ms):
        return model.pars_of({1: {1: 50_000, 2: 100_000, 3: slowest_ms}})

    assert pars(36_000_000) == pars(800_000) != pars(700_000)


def test_a_ruling_on_a_settled_day_rates_everybody_again(club, ada, bo):
    cheat = Member(club, "Cy")
    ada.solve("easy", 100), bo.solve("easy", 400), cheat.solve("easy", 60)
    result_id = cheat.start().id
    close_today(club)
    assert list(rated(club)) == ["Cy", "Ada", "Bo"]
    rulings.void(club, result_id, "root"), do_chores(rounds, club)
    assert rated(club) == {"Ada": 1700, "Bo": 1300}


def test_joined_accounts_have_one_rating_at_once_and_a_deleted_one_none(club, ada, bo):
    guest = Member(club, None)
    ada.solve("easy", 100), bo.solve("easy", 400), guest.solve("mini", 50), bo.solve("mini", 200)
    close_today(club), join(ada, guest)
    assert (ada.profile.rating.solves, list(rated(club))) == (2, ["Ada", "Bo"])
    personal_data.delete_account(club, ada.id)
    board = period_boards.board(club, Period.RATING, bo.id, 9)
    assert (board.total, board.me.rank) == (1, 1)


def test_a_league_has_the_board_among_its_members(club, ada, bo):
    league = leagues.create(club, bo.id, "Class 4")
    league_members.join(club, league.secret, Member(club, "Cy").id)
    ada.solve("easy", 100), bo.solve("easy", 400), close_today(club)
    board = league_boards.period_board(club, league.id, bo.id, Period.RATING, 9)
    assert [(row.rank, row.name, row.value) for row in board.entries] == [(1, "Bo", 1300)]


def test_a_round_goes_on_over_passes_and_schedulers_and_takes_in_a_ruling(club, monkeypatch):
    monkeypatch.setattr(rounds, "PLAYERS_A_TRANSACTION", 2)
    monkeypatch.setattr(rounds, "TRANSACTIONS_A_PASS", 1)
    field = [Member(club, f"P{number}") for number in range(6)]
    for place, member in enumerate(field, 1):
        member.solve("mini", 30 * place)
    first = field[0].start("mini").id
    close_today(club)
    assert list(rated(club)) == ["P0", "P1"]
    rulings.void(club, first, "root")
    for _ in range(7):
        at_once(2, lambda: do_chores(rounds, club))
    assert_as_defined(club)
    assert len(rated(club)) == 5


def test_in_a_crowd_those_beyond_the_largest_field_are_held_against_its_par(club, monkeypatch):
    monkeypatch.setattr(rounds, "LARGEST_FIELD", 2)
    for name, seconds in (("Ada", 100), ("Bo", 400), ("Cy", 200)):
        Member(club, name).solve("easy", seconds)
    close_today(club)
    assert rated(club) == {"Ada": 1700, "Cy": 1500, "Bo": 1300}


def test_a_rebuild_brings_them_back(club, ada, bo):
    ada.solve("easy", 100), bo.solve("easy", 400), close_today(club)
    with club.database.write() as session:
        session.execute(delete(ScoreRow))
    rebuilding.rebuild(club)
    assert stored(club) == {ada.id: Rating(1700, 1), bo.id: Rating(1300, 1)}


def assert_as_defined(club):
    found, due = stored(club), ratings_by_definition(club, rounds.DAYS)
    assert found.keys() == due.keys()
    for player_id, (value, solves) in due.items():
        assert (found[player_id].value, found[player_id].solves) == (
            pytest.approx(value, abs=0.6),
            solves,
        )
    assert period_boards.board(club, Period.RATING, None, 1).total == len(due)


@pytest.mark.parametrize("seed", range(3))
def test_after_any_mix_each_day_leaves_the_ratings_as_defined(club, seed, monkeypatch):
    monkeypatch.setattr(rounds, "DAYS", 5)
    monkeypatch.setattr(rounds, "PLAYERS_A_TRANSACTION", 3)
    random, members = Random(seed), [Member(club, f"P{number}") for number in range(5)]
    results, most_solves = [], 0
    for _ in range(14):
        for _ in range(10):
            with suppress(ClubError):
                do_something(club, members, results, random)
            settle_and_rate(club)
        next_day(club), settle_and_rate(club)
        assert_as_defined(club)
        most_solves = max([most_solves, *(each.solves for each in stored(club).values())])
    assert most_solves >= 4
    running = stored(club)
    rebuilding.rebuild(club)
    assert stored(club) == running


def do_something(club, members, results, random):
    member, level = random.choice(members), random.choice(club.lineup)
    match random.choices(["solve", "regenerate", "rule", "join", "delete"], [30, 1, 4, 1, 0.5])[0]:
        case "solve":
            results.append(member.start(level).id)
            member.solve(level, random.choice([0.1, 40, 60, 90, 200, 900]))
        case "regenerate":
            replace(club, level)
        case "rule" if results:
            random.choice([rulings.void, rulings.clear])(club, random.choice(results), "test")
        case "join":
            join(random.choice([each for each in members if each is not member]), member)
            members[members.index(member)] = Member(club, "New")
        case "delete":
            personal_data.delete_account(club, member.id)
            members[members.index(member)] = Member(club, "New")

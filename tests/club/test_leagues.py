from datetime import date

import pytest

from harness.club import Member, at_once, count, next_day
from service.club.account import linking, personal_data
from service.club.admin import rulings
from service.club.core.errors import Conflict, NotFound
from service.club.leagues import groups, league_boards, league_members, leagues
from service.club.leagues.tables import LeagueRow
from service.club.players import players
from service.club.progress.period_boards import Period


@pytest.fixture
def league(club, ada, bo):
    made = leagues.create(club, ada.id, "Family")
    league_members.join(club, made.secret, bo.id)
    return made


def joining(club, league, name):
    member = Member(club, name)
    league_members.join(club, league.secret, member.id)
    return member


def places(board):
    return [(entry.rank, str(entry.name)) for entry in board.entries]


def mini_and_week(club, league, viewer, limit=10):
    mini = league_boards.day_boards(club, league.id, viewer.id, limit).boards[0]
    return mini, league_boards.period_board(club, league.id, viewer.id, Period.WEEK, limit)


def test_members_are_ranked_among_themselves_and_see_their_own_place(club, league, ada, bo):
    cy = joining(club, league, "Cy")
    for member, seconds in ((Member(club, "Stranger"), 20), (ada, 60), (bo, 60), (cy, 300)):
        member.solve("mini", seconds)
    for board in mini_and_week(club, league, cy, limit=2):
        assert sorted(places(board)) == [(1, "Ada"), (1, "Bo")]
        assert (board.total, board.me.rank, board.me.name) == (3, 3, "Cy")


def test_a_voided_result_and_a_hidden_name_never_show(club, league, ada, bo):
    attempt = ada.start("mini")
    bo.solve("mini", 60)
    ada.finish(attempt)
    rulings.void(club, attempt.id, "root", "a solver")
    players.change(club, bo.id, hidden=True)
    for board in mini_and_week(club, league, ada):
        assert (places(board), board.me) == ([(1, "Hidden player")], None)
    assert str(league_members.members(club, league.id, ada.id)[1].name.name) == "Hidden player"


def test_each_period_has_its_own_board_and_earlier_ones_stay(club, league, ada, bo):
    ada.solve("easy", 100)
    for _ in range(3):
        next_day(club)
        bo.solve("mini", 60)
    found = {
        period: league_boards.period_board(club, league.id, bo.id, period, 10) for period in Period
    }
    assert [board.total for board in found.values()] == [1, 2, 2, 1, 0]
    assert found[Period.STREAK].me.value == 3
    friday = league_boards.day_boards(club, league.id, bo.id, 10, date(2027, 1, 15))
    assert (places(friday.boards[1]), friday.later) == ([(1, "Ada")], date(2027, 1, 16))
    with pytest.raises(NotFound, match="still to come"):
        league_boards.period_board(club, league.id, bo.id, Period.WEEK, 10, date(2027, 2, 1))


@pytest.mark.parametrize("by_deletion", [False, True])
def test_an_owner_hands_on_and_the_last_member_ends_it(club, league, ada, bo, by_deletion):
    def go(member):
        if by_deletion:
            personal_data.delete_account(club, member.id)
        else:
            leagues.leave(club, league.id, member.id)

    cy = joining(club, league, "Cy")
    go(ada)
    assert [leagues.league(club, league.id, each.id).is_mine for each in (bo, cy)] == [True, False]
    go(cy)
    go(bo)
    assert count(club, LeagueRow) == 0


def test_a_group_outlasts_its_members_and_is_not_theirs_to_run(club, ada):
    group = groups.register(club, -5, "Class", "en")
    groups.join(club, group, ada.id)
    with pytest.raises(Conflict, match="Telegram group"):
        league_members.renew_link(club, group.id, ada.id)
    leagues.leave(club, group.id, ada.id)
    assert (leagues.leagues_of(club, ada.id), groups.find(club, group.id)) == ((), group)


def test_linking_keeps_memberships_and_ownership(club, league, ada, bo):
    leagues.create(club, ada.id, "Work")
    linking.use_link(club, linking.new_link(club, bo.id), ada.id)
    kept = [(each.title, each.size, each.is_mine) for each in leagues.leagues_of(club, bo.id)]
    assert kept == [("Family", 1, True), ("Work", 1, True)]


def test_the_export_holds_leagues_and_groups_but_no_link(club, league, bo):
    groups.join(club, groups.register(club, -5, "Class", "en"), bo.id)
    exported = personal_data.export(club, bo.id)["leagues"]
    assert [(each["title"], each["chat_id"]) for each in exported] == [
        ("Family", None),
        ("Class", -5),
    ]
    assert league.secret not in str(exported)


def test_a_rush_does_not_overfill_a_league(club, league, monkeypatch):
    monkeypatch.setattr(leagues, "MOST_MEMBERS", 4)
    waiting = [Member(club, f"P{number}") for number in range(5)]

    def try_to_join():
        try:
            return league_members.join(club, league.secret, waiting.pop().id).size
        except Conflict as refusal:
            return str(refusal)

    full = "That league is full: it has 4 members."
    assert sorted(at_once(5, try_to_join), key=str) == [3, 4, full, full, full]


def test_a_player_is_in_at_most_twenty_leagues(club, league, ada):
    cy = Member(club, "Cy")
    for number in range(20):
        leagues.create(club, cy.id, f"League {number}")
    with pytest.raises(Conflict, match="at most 20"):
        league_members.join(club, league.secret, cy.id)
    with pytest.raises(Conflict, match="at most 20"):
        leagues.create(club, cy.id, "One more")
    assert count(club, LeagueRow) == 21

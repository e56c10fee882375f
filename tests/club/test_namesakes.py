"""Two players of one name are told apart, and nothing is learnt of a hidden one."""

import pytest

from harness.club import Member, puzzle_id
from service.app import create_app
from service.club.admin import roster
from service.club.boards import crowded
from service.club.duels import duels
from service.club.leagues import league_members, leagues
from service.club.players import players
from service.club.progress import puzzle_boards
from tests.support import attacking
from tests.support.duelling import accepted_duel
from tests.support.naming import marks_in, store_name


def names(club, viewer=None, limit=10):
    board = puzzle_boards.board(club, puzzle_id(club), viewer and viewer.id, limit)
    return [str(entry.name) for entry in (*board.entries, *([board.me] if board.me else []))]


def mark_of(member):
    return roster.dossier(member.club, member.id).player.mark


def hidden(club, name):
    member = Member(club, name)
    players.change(club, member.id, hidden=True)
    return member


def league_of(owner, title, *members):
    league = leagues.create(owner.club, owner.id, title)
    for member in members:
        league_members.join(owner.club, league.secret, member.id)
    return league


@pytest.mark.parametrize("alike", ["Ada", "ADA", "Ａｄａ", "A\u200dda", "Аdа"])
def test_only_those_who_could_be_confused_are_marked(club, ada, bo, alike):
    other = Member(club, alike)
    for seconds, member in enumerate((ada, bo, other), 100):
        member.solve(seconds=seconds)
    assert names(club) == [f"Ada ({mark_of(ada)})", "Bo", f"{alike} ({mark_of(other)})"]
    assert mark_of(ada) != mark_of(other)
    assert names(club, limit=2) == ["Ada", "Bo"]


@pytest.mark.parametrize("crowd", [2, 1000])
@pytest.mark.parametrize("is_hiding", [False, True])
def test_ones_own_row_beside_the_page_is_marked(club, ada, monkeypatch, crowd, is_hiding):
    monkeypatch.setattr(crowded, "CROWDED", crowd)
    other = hidden(club, "Ada") if is_hiding else Member(club, "Ada")
    ada.solve(seconds=100)
    other.solve(seconds=200)
    for _ in range(2):
        assert names(club, other, limit=1) == ["Ada", f"Ada ({mark_of(other)})"]
        assert names(club, limit=1) == ["Ada"]


def test_a_board_says_nothing_of_hidden_names(club, ada):
    for seconds, member in enumerate((ada, hidden(club, "Ada"), hidden(club, "Ada")), 100):
        member.solve(seconds=seconds)
    assert names(club) == ["Ada", "Hidden player", "Hidden player"]


@pytest.mark.parametrize("name", ["Hidden player", "匿名玩家", "guest 1234", "Bo (7KQ2)"])
def test_a_stored_imitation_is_always_marked(club, ada, name):
    store_name(ada, name)
    ada.solve()
    assert names(club) == [f"{name} ({mark_of(ada)})"]


def test_hidden_members_have_a_mark_of_their_own_in_each_league(club, ada):
    cy, di = hidden(club, "Cy"), hidden(club, "Di")
    first, second = (league_of(ada, title, cy, di) for title in "AB")
    here, there = (
        [each.name for each in league_members.members(club, league.id, ada.id)]
        for league in (first, second)
    )
    assert len({*marks_in(*here, *there), mark_of(cy), mark_of(di)}) == 6
    own = league_members.members(club, first.id, cy.id)[1]
    assert (own.name, str(own.note)) == ("Cy", f"The others see you as {here[1]}.")


def test_rivals_are_told_apart_in_the_list_of_duels(club, ada, bo):
    cy, di = hidden(club, "Cy"), hidden(club, "Di")
    for rival in (bo, Member(club, "Bo"), cy, di, cy):
        accepted_duel(ada, rival)
    marks = marks_in(*(duel.rival.name for duel in duels.recent(club, ada.id)))
    assert (len(marks), len(set(marks)), marks[0]) == (5, 4, marks[2])
    assert mark_of(cy) not in marks


def test_the_api_keeps_the_name_as_it_was_and_gives_the_mark_beside_it(club, settings, ada):
    other = Member(club, "Ada")
    for member in (ada, other):
        member.solve()
        attacking.play(member, 30)
    league, duel = league_of(ada, "A", other), accepted_duel(ada, other)
    client = create_app(club, settings).test_client()

    def get(path):
        return client.get(f"/api/v1{path}", headers={"Authorization": f"Bearer {ada.token}"}).json

    for rows in (
        get(f"/puzzles/{puzzle_id(club)}/leaderboard")["entries"],
        get("/leaderboards/week")["entries"],
        get("/time-attack/leaderboard")["entries"],
        get(f"/leagues/{league.id}/members")["members"],
        [get(f"/duels/{duel.id}")[side] for side in ("me", "rival")],
    ):
        found = {(row["name"], row["mark"]) for row in rows}
        assert found == {("Ada", mark_of(ada)), ("Ada", mark_of(other))}


def test_an_admin_finds_a_guest_by_the_name_that_the_page_shows(club):
    guest = Member(club, None)
    number = guest.profile.player.name[-4:]
    assert [each.id for each in roster.search(club, f"访客 {number}").entries] == [guest.id]

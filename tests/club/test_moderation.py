from dataclasses import replace

import pytest

from harness.club import ADMIN_ID, Member, puzzle_id
from service.club.account import personal_data
from service.club.admin import roster
from service.club.admin.moderation import moderate, strike_out_best
from service.club.core.errors import Conflict
from service.club.players import players
from service.club.progress import puzzle_boards
from service.club.time_attack import attack_bests
from tests.support.administering import logged
from tests.support.joining import join


def names(club):
    return [str(row.name) for row in puzzle_boards.board(club, puzzle_id(club), None, 9).entries]


@pytest.mark.parametrize("measure", ["hidden", "banned"])
def test_a_name_leaves_the_boards_until_the_admin_relents(club, ada, measure):
    ada.solve()
    moderate(club, ada.id, "root", "rude", **{measure: True})
    players.change(club, ada.id, name="Ada II", hidden=True)
    assert names(club) == ["Hidden player"]
    moderate(club, ada.id, "root", "said sorry", **{measure: False})
    assert names(club) == ["Ada II"]


def test_only_what_changes_is_logged(club, ada):
    for _ in range(2):
        moderate(club, ada.id, "root", "rude", name=" Cy ", hidden=True, banned=False)
    assert logged(club, 9) == [("root", "rename", "rude"), ("root", "hide", "rude")]


def test_a_player_cannot_undo_an_admins_hiding(club, ada, bo):
    ada.solve()
    moderate(club, ada.id, "root", "rude", hidden=True)
    with pytest.raises(Conflict):
        players.change(club, ada.id, hidden=False)
    assert (join(bo, ada).player.id, names(club)) == (bo.id, ["Hidden player"])


def test_merging_neither_sheds_a_ban_nor_spreads_it(club, ada, bo):
    moderate(club, ada.id, "root", "cheat", banned=True)
    join(bo, ada), join(ada, bo)
    assert [each.profile.player.banned for each in (ada, bo)] == [True, False]


def test_a_telegram_ban_outlives_the_account_until_it_is_lifted(club):
    def rejoined(player):
        personal_data.delete_account(club, player.id)
        return players.from_telegram(club, 77, "Cy")

    cy = Member(club, "Cy", 77)
    moderate(club, cy.id, "root", "cheat", banned=True)
    again = rejoined(cy)
    assert again.banned
    moderate(club, again.id, "root", "served", banned=False)
    assert not rejoined(again).banned


def test_an_admin_cannot_be_banned(club):
    club = replace(club, admin_chats=frozenset({ADMIN_ID}))
    with pytest.raises(Conflict):
        moderate(club, Member(club, "Root", ADMIN_ID).id, "root", "oops", banned=True)


def test_a_struck_best_leaves_the_board_and_the_ranks(club, ada, bo):
    with club.database.write() as session:
        for member, solved in ((ada, 40), (bo, 4)):
            attack_bests.offer(session, member.id, solved, 290_000, club.now())
    strike_out_best(club, ada.id, "root", "a solver")
    board = attack_bests.board(club, bo.id, 9)
    assert (board.total, board.me.rank, logged(club)) == (1, 1, [("root", "void", "a solver")])
    with pytest.raises(Conflict):
        strike_out_best(club, ada.id, "root", "again")


def test_a_player_is_found_as_people_type(club, ada):
    for name in ("Émile", "王小明", "100%"):
        Member(club, name)
    moderate(club, Member(club, "Cy", 77).id, "root", "cheat", banned=True)
    for typed, name in {
        " aD ": "Ada",
        "émile": "Émile",
        "小明": "王小明",
        "%": "100%",
        f"#{ada.id}": "Ada",
        "77": "Cy",
    }.items():
        assert [each.name for each in roster.search(club, typed).entries] == [name]
    assert [each.name for each in roster.search(club, restricted=True).entries] == ["Cy"]
    assert roster.search(club, "\ud800").entries == ()


def test_pages_hold_every_player_once(club):
    ids = [Member(club, "Cy").id for _ in range(26)]
    first = roster.search(club)
    second = roster.search(club, before=first.older_than)
    assert [each.id for each in first.entries + second.entries] == ids[::-1]
    assert (len(second.entries), second.older_than) == (1, None)

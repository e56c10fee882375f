from random import Random

from sqlalchemy import delete

from harness.club import Member
from service.club.account import personal_data
from service.club.boards.tables import BandRow, ScoreRow
from service.club.players import players
from service.club.time_attack import attack_bests
from service.club.upkeep import rebuilding
from tests.support.attacking import play


def rows(board):
    return [(best.rank, str(best.name), best.solved, best.time_ms) for best in board.entries]


def test_more_grids_win_then_less_time_and_a_hidden_player_has_no_name(club, ada, bo):
    cy = Member(club, "Cy")
    play(ada, 20)
    play(bo, 100, 100)
    play(cy, 100, 99.5)
    players.change(club, cy.id, hidden=True)
    board = attack_bests.board(club, ada.id, 2)
    assert rows(board) == [(1, "Hidden player", 2, 199_500), (2, "Bo", 2, 200_000)]
    assert (board.total, board.me.rank) == (3, 3)


def test_a_deleted_player_leaves_no_gap(club, ada, bo):
    play(ada, 20)
    play(bo, 30)
    personal_data.delete_account(club, ada.id)
    board = attack_bests.board(club, bo.id, 5)
    assert (board.total, rows(board)) == (1, [(1, "Bo", 1, 30_000)])


def test_every_page_has_the_ranks_of_a_plain_count_also_after_a_rebuild(club, clock):
    random, best = Random(7), {}
    ids = [Member(club, f"P{number}").id for number in range(20)]
    with club.database.write() as session:
        for player_id in random.choices(ids, k=50):
            solved, time_ms = random.randint(1, 2), random.randrange(28_000, 31_000, 500)
            attack_bests.offer(session, player_id, solved, time_ms, clock())
            best[player_id] = min(best.get(player_id, (0, 0)), (-solved, time_ms))
    scores = sorted(best.values())
    expected = [(scores.index(score) + 1, -score[0], score[1]) for score in scores]

    def paged(cursor=None):
        page = attack_bests.board(club, None, 3, cursor)
        found = [(best.rank, best.solved, best.time_ms) for best in page.entries]
        return found + (paged(page.next_cursor) if page.next_cursor else [])

    assert paged() == expected
    with club.database.write() as session:
        session.execute(delete(BandRow))
        session.execute(delete(ScoreRow))
    rebuilding.rebuild(club)
    assert paged() == expected

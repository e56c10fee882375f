import pytest

from harness.club import at_once, count, do_chores
from service.club.account import personal_data
from service.club.attempts.tables import AttemptRow
from service.club.calendar import pool
from service.club.calendar.tables import PoolRow
from service.club.core.errors import Conflict, Invalid, NotFound
from service.club.two_players import two_players
from service.club.two_players.tables import TurnGameRow, TurnMoveRow
from tests.support.turns import Table


@pytest.fixture
def table(ada):
    return Table.of(ada, names=("  Ada ", " "))


def test_a_game_takes_a_puzzle_from_the_pool_and_makes_no_attempt(club, ada):
    pool.stock(club, "mini")
    table = Table.of(ada, " Mini")
    table.finish()
    assert (table.day, count(club, PoolRow), count(club, AttemptRow)) == (None, 0, 0)


def test_a_blank_name_leaves_the_seat_its_number(table):
    assert [str(name) for name in table.game.names] == ["Ada", "Player 2"]


def test_requests_sent_at_once_count_once(club, ada):
    first, *others = at_once(3, lambda: Table.of(ada))
    assert {other.id for other in others} == {first.id}
    cell = first.empty[0]
    positions = at_once(3, lambda: first.place(cell, first.wrong(cell), number=0))
    assert {(len(position.moves), position.turn) for position in positions} == {(1, 1)}
    first.finish()
    at_once(3, lambda: two_players.rematch(club, ada.id, first.id))
    assert count(club, TurnGameRow) == 2


def test_a_slip_costs_no_turn(table):
    first, second, third, *_ = table.empty
    table.place(first)
    before = table.place(second, table.wrong(second))
    with pytest.raises(Invalid, match="filled"):
        table.place(first)
    with pytest.raises(Invalid, match="has been tried"):
        table.place(second, table.wrong(second))
    with pytest.raises(Conflict, match="moved on"):
        table.place(third, number=1)
    assert table.game.position == before


def test_a_rematch_follows_the_end_with_the_other_starting(club, ada, table):
    with pytest.raises(Conflict, match="once this game is over"):
        two_players.rematch(club, ada.id, table.id)
    table.finish()
    with pytest.raises(Conflict, match="is over"):
        table.place(table.empty[0])
    second = two_players.rematch(club, ada.id, table.id)
    assert (second.names, second.position.turn) == (table.game.names, 1)
    assert second.grid != table.game.grid
    Table(club, ada.id, second.id).finish()
    assert two_players.rematch(club, ada.id, second.id).position.turn == 0


def test_only_its_player_is_offered_a_game_until_it_is_over(club, ada, bo, table):
    assert two_players.unfinished(club, ada.id) == (table.game,)
    assert two_players.unfinished(club, bo.id) == two_players.unfinished(club, None) == ()
    table.finish()
    assert two_players.unfinished(club, ada.id) == ()


def test_a_game_goes_thirty_days_after_its_last_move(club, clock, ada, table):
    table.finish()
    rematch = Table(club, ada.id, two_players.rematch(club, ada.id, table.id).id)
    clock.advance(days=2)
    rematch.place(rematch.empty[0])
    clock.advance(days=29)
    do_chores(two_players, club)
    assert (len(rematch.game.position.moves), count(club, TurnMoveRow)) == (1, 1)
    with pytest.raises(NotFound):
        two_players.look(club, ada.id, table.id)


def test_a_game_is_exported_handed_over_and_deleted_with_its_player(club, ada, bo, table):
    cell = table.empty[0]
    table.place(cell)
    with club.database.write() as session:
        two_players.hand_over(session, ada.id, bo.id)
    assert personal_data.export(club, ada.id)["two_player_games"] == []
    (exported,) = personal_data.export(club, bo.id)["two_player_games"]
    assert exported["moves"] == [{"number": 0, "cell": cell, "digit": table.right(cell)}]
    assert table.solution not in str(exported)
    personal_data.delete_account(club, bo.id)
    assert count(club, TurnGameRow) == count(club, TurnMoveRow) == 0

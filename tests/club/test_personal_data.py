from datetime import time

from harness.club import Member, count, puzzle_id, solution
from service.club.account import personal_data
from service.club.messaging import subscriptions, timetable
from service.club.players import players
from service.club.progress import puzzle_boards
from service.db.base import Table


def test_the_export_holds_the_players_own_rows_and_no_secret(club, ada, bo):
    ada.solve("mini", 60)
    bo.solve("mini", 70)
    unfinished = ada.start()
    data = personal_data.export(club, ada.id)
    assert [(each["level"], each["state"]) for each in data["attempts"]] == [
        ("mini", "solved"),
        ("easy", "open"),
    ]
    assert data["attempts"][0]["result"]["score_ms"] == 60_000
    for secret in (solution(club, unfinished.puzzle.id), players.digest(ada.token), "Bo"):
        assert secret not in str(data)


def test_deleting_leaves_nothing_and_moves_the_others_up(club, bo):
    bo.solve(seconds=200)
    tables = [table for table in Table.metadata.sorted_tables if table.name != "bands"]
    before = {table.name: count(club, table) for table in tables}
    cy = Member(club, "Cy", telegram_id=77)
    subscriptions.subscribe(club, 77, time(12, 3), None)
    timetable.queue_due(club)
    cy.solve(seconds=100)
    personal_data.delete_account(club, cy.id)
    assert {table.name: count(club, table) for table in tables} == before
    board = puzzle_boards.board(club, puzzle_id(club), bo.id, 10)
    assert (board.total, board.me.rank) == (1, 1)


def test_a_hidden_player_keeps_a_nameless_row(club, ada, bo):
    ada.solve(seconds=100)
    players.change(club, ada.id, hidden=True)
    seen = [
        puzzle_boards.board(club, puzzle_id(club), who, 1).entries[0] for who in (bo.id, ada.id)
    ]
    assert [(entry.rank, str(entry.name)) for entry in seen] == [(1, "Hidden player"), (1, "Ada")]

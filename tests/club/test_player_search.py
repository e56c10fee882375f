import pytest
from sqlalchemy import event, update

from harness.club import Member
from service.club.admin import member_list, roster
from service.club.players.tables import PlayerRow

SPELLINGS = ["9927", " ９９２７ ", "#9927", "guest 9927", "Guest9927", "访客 9927", "訪客9927"]


@pytest.fixture
def guest(club):
    guest = Member(club, None)
    with club.database.write() as session:
        session.execute(update(PlayerRow).filter_by(id=guest.id).values(name="Guest 9927"))
    return guest


def test_a_guest_is_found_by_their_number_beside_whoever_has_it_as_an_id(club, guest, ada):
    for typed in SPELLINGS:
        assert [each.id for each in roster.search(club, typed).entries] == [guest.id], typed
    in_chat = Member(club, "Cy", 9927)
    assert [each.id for each in roster.search(club, "9927").entries] == [in_chat.id, guest.id]


@pytest.mark.parametrize("engine_name", ["sqlite"])
@pytest.mark.parametrize("search", [roster.search, member_list.search])
def test_a_number_reads_no_table_through(club, guest, search):
    plans = []

    @event.listens_for(club.database.engine, "before_cursor_execute")
    def explain(_, cursor, statement, parameters, *__):
        if statement.startswith("SELECT"):
            plan = cursor.connection.execute(f"EXPLAIN QUERY PLAN {statement}", parameters)
            plans.extend(step for *_, step in plan)

    for typed in SPELLINGS:
        search(club, typed)
    assert any("ix_players_name" in step for step in plans)
    assert [step for step in plans if step.startswith("SCAN players")] == []


def test_a_name_is_found_as_it_is_shown_with_its_mark(club, guest, ada):
    for each in roster.search(club).entries:
        assert roster.search(club, f"{each.name} ({each.mark}) ").entries == (each,)

"""How much the database is asked, which unlike a time is the same on every machine."""

import pytest

from harness.club import ADMIN_TOKEN, Member, codes, run_scheduler, solution
from harness.history import give_history
from harness.statements import statements_to
from service.app import create_app
from service.club.account import linking, personal_data
from service.club.admin import result_sheets
from service.club.core import identity
from service.club.leagues import groups
from service.club.play import answers, hints, practice
from service.club.time_attack import time_attack
from service.scheduler import do_what_is_due
from tests.support import attacking, duelling
from tests.support.furnishing import all_rows, furnish
from tests.support.routes import every_request
from tests.support.turns import Table


@pytest.fixture
def client(club, settings):
    return create_app(club, settings).test_client()


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def test_a_solve_is_eight_statements_whatever_came_before(club, clock, client, ada, bo):
    give_history(club, [bo.id], 500, club.lineup)
    groups.join(club, groups.register(club, -5, "Us", None), bo.id)

    def solve(member, level):
        attempt = member.start(level)
        clock.advance(seconds=100)
        path, answer = f"/api/v1/attempts/{attempt.id}", solution(club, attempt.puzzle.id)
        with statements_to(club.database) as sent:
            told = client.post(
                f"{path}/submissions", json={"answer": answer}, headers=bearer(member.token)
            )
        assert told.json["standing"] == "ranked"
        assert not any("FROM results" in sql for sql in sent)
        return len(sent), bool(told.json["achievements"])

    assert solve(ada, "easy") == solve(bo, "easy") == (8, True)
    assert solve(bo, "mini") == (7, False)
    assert bo.profile.streak.current == 501


def test_what_happens_while_an_answer_is_judged_is_not_lost(club, clock, ada, monkeypatch):
    attempt, judge = ada.start(), answers._judge
    meanwhile = [lambda: ada.solve("mini"), lambda: hints.hint(club, ada.id, attempt.id)]

    def judge_slowly(*arguments):
        if meanwhile and arguments[1].id == attempt.id:
            meanwhile.pop()()
        return judge(*arguments)

    monkeypatch.setattr(answers, "_judge", judge_slowly)
    clock.advance(seconds=100)
    result = ada.finish(attempt)
    assert (result.penalty_ms, "full_day" in codes(result.achievements)) == (60_000, True)
    assert ada.profile.points == result.points + ada.start("mini").result.points


def test_the_days_leaderboards_are_five_statements(club, client, ada):
    for member in [ada, *(Member(club, "Player") for _ in range(19))]:
        for level in club.lineup:
            member.solve(level)
    client.set_cookie("puzzleday", ada.token)
    identity.current(club)  # A process reads it once a second, not once a page.
    with statements_to(club.database) as sent:
        assert "20 solvers" in client.get("/leaderboard").text
    assert len(sent) == 5


def test_the_home_page_asks_no_more_however_much_is_waiting(club, client, ada, bo):
    def statements():
        duelling.accepted_duel(bo, ada), practice.start(club, ada.id, "mini")
        table = Table.of(ada)
        table.place(table.empty[0])
        identity.current(club)
        with statements_to(club.database) as sent:
            assert "your turn" in client.get("/").text
        return len(sent)

    ada.solve("mini")
    client.set_cookie("puzzleday", ada.token)
    assert [statements() for _ in range(3)] == [16] * 3


def test_a_pass_with_nothing_due_writes_only_its_heartbeat(club, clock):
    furnish(club)
    for _ in range(3):
        run_scheduler(club)
    clock.advance(seconds=5)
    with statements_to(club.database) as sent:
        do_what_is_due(club)
    assert len(sent) <= 10
    assert [sql.split()[2] for sql in sent.writes] == ["heartbeats"]


def test_no_read_takes_the_write_lock_or_changes_a_row(club, clock, client, ada, bo):
    """Even where a day, a duel and a run are all past their deadlines."""
    ada.solve("mini"), ada.start("easy"), duelling.solve(ada, duelling.accepted_duel(ada, bo), 60)
    attacking.solve(ada, time_attack.start(club, ada.id))
    clock.advance(days=2)
    client.set_cookie("puzzleday", ada.token)
    before, served = all_rows(club.database), set()
    with statements_to(club.database) as sent:
        for _, method, path in every_request(client.application):
            # Downloading all results is an admin's action, and goes in their log.
            if method == "GET" and not path.endswith(("results.csv", "results.xlsx")):
                headers = bearer(ADMIN_TOKEN) if path.startswith("/api/v1/admin") else {}
                if client.get(path, headers=headers).status_code == 200:
                    served.add(path)
    assert {
        "/time-attack",
        "/api/v1/attempts/1",
        "/api/v1/duels/1",
        "/api/v1/time-attack/runs/1",
    } < served
    assert (sent.locked, sent.writes, all_rows(club.database)) == (False, [], before)


def test_a_long_history_adds_no_statement_to_what_reads_or_deletes_it(club, ada, bo):
    def costs(member):
        with statements_to(club.database) as joining:
            linking.use_link(club, linking.new_link(club, member.id), Member(club, None).id)
        with statements_to(club.database) as exporting:
            "".join(result_sheets.export(club, "root"))
        with statements_to(club.database) as deleting:
            personal_data.delete_account(club, member.id)
        return len(joining), len(exporting), len(deleting)

    ada.solve()
    joining, exporting, deleting = costs(ada)
    give_history(club, [bo.id], 100, club.lineup)
    # The bands of many boards go as one batch of full statements, and one for the rest.
    assert costs(bo) == (joining, exporting, deleting + 1)

"""What a long history or a crowd adds to a request, in SQLite's own steps, which are no timing."""

from datetime import timedelta

import pytest
from sqlalchemy import delete, event, select

from harness.club import ADMIN_TOKEN, Member
from harness.history import give_history
from service.app import create_app
from service.club.attempts.tables import AttemptRow
from service.club.calendar.tables import PuzzleRow
from service.club.progress.recounting import recount_each

# So that the shorter history fills the profile's calendar too.
DAYS = 120


@pytest.fixture
def engine_name():
    return "sqlite"


@pytest.fixture
def steps(club, settings):
    """Of a GET, as a member or a stranger."""
    client, taken = create_app(club, settings).test_client(use_cookies=False), []

    @event.listens_for(club.database.engine, "checkout")
    def count(connection, *_):
        connection.set_progress_handler(lambda: taken.append(1), 10)

    def of(path, member=None):
        headers = {"Cookie": f"puzzleday={member.token}"} if member else {}
        if "/admin/" in path:
            headers = {"Authorization": f"Bearer {ADMIN_TOKEN}"}
        taken.clear()
        assert client.get(path, headers=headers).status_code == 200
        return len(taken)

    return of


def test_ten_times_the_days_do_not_double_what_a_player_reads(club, ada, bo, steps):
    give_history(club, [ada.id, bo.id], 10 * DAYS, club.lineup)
    with club.database.write() as session:
        old = select(PuzzleRow.id).where(PuzzleRow.day < club.now().date() - timedelta(DAYS))
        theirs = delete(AttemptRow).filter_by(player_id=bo.id)
        session.execute(theirs.where(AttemptRow.puzzle_id.in_(old)))
    recount_each(club, [bo.id])
    api = ("/api/v1/me", "/api/v1/me/recap", "/api/v1/admin/players/{}")
    for path in ("/", "/archive", "/practice", *api):
        long, short = (steps(path.format(each.id), each) for each in (ada, bo))
        assert long < 2 * short, path


def test_a_stranger_looks_through_no_attempts(club, steps):
    Member(club, "Player").start()
    alone = min(steps("/api/v1/puzzles") for _ in range(2))
    for _ in range(40):
        Member(club, "Player").start()
    assert steps("/api/v1/puzzles") <= alone + 5

from datetime import timedelta

import pytest
from sqlalchemy import UniqueConstraint

from harness.club import Member, count, do_chores, run_scheduler
from service.club.account import linking
from service.club.calendar import pool
from service.club.calendar.tables import PuzzleRow
from service.club.core import chores, key_values
from service.club.duels import duels
from service.club.duels.tables import DuelRow
from service.club.membership import invitations
from service.club.membership.tables import InvitationRow
from service.club.messaging import inbox, outbox
from service.club.messaging.tables import DeliveryRow, UpdateRow
from service.club.play import practice, printing
from service.club.players import players
from service.club.players.tables import PlayerRow, SignInLinkRow
from service.club.two_players import two_players
from service.club.upkeep import pruning
from service.db.schema import METADATA
from tests.support import duelling, members_only
from tests.support.furnishing import all_rows, furnish
from tests.support.turns import Table

NO_DAILY = PuzzleRow.day.is_(None)


@pytest.fixture
def lineup():
    return ("mini",)


def much_later(club):
    club.now.advance(days=pruning.UNUSED_FOR.days + 2)
    do_chores(duels, club)
    do_chores(two_players, club)
    do_chores(pruning, club)


def test_years_of_passes_take_nothing_that_was_earned(club, clock):
    furnish(club)
    before = all_rows(club.database)
    for _ in range(3):
        clock.advance(days=400)
        run_scheduler(club)
    after = all_rows(club.database)
    grids_of_runs = {row for row in before["attempts"] if "TIME_ATTACK" in row}
    assert after["attempts"] == before["attempts"] - grids_of_runs != set()
    for table in ("players", "tokens", "hints", "attack_bests", "members", "pool"):
        assert after[table] == before[table] != set()
    for table in ("results", "admissions", "invitations"):
        assert len(after[table]) == len(before[table]) > 0
    assert count(club, DuelRow, DuelRow.accepted) == 1
    assert after["achievements"] >= before["achievements"]
    for table in ("sign_in_links", "turn_games", "attack_runs"):
        assert before[table]
        assert not after[table]


def test_only_a_guest_who_never_did_anything_goes(club, clock):
    played, idle, returning = (Member(club, None) for _ in range(3))
    named, on_telegram = Member(club, "Ada"), Member(club, "Guest 1234", telegram_id=5)
    played.start("mini")
    clock.advance(days=89)
    do_chores(pruning, club)
    assert players.with_token(club, idle.token)
    players.sign_in(club, returning.id)
    clock.advance(days=2)
    do_chores(pruning, club)
    assert players.with_token(club, idle.token) is None
    kept = [each.id for each in (played, returning, named, on_telegram)]
    assert count(club, PlayerRow, PlayerRow.id.in_(kept)) == 4


def test_a_pass_looks_at_one_stretch_and_comes_round_again(club, monkeypatch):
    monkeypatch.setattr(pruning, "BATCH", 2)
    first, *_ = [Member(club, None) for _ in range(5)]
    club.now.advance(days=100)
    linking.new_link(club, first.id)
    left = []
    for _ in range(6):
        do_chores(pruning, club)
        club.now.advance(minutes=20)
        left.append(count(club, PlayerRow))
    assert (left[:3], left[-1]) == ([4, 2, 1], 0)


def test_a_players_oldest_tokens_make_way(club, clock, ada, bo, monkeypatch):
    monkeypatch.setattr(pruning, "MOST_TOKENS", 2)
    tokens = [bo.token, ada.token]
    for _ in range(3):
        clock.advance(seconds=1)
        tokens.append(players.sign_in(club, ada.id).token)
    do_chores(pruning, club)
    works = [bool(players.with_token(club, token)) for token in tokens]
    assert works == [True, False, False, True, True]


def test_a_link_goes_once_it_has_expired(club, clock, ada):
    linking.new_link(club, ada.id)
    do_chores(pruning, club)
    assert count(club, SignInLinkRow) == 1
    clock.advance(hours=1)
    do_chores(pruning, club)
    assert count(club, SignInLinkRow) == 0


def test_an_invitation_stays_if_somebody_came_in_by_it(club, ada):
    invitations.issue(club, "test", days=1)
    members_only.admit(members_only.closed(club), ada.id)
    club.now.advance(days=30)
    much_later(club)
    assert count(club, InvitationRow) == count(club, InvitationRow, InvitationRow.used > 0) == 1


def test_puzzles_go_if_nobody_played_them(club, ada, bo):
    printing.take_fresh(club, "mini", 1)
    Table.of(ada)
    duelling.challenge(ada)
    kept = [
        practice.start(club, ada.id, "mini").attempt.puzzle.id,
        duelling.start(ada, duelling.challenge(ada)).puzzle.id,
        duelling.accepted_duel(ada, bo).puzzle.id,
    ]
    much_later(club)
    assert count(club, PuzzleRow, NO_DAILY) == count(club, PuzzleRow, PuzzleRow.id.in_(kept)) == 3
    assert count(club, DuelRow) == 2


def test_a_puzzles_time_in_the_pool_does_not_count(club):
    pool.stock(club, "mini")
    much_later(club)
    taken = printing.take_fresh(club, "mini", 1)
    do_chores(pruning, club)
    assert (taken, len(printing.puzzles(club, taken))) == ((2,), 1)


def test_a_pictures_id_is_kept_until_its_day_closes(club, clock, ada):
    picture = f"{key_values.Key.PICTURE}:42:{ada.start('mini').grid}"
    for name in (picture, key_values.Key.BOT_LINK):
        key_values.remember(club, name, "kept")
    do_chores(pruning, club)
    assert key_values.recall(club, picture) == "kept"
    clock.advance(days=2)
    do_chores(pruning, club)
    assert (
        key_values.recall(club, picture),
        key_values.recall(club, key_values.Key.BOT_LINK),
    ) == (None, "kept")


def test_the_queues_are_emptied_a_few_batches_a_pass(club, clock, monkeypatch):
    monkeypatch.setattr(chores, "BATCH", 2)
    monkeypatch.setattr(chores, "BATCHES_A_PASS", 2)
    chats = range(1, 7)
    inbox.store(club, [{"update_id": each, "message": {"chat": {"id": each}}} for each in chats])
    for arrival in inbox.lease(club, 5):
        inbox.mark_handled(club, arrival.id)
    with club.database.write() as session:
        letters = [outbox.Letter(each, outbox.Topic.DAILY, "day", clock()) for each in chats]
        outbox.post(session, letters, clock())
    clock.now += outbox.KEPT_FOR + timedelta(seconds=1)
    for left in [(2, 6), (1, 2), (1, 0)]:
        do_chores(inbox, club)
        do_chores(outbox, club)
        assert (count(club, UpdateRow), count(club, DeliveryRow)) == left


def test_an_index_leads_from_every_row_to_those_that_refer_to_it():
    """Or each deletion, and each look for what is unused, would read a whole table."""
    unindexed = []
    for table in METADATA.sorted_tables:
        uniques = [each for each in table.constraints if isinstance(each, UniqueConstraint)]
        whole = [each for each in table.indexes if each.dialect_kwargs.get("sqlite_where") is None]
        first = {each.columns[0].name for each in (table.primary_key, *uniques, *whole)}
        unindexed += [str(key.parent) for key in table.foreign_keys if key.parent.name not in first]
    assert unindexed == []

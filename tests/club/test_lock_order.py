"""Interleavings that only PostgreSQL allows. An open transaction stands in for one of the two."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import delete, text

from harness.club import codes, puzzle_id
from harness.serving import eventually
from service.club.account import linking, personal_data
from service.club.core.errors import NotFound
from service.club.duels import duels
from service.club.leagues import groups, league_members, leagues
from service.club.play import attempts
from service.club.players import players
from service.club.players.players import find_player
from service.club.players.tables import PlayerRow
from service.club.progress import puzzle_boards, recounting, results, settling
from service.club.progress.tables import ResultRow
from service.club.time_attack import attack_bests, time_attack
from service.club.upkeep import rebuilding
from tests.support.attacking import play
from tests.support.duelling import accepted_duel


def holds_up_another(session):
    held_up = "SELECT count(*) FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
    return session.connection().scalar(text(held_up))


def unrank(session, club, member, attempt_id):
    find_player(session, member.id, lock=True)
    results.unrank(session, ResultRow.attempt_id == attempt_id)
    recounting.recount(session, club, [member.id])


@pytest.fixture
def engine_name():
    return "postgresql"


@pytest.fixture
def pool():
    with ThreadPoolExecutor() as pool:
        yield pool


def test_an_owner_leaves_while_the_heir_deletes_their_account(club, pool, ada, bo):
    league = leagues.create(club, ada.id, "Family")
    league_members.join(club, league.secret, bo.id)
    with club.database.write() as session:
        find_player(session, bo.id, lock=True)
        leaving = pool.submit(leagues.leave, club, league.id, ada.id)
        eventually(lambda: leaving.done() or holds_up_another(session))
        leagues.let_go(session, bo.id)
    leaving.result()
    assert leagues.leagues_of(club, ada.id) == leagues.leagues_of(club, bo.id) == ()


def test_ranks_are_recounted_while_a_result_leaves_its_board(club, pool, ada, bo):
    ada.solve("easy", 100), bo.solve("easy", 200)
    hers = ada.start().id
    with club.database.write() as session:
        unrank(session, club, ada, hers)
        rebuilt = pool.submit(rebuilding.rebuild, club)
        eventually(lambda: holds_up_another(session))
    rebuilt.result()
    board = puzzle_boards.board(club, puzzle_id(club), bo.id, 9)
    assert (board.total, board.me.rank) == (1, 1)


def test_a_result_that_leaves_its_board_as_the_day_closes_gets_no_podium(club, pool, ada, bo):
    ada.solve("easy", 100), bo.solve("easy", 200)
    hers = ada.start().id
    with club.database.write() as session:
        unrank(session, club, ada, hers)
        awarding = pool.submit(settling.award_podium, club, puzzle_id(club))
        eventually(lambda: holds_up_another(session))
    awarding.result()
    assert "podium" not in codes(ada.profile.achievements)


def test_a_player_forfeits_a_duel_while_their_account_is_deleted(club, pool, ada, bo):
    duel = accepted_duel(ada, bo)
    with club.database.write() as session:
        find_player(session, ada.id, lock=True)
        forfeiting = pool.submit(duels.forfeit, club, ada.id, duel.id)
        eventually(lambda: holds_up_another(session))
        duels.let_go(session, ada.id)
    assert isinstance(forfeiting.exception(), NotFound)


def test_an_account_is_deleted_while_another_with_the_same_scores_is_merged(club, pool, ada, bo):
    for each in (ada, bo):
        each.solve("easy", 100), play(each, 20)
    hers = ada.start().id
    with club.database.write() as session:
        unrank(session, club, ada, hers)
        deleting = pool.submit(personal_data.delete_account, club, bo.id)
        eventually(lambda: deleting.done() or holds_up_another(session))
        attack_bests.forget(session, ada.id)
    deleting.result()
    assert attack_bests.board(club, None, 9).total == 0


@pytest.mark.parametrize(
    "request_",
    [
        linking.new_link,
        players.sign_in,
        lambda club, player_id: groups.join(club, groups.register(club, -5, "Us", None), player_id),
        lambda club, player_id: attempts.start(club, player_id, puzzle_id(club)),
        time_attack.start,
    ],
    ids=["link", "token", "group", "attempt", "run"],
)
def test_a_request_that_meets_its_accounts_deletion_finds_no_account(club, pool, ada, request_):
    with club.database.write() as session:
        session.execute(delete(PlayerRow).filter_by(id=ada.id))
        asking = pool.submit(request_, club, ada.id)
        eventually(lambda: holds_up_another(session))
    assert isinstance(asking.exception(), NotFound)

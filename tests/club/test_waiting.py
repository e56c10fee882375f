from service.club.account.waiting import Waiting, waiting
from service.club.duels import challenges
from service.club.play import attempts, practice
from service.club.time_attack import time_attack
from service.club.two_players import two_players
from tests.support import duelling
from tests.support.turns import Table


def test_a_duel_waits_only_for_whoever_has_the_next_step(club, ada, bo):
    def waits_for():
        return [[duel.is_offer for duel in waiting(club, each.id).duels] for each in (ada, bo)]

    duel = duelling.challenge(ada)
    assert waits_for() == [[], []]
    duelling.start(ada, duel)
    assert waits_for() == [[False], []]
    challenges.accept(club, bo.id, duel.secret)
    duelling.solve(ada, duel, 60)
    assert waits_for() == [[], [False]]
    duelling.solve(bo, duel, 70)
    challenges.rematch(club, bo.id, duel.id)
    assert waits_for() == [[True], []]
    club.now.advance(days=1)
    assert waits_for() == [[], []]


def test_a_run_waits_until_its_time_is_up(club, ada):
    time_attack.start(club, ada.id)
    assert waiting(club, ada.id).run_is_on
    club.now.advance(minutes=5)
    assert not waiting(club, ada.id).run_is_on


def test_unfinished_games_are_left_to_their_own_pages_after_a_week(club, ada, bo):
    first, given_up, last = (practice.start(club, ada.id, "mini").attempt for _ in range(3))
    attempts.give_up(club, ada.id, given_up.id)
    table = Table.of(ada)
    Table.of(ada, names=("Cy", "Di")).finish()
    found = waiting(club, ada.id)
    assert [each.puzzle for each in found.practice_games] == [last.puzzle, first.puzzle]
    assert found.games_for_two == (table.game,)
    assert waiting(club, bo.id) == Waiting()
    club.now.advance(days=7)
    assert waiting(club, ada.id) == Waiting()
    assert practice.unfinished(club, ada.id) == found.practice_games
    assert two_players.unfinished(club, ada.id) == found.games_for_two

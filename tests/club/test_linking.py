from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

import pytest

from harness.club import (
    ADMIN_ID,
    Member,
    at_once,
    codes,
    count,
    next_day,
    puzzle_id,
    with_mistake,
)
from service.club.account import linking
from service.club.core.errors import Conflict, NotFound
from service.club.play import attempts
from service.club.players import players
from service.club.players.tables import PlayerRow
from service.club.progress import puzzle_boards
from service.club.progress.standing import Standing
from tests.support.joining import join


@pytest.fixture
def cy(club):
    return Member(club, "Cy", telegram_id=77)


def board(club, day=None):
    found = puzzle_boards.board(club, puzzle_id(club, day=day), None, 10)
    assert found.total == len(found.entries)
    return [(entry.rank, entry.name, entry.score_ms // 1000) for entry in found.entries]


def test_a_link_survives_being_looked_at_but_works_once(club, cy):
    secret = linking.new_link(club, cy.id)
    assert linking.read_link(club, secret, None).player.name == "Cy"

    def use():
        try:
            return players.with_token(club, linking.use_link(club, secret, None).token).id
        except NotFound:
            return None

    assert [player_id for player_id in at_once(5, use) if player_id] == [cy.id]


def test_a_link_is_short_lived(club, cy, clock):
    secret = linking.new_link(club, cy.id)
    clock.advance(minutes=10)
    for act in (linking.read_link, linking.use_link):
        with pytest.raises(NotFound, match="expired"):
            act(club, secret, None)


@pytest.mark.parametrize("from_the_bot", [True, False])
def test_both_histories_end_up_with_the_telegram_player(club, ada, cy, from_the_bot):
    ada.solve("mini", 60)
    next_day(club)
    cy.solve("easy", 200)
    signed_in = join(cy, ada) if from_the_bot else join(ada, cy)
    assert signed_in.player.id == cy.id
    assert players.with_token(club, ada.token) == (signed_in.player if from_the_bot else None)
    assert (cy.profile.solved, cy.profile.streak.current, count(club, PlayerRow)) == (2, 2, 1)
    assert codes(cy.profile.achievements) == ["first_win", "speed_run", "perfect", "singles"]


def test_on_an_open_day_only_the_earlier_attempt_stays_ranked(club, ada, bo, cy):
    ada.solve(seconds=360)
    cy.solve(seconds=100)
    bo.solve(seconds=200)
    join(cy, ada)
    assert board(club) == [(1, "Bo", 200), (2, "Cy", 360)]
    assert (cy.profile.points, cy.start().result.score_ms) == (75, 360_000)


def test_a_closed_board_keeps_both_rows(club, ada, cy):
    ada.solve(seconds=360)
    cy.solve(seconds=100)
    next_day(club)
    next_day(club)
    join(cy, ada)
    assert board(club, date(2027, 1, 15)) == [(1, "Cy", 100), (2, "Cy", 360)]


def test_the_later_attempt_still_counts_for_the_streak(club, ada, cy, clock):
    attempts.give_up(club, ada.id, ada.start().id)
    clock.advance(seconds=5)
    later = cy.start()
    join(cy, ada)
    assert cy.start().id == later.id
    clock.advance(seconds=100)
    assert (cy.finish(later).standing, cy.profile.streak.current) == (Standing.UNRANKED, 1)


def test_a_guests_other_devices_do_not_become_an_admins(club, ada, bo, cy):
    root = Member(replace(club, admin_chats=frozenset({ADMIN_ID})), "Root", ADMIN_ID)
    this_browser = join(root, ada)
    assert players.with_token(club, this_browser.token).id == root.id
    assert players.with_token(club, ada.token) is None
    join(cy, bo)
    assert players.with_token(club, bo.token).id == cy.id


def test_two_telegram_players_are_never_joined(club, cy):
    di = Member(club, "Di", telegram_id=88)
    assert (join(cy, di).player.id, di.profile.player.name) == (cy.id, "Di")


def test_a_game_under_way_goes_on_in_the_earlier_attempt(club, ada, cy, clock):
    delivered = cy.start()
    clock.advance(hours=3)
    playing = ada.start()
    progress = ada.send(playing, with_mistake(playing.grid, playing.grid)).attempt.progress
    join(cy, ada)
    assert (cy.start().id, cy.start().progress) == (delivered.id, progress)
    cy.finish(playing)
    assert cy.start().state == "solved"


def test_solving_while_linking_never_deadlocks(club, cy, clock):
    def join_when_asked_again(guest):
        try:
            join(cy, guest)
        except Conflict:  # The solve came between the terms and the yes.
            join(cy, guest)

    for _ in range(5):
        guest = Member(club, "Guest")
        attempt = guest.start("mini")
        actions = [partial(guest.finish, attempt), partial(join_when_asked_again, guest)]

        def act(actions=actions):
            with suppress(NotFound):
                actions.pop()()

        at_once(2, act)
    assert count(club, PlayerRow) == 1

from functools import partial

import pytest

from harness.club import (
    Member,
    at_once,
    codes,
    count,
    do_chores,
    run_scheduler,
    solution,
    with_mistake,
)
from service.club.account import personal_data
from service.club.core.errors import Conflict, NotFound
from service.club.duels import challenges, duels
from service.club.duels.tables import DuelRow
from service.club.duels.views import Ending, Stage, Tally
from service.club.messaging.tables import DeliveryRow
from service.club.play import attempts, hints
from service.club.players import players
from tests.support.duelling import accepted_duel, challenge, seen_by, solve, start
from tests.support.joining import join


@pytest.fixture
def lineup():
    return ("mini",)


@pytest.fixture
def duel(ada, bo):
    return accepted_duel(ada, bo)


def outcome(duel, *members):
    views = [seen_by(member, duel) for member in members]
    return views[0].ending, [view.me.name for view in views if view.won]


def together(*actions):
    waiting = list(actions)
    return at_once(len(actions), lambda: waiting.pop()())


@pytest.mark.parametrize(
    ("adas", "bos", "ending", "winners"),
    [
        (60, 90, Ending.SLOWER, ["Ada"]),
        (90, 60, Ending.SLOWER, ["Bo"]),
        (60, 60, Ending.DRAW, []),
        (1, 600, Ending.TOO_FAST, ["Bo"]),
        (600, 1, Ending.TOO_FAST, ["Ada"]),
        (1, 2, Ending.NO_WINNER, []),
        (60, 86_400, Ending.OUT_OF_TIME, ["Ada"]),
    ],
)
def test_the_lower_human_score_wins(ada, bo, duel, adas, bos, ending, winners):
    solve(ada, duel, adas)
    assert seen_by(ada, duel).stage is Stage.PLAYING
    solve(bo, duel, bos)
    assert outcome(duel, ada, bo) == (ending, winners)


def test_a_hint_can_lose_it_and_the_deciding_solve_announces_the_win(club, ada, bo, duel):
    hints.hint(club, ada.id, start(ada, duel).id)
    assert solve(ada, duel, 40).score_ms == 100_000
    assert "duel_won" in codes(solve(bo, duel, 70).achievements)
    assert (seen_by(ada, duel).tally, seen_by(bo, duel).tally) == (Tally(0, 1), Tally(1, 0))


def test_a_rival_is_a_count_that_tells_no_right_from_wrong(club, ada, bo, duel):
    attempt = start(ada, duel)
    ada.send(attempt, with_mistake(solution(club, duel.puzzle.id), attempt.grid))
    rival = seen_by(bo, duel).rival
    assert rival.done == rival.total == attempt.grid.count(".")
    solve(ada, duel, 60)
    assert seen_by(bo, duel).rival.score_ms is None
    players.change(club, ada.id, hidden=True)
    assert str(seen_by(bo, duel).rival.name) == "Hidden player"


def test_giving_up_forfeits_at_once_but_not_to_an_inhuman_time(club, ada, bo, duel):
    attempts.give_up(club, ada.id, start(ada, duel).id)
    assert outcome(duel, ada, bo) == (Ending.FORFEIT, ["Bo"])
    second = accepted_duel(ada, bo)
    solve(bo, second, 1)
    with pytest.raises(Conflict):
        duels.forfeit(club, bo.id, second.id)
    duels.forfeit(club, ada.id, second.id)
    assert outcome(second, ada, bo) == (Ending.NO_WINNER, [])


def test_the_scheduler_ends_what_a_day_has_not(club, clock, ada, bo, duel):
    unplayed, unanswered, late = accepted_duel(ada, bo), challenge(ada), challenge(ada)
    solve(bo, duel, 60)
    clock.advance(hours=23)
    challenges.accept(club, bo.id, late.secret)
    clock.advance(hours=1)
    with pytest.raises(NotFound):
        challenges.accept(club, bo.id, unanswered.secret)
    run_scheduler(club)
    assert outcome(duel, ada, bo) == (Ending.OUT_OF_TIME, ["Bo"])
    endings = [seen_by(ada, each).ending for each in (unplayed, unanswered, late)]
    assert endings == [Ending.NO_WINNER, Ending.LAPSED, None]


def test_waiting_challenges_are_limited(club, ada):
    first, *_ = (challenge(ada, "2x2") for _ in range(challenges.MOST_WAITING))
    with pytest.raises(Conflict, match="Call one off"):
        challenge(ada, "2x2")
    assert duels.forfeit(club, ada.id, first.id).ending is Ending.CALLED_OFF
    assert challenge(ada, "2x2").stage is Stage.WAITING


def test_a_chats_request_that_comes_twice_makes_one_challenge(club, ada):
    first, again, other = (challenges.challenge(club, ada.id, "2x2", each) for each in "778")
    assert first.id == again.id != other.id


def test_two_who_finish_at_once_hear_once_and_share_one_rematch(club, clock):
    pair = Member(club, "Ada", telegram_id=1), Member(club, "Bo", telegram_id=2)
    duel = accepted_duel(*pair)
    for _ in range(5):
        begun = []
        for member in pair:
            begun.append(start(member, duel))
            clock.advance(seconds=30)
        together(*map(partial, (member.finish for member in pair), begun))
        do_chores(duels, club)
        assert outcome(duel, *pair) == (Ending.SLOWER, ["Bo"])
        assert count(club, DeliveryRow, DeliveryRow.subject == f"{duel.id}:over") == 2
        again = (partial(challenges.rematch, club, member.id, duel.id) for member in pair)
        duel, same = together(*again)
        assert (duel.id, seen_by(pair[0], duel).stage) == (same.id, Stage.PLAYING)


def test_of_those_who_accept_at_once_one_is_the_rival(club, ada):
    secret = challenge(ada).secret

    def tries():
        try:
            return challenges.accept(club, Member(club, "Guest").id, secret).stage
        except Conflict:
            return None

    assert [stage for stage in at_once(4, tries) if stage] == [Stage.PLAYING]


def test_a_declined_rematch_is_not_offered_again(club, ada, bo, duel):
    with pytest.raises(Conflict, match="finished"):
        challenges.rematch(club, ada.id, duel.id)
    duels.forfeit(club, ada.id, duel.id)
    offer = challenges.rematch(club, ada.id, duel.id)
    with pytest.raises(NotFound):
        start(bo, offer)
    assert duels.forfeit(club, bo.id, offer.id).ending is Ending.DECLINED
    with pytest.raises(Conflict, match="before"):
        challenges.rematch(club, ada.id, duel.id)
    assert challenges.rematch(club, bo.id, duel.id).stage is Stage.WAITING


def test_linking_brings_duels_along_but_not_one_against_oneself(club, ada, bo, duel):
    phone = Member(club, "Bo on a phone", telegram_id=7)
    own = accepted_duel(bo, phone)
    for each, loser in ((duel, ada), (own, bo)):
        duels.forfeit(club, loser.id, each.id)
    join(phone, bo)
    assert seen_by(phone, duel).tally == Tally(1, 0)
    assert outcome(own, phone) == (Ending.CALLED_OFF, [])


def test_deleting_an_account_forfeits_and_leaves_no_name(club, ada, bo, duel):
    waiting = challenge(ada)
    exported = personal_data.export(club, ada.id)
    assert [each["id"] for each in exported["duels"]] == [duel.id, waiting.id]
    assert waiting.secret not in str(exported)
    personal_data.delete_account(club, ada.id)
    with pytest.raises(NotFound):
        challenges.accept(club, bo.id, waiting.secret)
    do_chores(duels, club)
    left = seen_by(bo, duel)
    assert (left.ending, left.won, left.rival, bool(left.rematch.of)) == (
        Ending.FORFEIT,
        True,
        None,
        False,
    )
    assert count(club, DuelRow, DuelRow.ending.is_(None)) == 0

"""A day, a duel and a run end alike: by when an answer was sent, and not by when it was handled."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from sqlalchemy import select

from harness.club import Member, codes, do_chores, next_day, open_today, run_scheduler, solution
from service.club import endings
from service.club.admin import moderation
from service.club.calendar import days, publish
from service.club.calendar.tables import DayRow
from service.club.duels import challenges, duels, referee
from service.club.duels.tables import Ending
from service.club.messaging import inbox
from service.club.messaging.tables import DeliveryRow
from service.club.play import answers
from service.club.play.answers import ChatOrigin
from service.club.progress import settling
from service.club.progress.tables import ResultRow
from service.club.time_attack import attack_bests, time_attack
from service.scheduler import do_what_is_due
from tests.support import attacking, duelling
from tests.support.standings import streaks

SECOND = timedelta(seconds=1)


@pytest.fixture
def lineup():
    return ("mini",)


def wait_in_the_inbox(club, sent_at):
    message = {"chat": {"id": 5}, "date": int(sent_at.timestamp()) - 1}
    inbox.store(club, [{"update_id": 1, "message": message}])


def empty_the_inbox(club):
    for arrival in inbox.lease(club, 9):
        inbox.mark_handled(club, arrival.id)


def finish_in_chat(member, attempt, sent_at):
    answer, origin = solution(member.club, attempt.puzzle.id), ChatOrigin(sent_at, "1", 1)
    return answers.submit(member.club, member.id, attempt.id, answer, origin).attempt.result


def holders(code, members):
    return [each for each in members if code in codes(each.profile.achievements)]


class TestADuelsAnswerThatIsHandledAfterTheDeadline:
    @pytest.fixture
    def ada(self, club):
        return Member(club, "Ada", telegram_id=5)

    @pytest.fixture
    def duel(self, clock, ada, bo):
        duel = duelling.accepted_duel(ada, bo)
        duelling.solve(bo, duel, 300)
        clock.now = duel.closes_at - 60 * SECOND
        self.attempt, self.sent_at = duelling.start(ada, duel), duel.closes_at - SECOND
        clock.now = duel.closes_at + 30 * SECOND
        return duel

    def test_is_waited_for_while_it_is_in_the_inbox(self, club, ada, bo, duel):
        wait_in_the_inbox(club, self.sent_at)
        do_chores(duels, club)
        assert duelling.seen_by(bo, duel).ending is None
        result = finish_in_chat(ada, self.attempt, self.sent_at)
        assert (duelling.seen_by(ada, duel).won, "duel_won" in codes(result.achievements)) == (
            True,
            True,
        )

    def test_is_not_waited_for_without_end(self, club, clock, bo, duel):
        wait_in_the_inbox(club, self.sent_at)
        clock.now += endings.LONGEST_WAIT
        do_chores(duels, club)
        assert duelling.seen_by(bo, duel).ending is Ending.OUT_OF_TIME

    def test_overturns_a_verdict_that_was_given_without_it(self, club, clock, ada, bo, duel):
        do_chores(duels, club)
        assert holders("duel_won", [ada, bo]) == [bo]
        clock.advance(hours=1)
        finish_in_chat(ada, self.attempt, self.sent_at)
        verdict = duelling.seen_by(ada, duel)
        assert (verdict.ending, verdict.won) == (Ending.SLOWER, True)
        assert holders("duel_won", [ada, bo]) == [ada]
        with club.database.read() as session:
            told = select(DeliveryRow.posted_at).filter_by(subject=f"{duel.id}:over")
            assert session.scalars(told).all() == [clock()]

    def test_counts_though_another_rematch_has_been_offered(self, club, clock, ada, bo, duel):
        do_chores(duels, club)
        challenges.rematch(club, ada.id, duel.id)
        rematch = challenges.rematch(club, bo.id, duel.id)
        attempt = duelling.start(ada, rematch)
        clock.now = rematch.closes_at
        do_chores(duels, club), challenges.rematch(club, bo.id, duel.id)
        finish_in_chat(ada, attempt, rematch.closes_at - SECOND)
        assert duelling.seen_by(ada, rematch).won

    def test_loses_if_it_was_sent_late_too(self, club, ada, bo, duel):
        finish_in_chat(ada, self.attempt, duel.closes_at)
        assert duelling.seen_by(bo, duel).won


def test_a_win_that_the_rival_brings_about_is_announced_with_the_verdict(ada, bo):
    duel = duelling.accepted_duel(ada, bo)
    duelling.solve(ada, duel, 60), duelling.solve(bo, duel, 90)
    assert codes(duelling.seen_by(ada, duel).achievements) == ["duel_won"]
    assert duelling.seen_by(bo, duel).achievements == ()
    assert "duel_won" not in codes(ada.solve("mini").achievements)


@pytest.mark.parametrize("in_the_inbox", [True, False])
def test_a_dailys_answer_that_is_handled_after_the_closing_counts(club, clock, ada, in_the_inbox):
    ada.solve("mini"), clock.advance(days=1), open_today(club)
    day, field = days.today(club), [Member(club, "Player") for _ in range(4)]
    for place, member in enumerate(field, 1):
        member.solve("mini", 100 * place)
    clock.now = day.closes_at - 60 * SECOND
    attempt, sent_at = ada.start("mini", day.date), day.closes_at - 30 * SECOND
    clock.now = day.closes_at + 30 * SECOND
    if in_the_inbox:
        wait_in_the_inbox(club, sent_at)
    do_chores(settling, club)
    assert ("Ada" in streaks(club)) == in_the_inbox

    assert finish_in_chat(ada, attempt, sent_at).rank == 1
    empty_the_inbox(club), do_chores(settling, club)
    with club.database.read() as session:
        podium = session.scalars(select(ResultRow.player_id).filter_by(podium=True))
        assert set(podium) == {ada.id, field[0].id, field[1].id}
    # An achievement that has been given stays.
    assert holders("podium", [ada, *field]) == [ada, *field[: 2 if in_the_inbox else 3]]
    assert streaks(club)["Ada"] == ada.profile.streak.current == 2


@pytest.mark.parametrize("settled", [True, False])
def test_a_best_that_is_struck_out_stays_out(club, clock, ada, settled):
    run = attacking.solve(ada, time_attack.start(club, ada.id))
    sent_at = clock() + 30 * SECOND
    clock.advance(minutes=5)
    if settled:
        do_chores(time_attack, club)
    moderation.strike_out_best(club, ada.id, "root", "a solver")
    assert time_attack.latest(club, ada.id).best is None
    finish_in_chat(ada, run.sheet, sent_at), time_attack.stop(club, ada.id, run.id)
    do_chores(time_attack, club)
    assert attack_bests.board(club, None, 9).total == 0
    assert attacking.play(ada, 90).best.time_ms == 90_000


def test_a_full_day_needs_the_levels_that_are_still_to_be_generated(empty_club):
    club = replace(empty_club, lineup=("mini", "easy"))
    today = publish.plan_days(club)[0]
    publish.fill_slot(club, today, "mini")
    ada = Member(club, "Ada")
    assert "full_day" not in codes(ada.solve("mini").achievements)
    publish.fill_slot(club, today, "easy")
    assert "full_day" in codes(ada.solve("easy").achievements)


class TestTheSchedulersClock:
    @pytest.fixture
    def field(self, club, ada, bo):
        ada.solve("mini", 100), bo.solve("mini", 200)
        return ada, bo

    def run_until(self, club, moment):
        club.now.set(moment), run_scheduler(club)

    @pytest.mark.parametrize(
        ("back_at", "left"),
        [("2027-01-18 00:10", 1), ("2027-01-17 00:11", 1), ("2027-01-17 00:09", 0)],
    )
    def test_a_day_that_was_mostly_down_breaks_no_streak(self, club, clock, ada, back_at, left):
        ada.solve("mini")
        self.run_until(club, "2027-01-16 00:10")
        clock.set(back_at), do_what_is_due(club), do_what_is_due(club)
        self.run_until(club, "2027-01-18 00:10")
        assert streaks(club).get("Ada", 0) == ada.profile.streak.current == left

    @pytest.mark.parametrize("passes", [1, 3])
    def test_one_that_ran_ahead_costs_nothing(self, club, clock, field, passes):
        ada, bo = field
        self.run_until(club, "2027-01-16 23:00")
        clock.advance(days=2)
        for _ in range(passes):
            do_what_is_due(club)
        assert (holders("podium", field) == []) == (passes == 1)
        clock.advance(days=-2), do_what_is_due(club), do_what_is_due(club)
        assert (streaks(club), holders("podium", field)) == ({"Ada": 1, "Bo": 1}, [])

        cy = Member(club, "Cy")
        bo.solve("mini", 50), cy.solve("mini", 60)
        self.run_until(club, "2027-01-18 00:00")
        assert holders("podium", [ada, bo, cy]) == [ada, bo]
        assert streaks(club) == {"Bo": 2, "Cy": 1}

    def test_an_outage_that_begins_within_a_pass_is_one_too(self, club, clock, ada, monkeypatch):
        ada.solve("mini")
        self.run_until(club, "2027-01-16 00:10")
        plan_days = publish.plan_days

        def plan_after_two_days(club):
            monkeypatch.undo(), clock.advance(days=2)
            return plan_days(club)

        monkeypatch.setattr(publish, "plan_days", plan_after_two_days)
        for _ in range(3):
            do_what_is_due(club)
        assert streaks(club) == {"Ada": 1}
        with club.database.read() as session:
            assert session.get(DayRow, date(2027, 1, 16)).down

    def test_one_that_is_behind_for_a_pass_reopens_nothing(self, club, clock, field):
        self.run_until(club, "2027-01-17 12:00")
        clock.advance(days=-2), do_what_is_due(club)
        assert holders("podium", field) == [field[0]]


def test_a_contest_that_cannot_be_settled_holds_up_no_other(
    club, clock, ada, bo, monkeypatch, caplog
):
    broken, sound = duelling.challenge(ada), duelling.challenge(bo)
    attacking.solve(ada, time_attack.start(club, ada.id))
    settle = referee.settle
    monkeypatch.setattr(
        referee, "settle", lambda *about: 1 / 0 if about[2].id == broken.id else settle(*about)
    )
    clock.advance(days=1), run_scheduler(club)
    assert duelling.seen_by(bo, sound).ending is Ending.LAPSED
    assert (attack_bests.board(club, None, 9).total, "A chore failed" in caplog.text) == (1, True)


def test_a_solve_while_a_missed_day_is_being_settled_earns_no_streak(club, clock, ada, monkeypatch):
    for _ in range(5):
        ada.solve("mini"), next_day(club)
    next_day(club), ada.solve("mini")
    monkeypatch.setattr(settling, "_break_streaks", lambda *_: 1 / 0)
    next_day(club)
    assert "streak_7" not in codes(ada.solve("mini").achievements)
    monkeypatch.undo(), do_chores(settling, club)
    assert streaks(club) == {"Ada": 2}

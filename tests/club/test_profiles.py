from datetime import date

from harness.club import next_day, open_today, run_scheduler
from service.club.account.history import history


def streak(member):
    return member.profile.streak.current, member.profile.streak.longest


def test_only_a_better_score_is_a_new_record(club, ada):
    records = []
    for seconds in (100, 120, 100, 90):
        records.append(ada.solve("mini", seconds).new_record)
        next_day(club)
    assert records == [False, False, False, True]
    assert [(each.level.name, each.best_ms) for each in ada.profile.records] == [("mini", 90_000)]


def test_a_streak_counts_days_not_puzzles(club, ada):
    ada.solve("mini")
    ada.solve("easy")
    next_day(club)
    ada.solve("mini")
    assert streak(ada) == (2, 2)


def test_a_missed_day_breaks_a_streak_only_when_it_closes(club, ada, clock):
    ada.solve("mini")
    next_day(club)
    next_day(club)
    ada.solve("mini")
    clock.set("2027-01-17 23:59:59"), run_scheduler(club)
    assert streak(ada) == (2, 2)
    clock.set("2027-01-18 00:00"), run_scheduler(club)
    assert streak(ada) == (1, 1)


def test_catching_up_on_yesterday_mends_a_streak(club, ada):
    ada.solve("mini")
    next_day(club)
    next_day(club)
    ada.solve("mini")
    ada.solve("mini", day=date(2027, 1, 16))
    next_day(club)
    assert streak(ada) == (3, 3)


def test_days_on_which_the_service_was_down_break_nothing(club, ada, clock):
    run_scheduler(club)
    ada.solve("mini")
    clock.advance(days=12)
    open_today(club)
    ada.solve("mini")
    assert streak(ada) == (2, 2)


def test_the_history_has_each_results_rank_on_its_own_puzzle(club, ada, bo):
    bo.solve("mini", 60)
    bo.solve("easy", 500)
    ada.solve("mini", 90)
    ada.solve("easy", 400)
    next_day(club)
    ada.start("mini")
    played = history(club, ada.id).played
    assert [(each.result and each.result.score_ms, each.rank) for each in played] == [
        (None, None),
        (400_000, 1),
        (90_000, 2),
    ]

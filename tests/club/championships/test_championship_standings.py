import pytest

from harness.club import Member, next_day, puzzle_id
from harness.statements import statements_to
from service.club.account import personal_data
from service.club.admin import moderation, rulings
from service.club.admin.regenerate import regenerate
from service.club.boards import scores
from service.club.championships import counting, standings
from service.club.championships.championships import ADMINS
from service.club.play import answers, clocks, hints
from service.club.progress.marks import mark_for, score_for
from service.club.ratings.ratings import BOARD
from service.club.upkeep import rebuilding
from service.puzzles.catalogue import LEVELS
from tests.support.championships import champions, found, make, pass_days, table, void
from tests.support.joining import join, terms_of


def prospects(member, cup):
    return standings.prospects(member.club, found(member.club, cup), member.id)


@pytest.mark.parametrize(
    ("level", "minutes", "mark"),
    [("easy", 2, 750), ("easy", 6, 500), ("medium", 12, 500), ("hard", 600, 32)],
)
def test_a_mark_falls_towards_nothing(level, minutes, mark):
    assert mark_for(LEVELS[level], minutes * 60_000) == mark
    assert mark_for(LEVELS[level], score_for(LEVELS[level], mark)) == mark


def test_only_the_best_days_at_its_levels_and_dates_count(club, ada):
    cup = make(club, 1, 3, levels=["easy"], best_days=2)
    for seconds in (100, 360, 1080, 120, 100):
        ada.solve("mini"), ada.solve("easy", seconds)
        next_day(club)
    assert table(club, cup) == [(1, "Ada", 500 + 750)]
    days = [(day.date.day, day.total, day.counts) for day in prospects(ada, cup).days]
    assert days == [(18, 750, True), (17, 250, False), (16, 500, True)]


def test_a_day_adds_up_its_levels_and_a_hint_costs(club, ada, bo):
    cup = make(club)
    ada.solve("mini", 120), ada.solve("easy", 360)
    hints.hint(club, bo.id, bo.start("mini").id)
    bo.solve("mini", 120)
    assert table(club, cup) == [(1, "Ada", 1000), (2, "Bo", 400)]


def test_a_solve_takes_no_more_statements(club, ada, bo):
    def statements(member):
        attempt = member.start("mini")
        club.now.advance(seconds=100)
        with statements_to(club.database) as sent:
            member.finish(attempt)
        return len(sent)

    without = statements(ada)
    make(club), make(club, title="Another", divisions=2)
    assert statements(bo) == without


def test_held_and_unranked_results_count_for_nothing_until_cleared(club, ada, bo):
    cup = make(club)
    assert ada.solve("easy", 1).standing == "held"
    clocks.take_off_the_clock(club, bo.id, bo.start().id)
    assert bo.solve().standing == "unranked"
    assert table(club, cup) == []
    rulings.clear(club, ada.start().id, "root")
    assert table(club, cup) == [(1, "Ada", 997)]
    void(ada)
    assert table(club, cup) == []


def test_of_a_puzzle_and_its_replacement_the_better_counts(club, ada, bo):
    cup = make(club)
    ada.solve("easy", 360), bo.solve("easy", 360)
    regenerate(club, puzzle_id(club), "root", force=True, reason="leaked")
    ada.solve("easy", 1080), bo.solve("easy", 120)
    assert table(club, cup) == [(1, "Bo", 750), (2, "Ada", 500)]


def test_one_that_is_made_late_takes_in_earlier_results_a_few_at_a_time(club, ada, bo, monkeypatch):
    monkeypatch.setattr(counting, "PLAYERS_A_TRANSACTION", 1)
    monkeypatch.setattr(counting, "TRANSACTIONS_A_PASS", 1)
    ada.solve("easy", 360), bo.solve("easy", 120)
    next_day(club)
    cup = make(club)
    bo.solve("easy", 360)
    assert found(club, cup).is_counting
    pass_days(club, 0), pass_days(club, 0)
    assert table(club, cup) == [(1, "Bo", 1250), (2, "Ada", 500)]
    assert not found(club, cup).is_counting


def test_one_that_is_made_while_an_answer_is_judged_counts_it(club, ada, monkeypatch):
    judge, made = answers._judge, []

    def judge_slowly(*arguments):
        made.append(made[0] if made else make(club))
        return judge(*arguments)

    monkeypatch.setattr(answers, "_judge", judge_slowly)
    ada.solve("easy", 360)
    assert table(club, made[0]) == [(1, "Ada", 500)]


def test_a_player_is_told_what_it_takes_to_move_up(club, ada, bo):
    cup = make(club, levels=["easy"], best_days=1)
    assert "Your first ranked solve" in str(prospects(ada, cup).advice)
    ada.solve("easy", 360), bo.solve("easy", 240)
    next_day(club)
    assert str(prospects(ada, cup).advice) == (
        "You need 101 more to move up. Solving Easy in 3:59 would do it. "
        "A further day counts if it beats your weakest, 500."
    )
    ada.solve("easy", 239)
    assert table(club, cup) == [(1, "Ada", 601), (2, "Bo", 600)]
    assert str(prospects(ada, cup).advice).startswith("Nobody is ahead of you.")


def test_joined_hidden_banned_and_deleted_players(club, ada, bo):
    cup, guest, cy = make(club), Member(club, None), Member(club, "Cy")
    ada.solve("easy", 360), guest.solve("mini", 120), bo.solve("easy", 120), cy.solve("easy", 1080)
    assert personal_data.export(club, bo.id)["championships"][0]["total"] == 750
    join(ada, guest, hiding=False)
    moderation.moderate(club, cy.id, "root", "rude", banned=True)
    personal_data.delete_account(club, bo.id)
    assert table(club, cup) == [(1, "Ada", 1000), (2, "Hidden player", 250)]
    rebuilding.rebuild(club)
    next_day(club)
    ada.solve("easy", 360)
    assert table(club, cup) == [(1, "Ada", 1500), (2, "Hidden player", 250)]


def rate(club, ratings):
    with club.database.write() as session:
        rows = [BOARD.score(member.id, value, detail=9) for member, value in ratings.items()]
        scores.replace(session, [member.id for member in ratings], [BOARD.key], rows)


def test_divisions_are_fixed_at_the_start_and_each_has_a_champion(club, ada, bo):
    cy, di, new = (Member(club, name) for name in ("Cy", "Di", "New"))
    for member, seconds in ((ada, 360), (bo, 240), (cy, 120), (di, 1080)):
        member.solve("easy", seconds)
    rate(club, {ada: 1900, bo: 1600, cy: 1500, di: 1200})
    cup = make(club, last=0, divisions=2)
    rate(club, {ada: 1000, cy: 2000})
    new.solve("easy", 540)
    rebuilding.rebuild(club)
    assert table(club, cup, 1) == [(1, "Bo", 600), (2, "Ada", 500)]
    assert table(club, cup, 2) == [(1, "Cy", 750), (2, "New", 400), (3, "Di", 250)]
    assert len(table(club, cup)) == 5
    assert standings.standings(club, cup, ADMINS, di.id, 1, division=None).me.rank == 3
    pass_days(club, 2)
    assert champions(club, cup) == ["Bo", "Cy"]

    assert f"division:{cup}" in [loss.key for loss in terms_of(cy, ada).losses]
    join(cy, ada, hiding=False)
    pass_days(club, 0)
    assert champions(club, cup) == ["Cy", "New"]


def test_the_advice_promises_no_further_day_after_the_last(club, ada):
    cup = make(club, last=0)
    ada.solve()
    assert str(prospects(ada, cup).advice) == "Nobody is ahead of you."

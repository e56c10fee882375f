from datetime import date, time

import pytest
from sqlalchemy import delete, select

from harness.club import Member, at_once, codes, do_chores, next_day, puzzle_id, solution
from service.club.account import personal_data
from service.club.admin.regenerate import regenerate
from service.club.championships import championships, organising, seasons
from service.club.championships.championships import ADMINS, seen_by
from service.club.championships.description import Phase
from service.club.championships.organising import Owner
from service.club.core.errors import Conflict, Invalid, NotFound
from service.club.leagues import groups, league_members, leagues
from service.club.messaging import subscriptions
from service.club.messaging.tables import DeliveryRow, Topic
from service.club.play import answers
from service.club.progress.tables import AchievementRow
from service.club.upkeep import rebuilding
from tests.support.championships import TODAY, champions, found, make, pass_days, table, void


def has_badge(member):
    return "champion" in codes(member.profile.achievements)


def announced(club):
    letters = select(DeliveryRow.chat_id, DeliveryRow.subject).filter_by(topic=Topic.CHAMPIONSHIP)
    with club.database.read() as session:
        return sorted(map(tuple, session.execute(letters)))


def test_it_ends_once_when_its_last_day_closes(club, ada):
    bo, cup = Member(club, "Bo", 7), make(club, last=0)
    subscriptions.subscribe(club, 8, time(8), None)
    bo.solve("easy", 360)
    pass_days(club, 1)
    assert (found(club, cup).phase, champions(club, cup)) == (Phase.CLOSING, [])
    ada.solve("easy", 120, day=date(2027, 1, 15))
    club.now.advance(days=1)
    at_once(3, lambda: do_chores(seasons, club))
    assert (found(club, cup).phase, champions(club, cup)) == (Phase.FINAL, ["Ada"])
    assert (has_badge(ada), has_badge(bo)) == (True, False)
    assert "champion" not in codes(each.achievement for each in bo.profile.progress)
    assert announced(club) == [(7, f"{cup}:1"), (8, f"{cup}:1")]


def test_a_void_moves_the_title_and_the_badge_unless_another_title_holds_it(club, ada):
    bo, cup = Member(club, "Bo", 7), make(club, last=0, levels=["easy"])
    make(club, last=0, title="Minis", levels=["mini"])
    ada.solve("easy", 120), bo.solve("easy", 360), ada.solve("mini")
    pass_days(club, 2)
    void(ada, "easy")
    assert (champions(club, cup), has_badge(bo), has_badge(ada)) == (["Bo"], True, True)
    assert announced(club) == [(7, f"{cup}:1"), (7, f"{cup}:2")]
    void(ada, "mini")
    assert not has_badge(ada)
    assert [each.id for each in championships.hall_of_fame(club, ADMINS).entries] == [cup]


def test_an_answer_that_was_sent_in_time_and_comes_late_settles_it_again(club, ada, bo):
    cup = make(club, last=0)
    bo.solve("easy", 360)
    attempt = ada.start()
    sent_at = club.now().replace(minute=8)
    pass_days(club, 2)
    answer = solution(club, attempt.puzzle.id)
    answers.submit(club, ada.id, attempt.id, answer, answers.ChatOrigin(sent_at, "1"))
    pass_days(club, 0)
    assert (champions(club, cup), has_badge(bo)) == (["Ada"], False)


def test_equal_totals_share_the_title_and_a_deleted_champion_hands_it_on(club, ada, bo):
    cup, cy = make(club, last=0), Member(club, "Cy")
    ada.solve("easy", 120), bo.solve("easy", 120), cy.solve()
    pass_days(club, 2)
    assert sorted(champions(club, cup)) == ["Ada", "Bo"]
    for member in (ada, bo):
        personal_data.delete_account(club, member.id)
    pass_days(club, 0)
    assert champions(club, cup) == ["Cy"]
    with club.database.write() as session:
        session.execute(delete(AchievementRow))
    rebuilding.rebuild(club)
    assert has_badge(cy)


def test_one_that_nobody_entered_ends_in_silence(club):
    subscriptions.subscribe(club, 8, time(8), None)
    cup = make(club, last=0)
    pass_days(club, 2)
    assert (found(club, cup).phase, announced(club)) == (Phase.FINAL, [])
    assert championships.hall_of_fame(club, ADMINS).entries == ()


def test_a_cancelled_one_is_gone_and_a_final_one_takes_its_badge_along(club, ada):
    cup, other = make(club), make(club, last=0, title="Short")
    ada.solve()
    with pytest.raises(Invalid, match="reason"):
        organising.cancel(club, cup, "root")
    organising.cancel(club, cup, "root", "wrong dates")
    with pytest.raises(NotFound):
        found(club, cup)
    ada.solve("mini", 120)
    pass_days(club, 2)
    assert table(club, other) == [(1, "Ada", 474 + 500)]
    assert has_badge(ada)
    organising.cancel(club, other, "root", "a mistake")
    assert (championships.hall_of_fame(club, ADMINS).entries, has_badge(ada)) == ((), False)


def test_a_leagues_is_for_its_members_as_they_are_when_it_ends(club, ada, bo):
    cy, league = Member(club, "Cy"), leagues.create(club, ada.id, "Friends")
    ada.solve("easy", 360), bo.solve("easy", 240), cy.solve("easy", 120)
    cup = make(club, last=0, by=Owner(ada.id), league_id=league.id)
    assert table(club, cup) == [(1, "Ada", 500)]
    with pytest.raises(NotFound):
        championships.championship(club, cup, seen_by(bo.id))
    for member in (bo, cy):
        league_members.join(club, league.secret, member.id)
    assert [name for _, name, _ in table(club, cup)] == ["Cy", "Bo", "Ada"]
    with pytest.raises(Conflict, match="owner"):
        organising.cancel(club, cup, Owner(bo.id))
    league = league_members.remove(club, league.id, ada.id, cy.id)
    pass_days(club, 2)

    with pytest.raises(Conflict, match="is over"):
        organising.cancel(club, cup, Owner(ada.id))
    leagues.leave(club, league.id, bo.id)
    league_members.join(club, league.secret, cy.id)
    rebuilding.rebuild(club)
    assert (table(club, cup), champions(club, cup)) == ([(1, "Bo", 600), (2, "Ada", 500)], ["Bo"])


def test_a_groups_follows_its_board_and_is_announced_there_alone(club, ada):
    group, bo = groups.register(club, -5, "Us", None), Member(club, "Bo", 7)
    subscriptions.subscribe(club, 8, time(8), None)
    cup = make(club, 1, 1, league_id=group.id)
    for member in (ada, bo):
        groups.join(club, group, member.id)
    next_day(club)
    ada.solve("easy", 360), bo.solve("easy", 120)
    groups.leave(club, -5, 7)
    pass_days(club, 2)
    assert (table(club, cup), announced(club)) == ([(1, "Ada", 500)], [(-5, f"{cup}:1")])


def test_a_leagues_title_earns_the_badge_only_against_a_rival(club, ada, bo):
    league = leagues.create(club, ada.id, "Friends")
    alone = make(club, last=0, levels=["mini"], by=Owner(ada.id), league_id=league.id)
    make(club, 1, 1, by=Owner(ada.id), league_id=league.id)
    league_members.join(club, league.secret, bo.id)
    ada.solve("mini")
    next_day(club)
    ada.solve("easy", 120), bo.solve("easy", 360)
    pass_days(club, 1)
    assert (champions(club, alone), has_badge(ada)) == (["Ada"], False)
    pass_days(club, 1)
    assert has_badge(ada)
    personal_data.delete_account(club, bo.id)
    pass_days(club, 0)
    assert has_badge(ada)
    void(ada, day=date(2027, 1, 16))
    assert not has_badge(ada)


def test_a_regeneration_after_its_last_day_counts_until_that_day_closes(club, ada, bo):
    cup = make(club, last=0)
    ada.solve("easy", 240), bo.solve("easy", 360)
    pass_days(club, 1)
    regenerate(club, puzzle_id(club, day=TODAY), "root", force=True, reason="leaked")
    bo.solve("easy", 120, day=TODAY)
    pass_days(club, 1)
    assert (table(club, cup), champions(club, cup)) == ([(1, "Bo", 750), (2, "Ada", 600)], ["Bo"])
    with pytest.raises(Conflict, match="has closed"):
        regenerate(club, puzzle_id(club, day=TODAY), "root", force=True, reason="leaked")


def test_a_leagues_owner_cannot_make_one_that_is_over(club, ada):
    league = leagues.create(club, ada.id, "Friends")
    with pytest.raises(Invalid, match="over already"):
        make(club, -2, -1, by=Owner(ada.id), league_id=league.id)
    assert make(club, -2, 0, by=Owner(ada.id), league_id=league.id)

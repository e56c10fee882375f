"""What a group is told of its day, and what is taken back."""

import pytest
from sqlalchemy import select

from harness.club import Member, next_day
from service.club.account import personal_data
from service.club.admin import moderation, rulings
from service.club.leagues import groups
from service.club.messaging import posts
from service.club.messaging.posts import Post
from service.club.players import players
from service.club.players.naming import Person
from service.club.progress.tables import ResultRow
from tests.support.grouping import ON_BOTH_DATABASES, on_board, read_all, rows, seen, tick

pytestmark = ON_BOTH_DATABASES


@pytest.fixture
def news(group, club, clock):
    def news():
        clock.advance(minutes=1)
        tick(club)
        return [each for each in read_all(group) if "This group on" not in each.text]

    return news


def void_fastest(club):
    with club.database.read() as session:
        fastest = session.scalar(select(ResultRow.attempt_id).order_by(ResultRow.score_ms))
    rulings.void(club, fastest, "root")


def test_leads_are_told_only_once_an_admin_asks(post, group, say, tap, news, ada, bo, club):
    cy, di, ed = on_board(club, group, "Cy", "Di", "Ed")
    for member, seconds in ((cy, 50), (di, 40)):
        member.solve("mini", seconds)
        assert news() == []
    question = say(ada, "/story")
    assert "Only this group's admins" in tap(bo, question, "whole story")
    tap(ada, question, "whole story")
    assert (question.buttons, news()) == ([], [])
    ed.solve("mini", 30)
    [lead] = news()
    assert (seen(lead), lead.silent) == ("⚡ Ed takes the lead in Mini · 0:30", True)


def test_after_three_messages_the_last_one_grows(post, group, say, news, ada, club):
    say(ada, "/story on")
    told = []
    for number, member in enumerate(on_board(club, group, *"ABCDEF")):
        member.solve("mini", 60 - number)
        told += news()
    assert [message.text.count("takes the lead") for message in told] == [1, 1, 3]


def test_hidden_held_and_void_results_tell_no_story(post, group, say, news, ada, club):
    say(ada, "/story on")
    cy, shy, hasty, cheat = on_board(club, group, "Cy", "Shy", "Hasty", "Cheat")
    players.change(club, shy.id, hidden=True)
    for member, seconds in ((cy, 50), (shy, 40), (hasty, 0)):
        member.solve("mini", seconds)
        assert news() == []
    cheat.solve("mini", 30)
    [lead] = news()
    with club.database.read() as session:
        rulings.void(
            club, session.scalar(select(ResultRow.attempt_id).filter_by(player_id=cheat.id)), "root"
        )
    assert (news(), lead.text) == ([], "This news no longer stands.")


def test_a_streaks_milestone_is_told_once(group, say, news, ada, club):
    [cy] = on_board(club, group, "Cy")
    for _ in range(6):
        cy.solve("mini", 40)
        next_day(club)
    say(ada, "/story on")
    cy.solve("mini", 40)
    assert [seen(each) for each in news()] == ["🔥 Cy has reached a 7-day streak."]
    cy.solve("easy")
    assert news() == []


@pytest.mark.parametrize("story", ["winners", "off"])
def test_a_new_winner_of_yesterday_is_told(post, group, say, news, ada, club, story):
    say(ada, f"/story {story}")
    late, [cy] = Member(club, "Late"), on_board(club, group, "Cy")
    late.solve("mini", 20), cy.solve("mini", 40)
    next_day(club)
    [morning] = news()
    groups.join(club, groups.at_chat(club, group.id), late.id)
    if story == "off":
        assert (news(), rows(morning)) == ([], [])
        return
    assert [seen(each) for each in news()] == ["🥇 Mini of Jan 15 has a new winner: Late · 0:20"]
    assert rows(morning) == ["🥇 Yesterday's winners so far: Late (Mini)"]
    void_fastest(club)
    assert [seen(each) for each in news()] == ["🥇 Mini of Jan 15 has a new winner: Cy · 0:40"]


@pytest.mark.parametrize(
    "change",
    [
        lambda club, id: players.change(club, id, hidden=True),
        lambda club, id: players.change(club, id, name="Other"),
        lambda club, id: moderation.moderate(club, id, "root", "Rude", banned=True),
        personal_data.delete_account,
    ],
    ids=["hiding", "renaming", "banning", "deleting"],
)
def test_a_name_is_taken_out_of_all_that_was_posted(post, group, say, ada, club, clock, change):
    say(ada, "/story on")
    cy, secret = on_board(club, group, "Cy", "Secret")
    for member, seconds in ((cy, 50), (secret, 40)):
        member.solve("mini", seconds)
        tick(club)
    for _ in range(3):
        next_day(club)
        tick(club)
    posted = read_all(group) + [say(ada, each) for each in ("/top all", "/recap last")]
    naming = [each for each in posted if "Secret" in each.text]
    assert len(naming) == 5, "the standings, the lead, the next morning, the board and the recap"
    change(club, secret.id)
    tick(club)
    assert ([each for each in naming if "Secret" in each.text], group.unread) == ([], [])


def test_a_name_that_changes_on_its_way_is_mended(group, say, ada, club):
    [cy] = on_board(club, group, "Cy")
    cy.solve("mini", 40)
    board = say(ada, "/top")
    posts.forget(club, group.id, board.id)
    with club.database.read() as session:
        as_shown = Person.of(players.find_player(session, cy.id))
    players.change(club, cy.id, hidden=True)
    posts.record(club, group.id, Post(board.id, "day:2027-01-15::0"), [as_shown])
    tick(club)
    assert rows(board) == ["🥇 Hidden player · 0:40"]

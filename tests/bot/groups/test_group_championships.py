from bot import champion_picture
from bot.champion_picture import Words
from harness.club import Member
from service.club.championships import organising
from service.club.leagues import groups
from service.club.players import players
from tests.support.championships import make, pass_days, void
from tests.support.chatting import labels
from tests.support.grouping import on_board, rows, seen, tick


def test_a_groups_standings_follow_solves_rulings_and_a_cancellation(club, group, say, tap, ada):
    assert "no championship yet" in say(ada, "/championship").text
    ada.send("/start"), ada.receive()
    cup = make(club, league_id=groups.at_chat(club, group.id).id)
    me, [cy] = Member(club, "Ada", ada.id), on_board(club, group, "@cy")
    groups.join(club, groups.at_chat(club, group.id), me.id)
    cy.solve("easy", 120), Member(club, "Outsider").solve("easy", 100)
    post = say(ada, "/today")
    assert labels(post)[-1] == "👑 Winter Cup"
    tap(ada, post, "👑 Winter Cup")
    board = group.receive()
    assert rows(board) == ["🥇 @cy · 750 · 1 day"]

    me.solve("easy", 360)
    tap(ada, board, "🔄 Refresh")
    assert rows(board)[1] == "🥈 Ada · 500 · 1 day"
    tap(ada, board, "My days")
    assert "You need 251 more" in ada.receive().text
    void(cy)
    tick(club)
    assert rows(board) == ["🥇 Ada · 500 · 1 day"]
    organising.cancel(club, cup, "root", "typo")
    tick(club)
    assert "has been cancelled" in board.text


def naming(*champions):
    return champion_picture.draw(Words("Winter Cup", champions, "<Club> · Jan 15, 2027"))


def test_the_announcement_and_its_picture_follow_a_name_and_a_new_champion(club, group):
    cup = make(club, last=0, league_id=groups.at_chat(club, group.id).id)
    cy, di = on_board(club, group, "Cy", "Di")
    cy.solve("easy", 120), di.solve("easy", 360)
    pass_days(club, 2)
    news = group.receive()
    assert "Champion: Cy" in seen(news)
    assert news.photo == naming("Cy") != naming()
    players.change(club, cy.id, hidden=True)
    tick(club)
    assert "Champion: Hidden player" in seen(news)
    assert news.photo == naming()
    void(cy)
    tick(club)
    assert "Champion: Di" in seen(news)
    assert news.photo == naming("Di")
    assert "The result has changed." in group.receive().text
    organising.cancel(club, cup, "root", "a mistake")
    tick(club)
    assert "has been cancelled" in news.text
    assert news.photo == champion_picture.draw(Words())


def test_a_group_has_its_hall_of_fame_which_follows_a_name(club, group, say, ada):
    make(club, last=0)
    [cy] = on_board(club, group, "Cy")
    cy.solve()
    pass_days(club, 2)
    hall = say(ada, "/championship hall")
    assert "Champion: Cy" in seen(hall)
    players.change(club, cy.id, hidden=True)
    tick(club)
    assert "Champion: Hidden player" in seen(hall)

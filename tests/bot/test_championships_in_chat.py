import pytest

from harness.club import Member, next_day
from service.club.leagues import leagues
from tests.support.championships import found, make, pass_days, void
from tests.support.chatting import button_sent, labels, press, settle, touch
from tests.support.grouping import seen


def ask(user, text):
    user.send(text)
    return user.receive()


@pytest.fixture
def as_member(club, ada):
    ask(ada, "/start")
    return Member(club, "Ada", ada.id)


def test_a_player_finds_it_only_where_there_is_one_and_learns_what_to_do(club, ada, as_member, bo):
    assert "hampionship" not in ask(ada, "/help").text
    assert "no championship yet" in ask(ada, "/championship").text
    before = labels(ask(ada, "/today"))
    make(club, levels=["easy"], best_days=1)
    as_member.solve("easy", 1080)
    next_day(club)
    as_member.solve("easy", 360), bo.solve("easy", 240)
    next_day(club)
    assert "👑 Winter Cup" in labels(ask(ada, "/top"))
    card = ask(ada, "/today")
    assert labels(card) == [*before, "👑 Winter Cup"]
    board = press(ada, card, "👑 Winter Cup")
    assert "🥇 Bo · 600 · 1 day\n🥈 Ada · 500 · 1 day" in seen(board)
    assert "You need 101 more to move up. Solving Easy in 3:59 would do it." in board.text
    assert "Jan 16 500 · Jan 15 250\nThose that are struck out" in board.text
    as_member.solve("easy", 120)
    assert "🥇 Ada · 750" in seen(touch(ada, board, "🔄 Refresh"))


def test_the_champion_is_announced_with_a_picture_and_corrected(club, ada, as_member, bo):
    make(club, last=0)
    as_member.solve("easy", 360), bo.solve("easy", 120)
    pass_days(club, 2)
    news = ada.receive()
    assert news.photo
    assert "Champion: Bo · 750\n🥈 Ada · 500 · 1 day\n\nYour place: 2 of 2." in seen(news)
    void(bo)
    correction = seen(ada.receive())
    assert ("has changed" in correction, "Champion: Ada" in correction) == (True, True)
    assert "Champion: Ada" in seen(ask(ada, "/championship hall"))


@pytest.mark.parametrize(
    ("typed", "terms"),
    [
        ("Cup; this month; best 20; monthly", ("01-01", "01-31", ("mini", "easy"), 20, 1)),
        ("Cup\nFrom today to 2027/1/22 Easy\nBEST ６", ("01-15", "01-22", ("easy",), 6, 1)),
        ("Cup | March | mini and easy, 3 divisions", ("03-01", "03-31", ("mini", "easy"), 24, 3)),
        ("Cup; this week; best 6 of 7", ("01-11", "01-17", ("mini", "easy"), 6, 1)),
        ("Cup; Next week", ("01-18", "01-24", ("mini", "easy"), 6, 1)),
        ("Cup；下个月；简单；最好 5 天", ("02-01", "02-28", ("easy",), 5, 1)),
    ],
)
def test_an_admin_makes_one_as_they_would_type_it(club, admin, typed, terms):
    assert "is made" in ask(admin, f"/championship new {typed}").text
    _, first, last, *rest = found(club, 1).terms
    assert (f"{first:%m-%d}", f"{last:%m-%d}", *rest) == terms


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("new Cup; March; easy quickly", "“quickly”"),
        ("new Cup; March; April", "“April”"),
        ("new Cup; March; best 3 best 4", "“best 3 best 4”"),
        ("new Cup; March; best 6 of 8", "It lasts 31 days, and not 8."),
        ("new Cup March easy", "semicolon"),
        ("new Cup; today to 2027-02-30", "not a day"),
        ("new Cup; March; for Nobody", "no such league"),
        ("stop 1 now", "“stop 1 now”"),
        ("cancel 7 typo", "no such championship"),
    ],
)
def test_no_word_is_dropped(admin, typed, answer):
    assert answer in ask(admin, f"/championship {typed}").text
    assert "no championship yet" in ask(admin, "/championship").text


def test_an_admin_stops_and_cancels_and_an_edit_makes_no_second(club, telegram, admin, ada):
    sent = admin.send("/championship new Cup; monthly")
    admin.receive()
    admin.edit(sent, "/championship new Cups; monthly")
    assert "acted on already" in admin.receive().text
    assert "Only an admin" in ask(ada, "/championship cancel 1 no").text
    forged = button_sent(telegram, ada, "championship:stop:1")
    ada.tap(forged, "Old")
    settle(telegram, club)
    assert found(club, 1).monthly
    overview = touch(admin, ask(admin, "/championship"), "Stop repeating")
    assert not found(club, 1).monthly
    assert "and your reason" in touch(admin, overview, "Cancel…").text
    assert "is cancelled" in ask(admin, "/championship cancel 1 wrong month").text


def test_an_owner_makes_one_for_their_league_alone(club, ada, as_member):
    league = leagues.create(club, as_member.id, "Class 4B")
    assert "Only an admin" in ask(ada, "/championship new Cup; monthly").text
    made = ask(ada, "/championship new Cup; monthly; for class 4b")
    assert found(club, 1).league_id == league.id
    asked = touch(ada, made, "Cancel…")
    assert "is cancelled" in touch(ada, asked, "Cancel the championship").text


def test_a_player_asks_by_number_and_is_not_told_to_become_an_admin(club, ada, bo):
    make(club, divisions=2), make(club, 3, 5)
    bo.solve()
    assert labels(ask(ada, "/championship list"))[:2] == [
        *("👑 Winter Cup · Jan 15", "👑 Winter Cup · Jan 18")
    ]
    assert "did not understand “winter”" in ask(ada, "/championship winter").text
    board = ask(ada, "/championship № 1")
    assert "Division 2 · 1 player" in board.text
    assert "Division 2" in labels(touch(ada, board, "Everybody"))


def test_an_admin_is_led_to_their_own_page_of_another_league(club, admin, bo):
    cup = make(club, league_id=leagues.create(club, bo.id, "Friends").id)
    link = ask(admin, f"/championship {cup}").buttons[-1].url
    assert link.endswith(f"/admin/championships/{cup}")

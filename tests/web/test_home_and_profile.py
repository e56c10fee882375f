import pytest

from harness.club import next_day
from service.app import create_app
from service.club.core import key_values


@pytest.fixture
def page(club, settings, ada):
    client = create_app(club, settings).test_client()
    client.set_cookie("puzzleday", ada.token)
    return lambda path: " ".join(client.get(path).text.split())


def test_today_shows_the_visitors_state_and_no_grid(page, club, ada):
    ada.solve("mini", 90)
    unfinished = ada.start()
    key_values.remember(club, key_values.Key.BOT_LINK, "https://t.me/club_bot")
    home = page("/")
    for shown in ("</span> 1:30", "Continue", "1-day streak", "11 h 59 min", "t.me/club_bot"):
        assert shown in home
    assert unfinished.grid not in home


def test_yesterday_is_offered_only_while_it_can_save_the_streak(page, club, ada):
    ada.solve("mini")
    offered = []
    for _ in range(3):
        next_day(club)
        offered.append("Save your streak" in page("/"))
    assert offered == [False, True, False]


def test_the_profile_has_best_median_and_a_paged_history(page, club, ada):
    for seconds in range(60, 140, 5):
        ada.solve("mini", seconds)
        next_day(club)
    profile = page("/me")
    assert "Best 1:00 · Median 1:37" in profile
    assert (profile.count("<circle"), profile.count('<a href="/play/')) == (16, 15)
    older = profile.partition('rel="next" href="')[2].partition("#")[0]
    assert page(older).count('<a href="/play/') == 1


def test_a_game_left_open_is_listed_until_its_day_closes(page, club, ada):
    link = f'href="/play/{ada.start().puzzle.id}"'
    listed = []
    for _ in range(2):
        next_day(club)
        listed.append(link in page("/"))
    assert listed == [True, False]


@pytest.mark.parametrize("lineup", [("4x4",)])
def test_a_club_without_sudoku_introduces_what_it_has(page, ada):
    home = page("/")
    assert ("A new sliding puzzle every day" in home, "Start here" in home) == (True, True)
    assert "Sudoku" not in home.partition("<main>")[2]
    ada.solve("4x4")
    assert "every day" not in page("/").partition("<main>")[2]

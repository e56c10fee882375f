from harness.club import Member
from tests.support.chatting import labels, press
from tests.support.rating import close_today


def test_the_rating_is_offered_once_there_is_one(ada, club):
    assert "Nobody has a rating yet." in ada.ask("/top rating").text
    assert ("Rating" in labels(ada.ask("/top")), "rating" in ada.ask("/me").text) == (False, False)
    Member(club, "Ada", ada.id).solve("easy", 400), Member(club, "Bo").solve("easy", 100)
    close_today(club)
    rows = press(ada, ada.ask("/top"), "Rating").text.splitlines()[-2:]
    assert [row.split(" · ")[1] for row in rows] == ["1700 (provisional)", "1300 (provisional)"]
    assert "Your rating: 1300 (provisional)" in ada.ask("/me").text

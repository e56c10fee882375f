import pytest
from sqlalchemy import select

from harness.club import at_once
from service.club.admin.moderation import moderate
from service.club.core.errors import Invalid
from service.club.players import players
from service.club.players.names import borrowed_name, checked_name
from service.club.players.tables import TokenRow


def test_a_token_works_but_is_not_stored(club, ada):
    assert players.with_token(club, ada.token).name == "Ada"
    with club.database.read() as session:
        stored = session.scalars(select(TokenRow.digest)).one()
    assert ada.token not in stored
    assert players.with_token(club, stored) is None


@pytest.mark.parametrize("ruling", [{}, {"hidden": True}, {"banned": True}])
def test_a_token_gives_the_player_as_they_are(club, ada, ruling):
    for each in (ada, players.from_telegram(club, 7, "Cy")):
        moderate(club, each.id, "root", "", **ruling)
        players.change(club, each.id, language="zh-Hant")
        signed_in = players.sign_in(club, each.id)
        # By `repr`, to which 1 is not True.
        assert repr(players.with_token(club, signed_in.token)) == repr(signed_in.player)


def test_a_telegram_account_is_one_player_and_keeps_a_chosen_name(club):
    [player] = set(at_once(8, lambda: players.from_telegram(club, 2**51, "Cy")))
    players.change(club, player.id, name="Captain")
    assert players.from_telegram(club, 2**51, "Cy").name == "Captain"


@pytest.mark.parametrize("name", ["林小明", "<b>_x_</b>", "می\u200cخواهم", "👩\u200d🚀", "x" * 32])
def test_a_name_may_be_in_any_script(name):
    assert checked_name(f" {name}\n") == name


@pytest.mark.parametrize(
    ("name", "cause", "nearest"),
    [
        ("x" * 33, "at most 32", "x" * 32),
        ("A\u202eda", "direction", "Ada"),
        ("A\0da", "control", "Ada"),
        ("A\ud800da", "control", "Ada"),
        (" ", "visible", "Player"),
        ("\u3164\u200d", "visible", "Player"),
    ],
)
def test_a_bad_name_is_refused_when_typed_and_mended_when_borrowed(name, cause, nearest):
    with pytest.raises(Invalid, match=cause):
        checked_name(name)
    assert borrowed_name(name) == nearest
